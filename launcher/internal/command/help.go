package command

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/arcade/arcade/launcher/internal/text"
)

// helpWidth is that of the narrowest usual terminal.
const helpWidth = 80

func (a *app) help() *cobra.Command {
	p := a.Printer
	return &cobra.Command{
		Use:   "help [COMMAND [GAME]]",
		Short: p.Word("Explain a command, or a game's rules and options"),
		Example: a.examples(
			example{"help play " + a.Games[0].ID, p.Word("a game's rules and options")},
		),
		ValidArgsFunction: func(help *cobra.Command, args []string, prefix string) (names []string, _ cobra.ShellCompDirective) {
			topic, _, _ := help.Root().Find(args)
			for _, command := range topic.Commands() {
				if !command.Hidden && strings.HasPrefix(command.Name(), prefix) {
					names = append(names, cobra.CompletionWithDesc(command.Name(), command.Short))
				}
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(help *cobra.Command, args []string) error {
			if len(args) == 1 {
				if game, err := a.Games.Find(args[0]); err == nil {
					args = []string{"play", game.ID}
				}
			}
			topic, rest, _ := help.Root().Find(args)    // no error, as the root checks its own arguments
			if topic.HasSubCommands() || topic.Hidden { // one that is shut to a visitor says so
				if err := topic.ValidateArgs(rest); err != nil {
					return err
				}
			}
			return topic.Help()
		},
	}
}

// printHelp takes the place of Cobra's help, which has English headings and
// counts bytes where columns matter.
func (a *app) printHelp(command *cobra.Command, _ []string) {
	p := a.Printer
	var page strings.Builder
	section := func(heading, body string) {
		if body != "" {
			fmt.Fprintf(&page, "\n%s\n%s\n", heading, body)
		}
	}
	page.WriteString(strings.Join(text.Wrap(cmp.Or(command.Long, command.Short), helpWidth), "\n") + "\n")
	line := command.Use
	if command.HasParent() {
		line = command.Parent().CommandPath() + " " + line
	} else {
		line += " [COMMAND] " + p.Word("[flags]")
	}
	section(p.Word("Usage:"), "  "+line)
	section(p.Word("Examples:"), command.Example)

	var commands, own, options, global []definition
	for _, sub := range command.Commands() {
		if !sub.Hidden {
			commands = append(commands, definition{sub.Name(), sub.Short})
		}
	}
	command.LocalNonPersistentFlags().VisitAll(func(flag *pflag.Flag) {
		if _, isOption := flag.Annotations[optionAnnotation]; isOption {
			options = append(options, a.defineFlag(flag))
		} else if !flag.Hidden {
			own = append(own, a.defineFlag(flag))
		}
	})
	command.Root().PersistentFlags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			global = append(global, a.defineFlag(flag))
		}
	})
	if command.ContainsGroup(gamesGroup) {
		section(p.Word("Games:"), definitions(commands))
	} else {
		section(p.Word("Commands:"), definitions(commands))
	}
	section(p.Word("Game options:"), definitions(options))
	section(p.Word("Flags:"), definitions(own))
	section(p.Word("Global flags:"), definitions(global))
	if command.ContainsGroup(gamesGroup) {
		page.WriteString("\n" + p.Sprintf("For a game's levels and options: %s GAME --help", command.CommandPath()) + "\n")
	} else if len(commands) > 0 {
		page.WriteString("\n" + p.Word("For more about a command: arcade COMMAND --help") + "\n")
	}
	fmt.Fprint(a.display(), page.String())
}

type definition struct{ term, meaning string }

func (a *app) defineFlag(flag *pflag.Flag) definition {
	d := definition{"--" + flag.Name, flag.Usage}
	if flag.Shorthand != "" {
		d.term = "-" + flag.Shorthand + ", " + d.term
	}
	if flag.NoOptDefVal == "" {
		d.term += " " + flag.Value.Type()
	}
	if flag.DefValue != "" && flag.DefValue != "false" {
		d.meaning = a.Printer.Sprintf("%s (default %s)", d.meaning, flag.DefValue)
	}
	return d
}

// definitions sets terms beside their meanings. A long term gets its own line.
func definitions(list []definition) string {
	const shortest, longest = 10, 24
	width := shortest
	for _, d := range list {
		if len(d.term) <= longest {
			width = max(width, len(d.term))
		}
	}
	indent := "\n" + strings.Repeat(" ", width+4)
	var lines []string
	for _, d := range list {
		head := "  " + text.PadRight(d.term, width) + "  "
		if len(d.term) > width {
			head = "  " + d.term + indent
		}
		lines = append(lines, strings.TrimRight(head+strings.Join(text.Wrap(d.meaning, helpWidth-width-4), indent), " "))
	}
	return strings.Join(lines, "\n")
}

// An example is a command line, less the program's name, and what it is for.
type example struct{ args, purpose string }

func (a *app) examples(list ...example) string {
	var lines []string
	for _, e := range list {
		if e.purpose != "" {
			lines = append(lines, "  # "+e.purpose)
		}
		lines = append(lines, strings.TrimRight("  "+a.program.Name+" "+e.args, " "))
	}
	return strings.Join(lines, "\n")
}
