// Package command is the command line: one file for each Cobra command.
package command

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/charset"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
)

func init() {
	cobra.EnableCaseInsensitive = true // games are subcommands
	cobra.EnableCommandSorting = false // and come in menu order
	cobra.MousetrapHelpText = ""       // a double click in Windows may start a game
}

// An app is one run of the command line.
type app struct {
	*lobby.Lobby
	stdin          io.Reader
	stdout, stderr io.Writer

	args    []string // nil where the whole tree of commands is wanted
	choices lobby.Choices
}

// Run carries out one command line and returns the exit status.
func Run(ctx context.Context, all registry.Registry, args []string) int {
	a := &app{Lobby: lobby.New(all), stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	return a.run(ctx, args)
}

// Root returns every command, worded in English, for making manual pages.
func Root(all registry.Registry) *cobra.Command {
	a := &app{Lobby: &lobby.Lobby{Games: all}}
	return a.root()
}

func (a *app) run(ctx context.Context, args []string) int {
	a.args = append([]string{}, args...) // given nil, Cobra would read os.Args
	// Help and the errors of parsing are worded before any flag has been read.
	for _, asked := range []string{os.Getenv("ARCADE_LANG"), languageFlag(args)} {
		if lang, err := i18n.Parse(asked); err == nil {
			a.Printer = i18n.New(lang)
		}
	}
	root := a.root()
	root.SetArgs(a.args)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	status := a.conclude(root.ExecuteContext(ctx))
	return max(status, a.conclude(a.Close()))
}

func (a *app) root() *cobra.Command {
	p, first := a.Printer, a.Games[0]
	root := &cobra.Command{
		Use:   "arcade",
		Short: p.Word("Play games in the terminal, with every move saved"),
		Long:  p.Word("A collection of terminal games that saves every move and keeps your points. With no command, it opens the menu."),
		Example: examples(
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
	root.AddCommand(a.play(), a.scores(), a.games(), a.replay(), a.export(), a.importRounds(),
		a.generate(), a.analyze(), a.autoplay(), a.completion(), help)
	return root
}

// noCommand refuses the word that Cobra found no command for.
func (a *app) noCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	word, names := args[0], []string{"--version"}
	for _, command := range root.Commands() {
		if !command.Hidden {
			names = append(names, command.Name())
		}
	}
	near, found := text.Closest(word, names)
	if game, err := a.Games.Find(word); err == nil {
		near, found = "play "+game.ID, true
	} else if id, ok := text.Closest(word, a.Games.IDs()); ok && !found {
		near, found = "play "+id, true
	}
	if found {
		return usage(games.Errorf("there is no command %.24q; did you mean arcade %s?", word, near))
	}
	return usage(games.Errorf("there is no command %.24q; arcade --help lists them", word))
}

// addGames gives a command a subcommand for each game, so that each has its own
// flags, help and completion. Start-up does not pay for commands that go unnamed.
func (a *app) addGames(parent *cobra.Command, fill func(*cobra.Command, *registry.Game)) {
	named := func(arg string) bool { return strings.EqualFold(arg, parent.Name()) || strings.EqualFold(arg, "help") }
	if a.args != nil && !slices.ContainsFunc(a.args, named) {
		return
	}
	parent.AddGroup(&cobra.Group{ID: gamesGroup, Title: a.Printer.Word("Games:")})
	for _, game := range a.Games {
		command := &cobra.Command{
			Use:     game.ID + " " + a.Printer.Word("[flags]"),
			Aliases: []string{game.Name},
			Short:   a.Printer.For(game.Info).Word(game.Tagline),
			Long:    parent.Long,
			GroupID: gamesGroup,
			Args:    atMost(0),
		}
		for _, translations := range game.Translations {
			if name := translations[game.Name]; name != "" {
				command.Aliases = append(command.Aliases, name)
			}
		}
		fill(command, game)
		parent.AddCommand(command)
	}
}

const gamesGroup = "games"

// noGame refuses the word that Cobra found no game's subcommand for.
func (a *app) noGame(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := a.Games.Find(args[0]); err != nil {
		return usage(err)
	}
	return atMost(0)(command, args)
}

// atMost limits the number of a command's arguments.
func atMost(count int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) > count {
			return usage(games.Errorf("%.40q is one argument too many; see %s --help", args[count], command.CommandPath()))
		}
		return nil
	}
}

// display is standard output for what people read. Data is always UTF-8.
func (a *app) display() io.Writer { return charset.Writer(a.stdout) }

// warn prints one line on standard error.
func (a *app) warn(err error) {
	fmt.Fprintln(charset.Writer(a.stderr), "arcade:", a.Printer.Error(err))
}

// batch adapts a command that has no front end to show the settings' faults.
func (a *app) batch(run func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		for _, fault := range a.Settings.Faults {
			a.warn(fault)
		}
		return run(command.Context(), args)
	}
}
