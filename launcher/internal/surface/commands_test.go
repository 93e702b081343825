package surface

import (
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/command"
	"github.com/arcade/arcade/launcher/internal/registry"
)

func TestCommandsMatchTheirRecord(t *testing.T) {
	all, err := registry.New(builtin.Games()...)
	if err != nil {
		t.Fatal(err)
	}
	lines := commandLines(command.Root(all))
	for _, game := range all {
		for _, level := range game.Levels {
			lines = append(lines, "arcade play "+game.ID+" --level="+level.Name)
		}
	}
	check(t, "commands.txt", lines)
}

// commandLines spells a command, each of its own flags, and the same for its subcommands.
func commandLines(c *cobra.Command) []string {
	lines := []string{c.CommandPath()}
	c.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		line := c.CommandPath() + " --" + flag.Name
		if flag.NoOptDefVal == "" {
			line += " " + flag.Value.Type()
		}
		if flag.DefValue != "" && flag.DefValue != "false" {
			line += " (default " + flag.DefValue + ")"
		}
		if c.PersistentFlags().Lookup(flag.Name) != nil {
			line += " (everywhere)"
		}
		lines = append(lines, line)
		if flag.Shorthand != "" {
			lines = append(lines, c.CommandPath()+" -"+flag.Shorthand+" (--"+flag.Name+")")
		}
	})
	for _, sub := range c.Commands() {
		if !sub.Hidden {
			lines = append(lines, commandLines(sub)...)
		}
	}
	return lines
}
