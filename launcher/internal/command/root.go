// Package command is the command line: one file for each Cobra command.
package command

import (
	"github.com/spf13/cobra"

	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
)

func init() {
	cobra.EnableCaseInsensitive = true // games are subcommands
	cobra.EnableCommandSorting = false // and come in menu order
	cobra.MousetrapHelpText = ""       // a double click in Windows may start a game
}

// Root returns every command, worded in English, for making manual pages.
func Root(all registry.Registry) *cobra.Command {
	a := &app{Lobby: &lobby.Lobby{Host: &host.Host{}, Games: all}, program: Program{Name: "arcade", Games: all}}
	return a.root()
}

func (a *app) root() *cobra.Command {
	p, first := a.Printer, a.Games[0]
	root := &cobra.Command{
		Use:   a.program.Name,
		Short: p.Word("Play games in the terminal, with every move saved"),
		Long:  p.Word("A collection of terminal games that saves every move and keeps your points. With no command, it opens the menu."),
		Example: a.examples(
			example{"", p.Word("open the menu")},
			example{"play " + first.ID, p.Word("continue your newest round, or pick a level")},
			example{"play " + first.ID + " --daily", p.Word("today's puzzle")},
			example{"scores", p.Word("your latest rounds and your points")},
		),
		Args:              a.noCommand,
		PersistentPreRunE: func(*cobra.Command, []string) error { return a.choose() },
		SilenceUsage:      true,
		SilenceErrors:     true,
		DisableAutoGenTag: true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	a.addGlobalFlags(root)
	a.makePlay(root, nil)
	a.addVersion(root)
	root.SetFlagErrorFunc(a.flagError)
	root.SetHelpFunc(a.printHelp)
	help := a.help()
	root.SetHelpCommand(help)
	root.AddCommand(a.play(), a.scores(), a.leaderboard(), a.share(), a.games(), a.replay(), a.export(), a.importRounds(),
		a.generate(), a.analyze(), a.autoplay(), a.plugin(), a.serve(), a.completion(), help)
	return root
}
