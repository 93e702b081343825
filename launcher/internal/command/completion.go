package command

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

func (a *app) completion() *cobra.Command {
	p := a.Printer
	return &cobra.Command{
		Use:   "completion bash|zsh|fish|powershell",
		Short: p.Word("Print a script that lets the shell complete commands"),
		Long:  p.Word("Print a script with which the shell completes commands, games, levels and flags. Save it where your shell looks for completions."),
		Example: a.examples(
			example{"completion bash > ~/.local/share/bash-completion/completions/arcade", ""},
			example{`completion zsh > "${fpath[1]}/_arcade"`, ""},
			example{"completion fish > ~/.config/fish/completions/arcade.fish", ""},
		),
		Args:      atMost(1),
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(command *cobra.Command, args []string) error {
			switch root := command.Root(); strings.ToLower(strings.Join(args, "")) {
			case "bash":
				return root.GenBashCompletionV2(a.stdout, true)
			case "zsh":
				return root.GenZshCompletion(a.stdout)
			case "fish":
				return root.GenFishCompletion(a.stdout, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(a.stdout)
			}
			return usage(games.Errorf("name one of these shells: %s", strings.Join(command.ValidArgs, ", ")))
		},
	}
}

// completeGame completes a first argument that names a game.
func (a *app) completeGame(_ *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
	return a.gamesStarting(prefix, func(*registry.Game) bool { return len(args) == 0 }), cobra.ShellCompDirectiveNoFileComp
}

func (a *app) gamesStarting(prefix string, suits func(*registry.Game) bool) (ids []string) {
	for _, game := range a.Games {
		if suits(game) && strings.HasPrefix(game.ID, strings.ToLower(prefix)) {
			ids = append(ids, cobra.CompletionWithDesc(game.ID, a.Printer.For(game.Info).Word(game.Tagline)))
		}
	}
	return ids
}

// complete offers a flag's values to the shell.
func complete(command *cobra.Command, flag string, values ...string) {
	// Registering fails only for a flag that is missing or has its values already.
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveKeepOrder))
}

func completeFiles(command *cobra.Command, flag string) {
	_ = command.RegisterFlagCompletionFunc(flag, anyFile) // see complete
}

func anyFile(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveDefault
}
