// Package command is the command line: one file for each Cobra command.
package command

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/plugins"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

func init() {
	cobra.EnableCaseInsensitive = true // games are subcommands
	cobra.EnableCommandSorting = false // and come in menu order
	cobra.MousetrapHelpText = ""       // a double click in Windows may start a game
}

// A Program is an arcade: this one, or an outsider's.
type Program struct {
	Name    string // of its executable; empty is "arcade"
	Version string // empty leaves it to the linker and the go command
	Games   registry.Registry
}

// An app is one run of the command line.
type app struct {
	*lobby.Lobby
	program        Program
	stdin          io.Reader
	stdout, stderr io.Writer
	shared         *storage.DB // handed in, if it was
	shelf          *plugins.Shelf

	args    []string // nil where the whole tree of commands is wanted
	choices lobby.Choices
}

// Run carries out one command line for a host, and returns the exit status. A
// database that is handed in stays open; with nil, the host's own is used.
func Run(ctx context.Context, program Program, h *host.Host, db *storage.DB, args []string) int {
	return newApp(program, h, db).run(ctx, args)
}

func newApp(program Program, h *host.Host, db *storage.DB) *app {
	program.Name = cmp.Or(program.Name, "arcade")
	a := &app{program: program, stdin: h.In, stdout: h.Out, stderr: h.Err, shared: db, shelf: plugins.Open(h, program.Games)}
	if h.House != nil {
		a.Lobby = lobby.Visit(h, program.Games, db)
		return a
	}
	a.Lobby = lobby.Open(h, a.shelf.Games)
	if db != nil {
		a.Share(db)
	}
	return a
}

// Root returns every command, worded in English, for making manual pages.
func Root(all registry.Registry) *cobra.Command {
	a := &app{Lobby: &lobby.Lobby{Host: &host.Host{}, Games: all}, program: Program{Name: "arcade", Games: all}}
	return a.root()
}

func (a *app) run(ctx context.Context, args []string) int {
	defer a.shelf.Close()
	a.Printer = a.Printer.Of(a.program.Name)
	a.args = append([]string{}, args...) // given nil, Cobra would read os.Args
	// Help and the errors of parsing are worded before any flag has been read.
	for _, asked := range []string{a.Host.Env["ARCADE_LANG"], languageFlag(args)} {
		if lang, err := i18n.Parse(asked); err == nil {
			a.Printer = a.Printer.In(lang)
		}
	}
	root := a.root()
	if a.visiting() {
		restrict(root)
	}
	root.SetArgs(a.args)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	status := a.conclude(root.ExecuteContext(ctx))
	return max(status, a.conclude(a.Close()))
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
	wanted := a.Games
	if len(a.args) > 1 && a.args[0] == parent.Name() && a.Games.ByID(a.args[1]) != nil {
		wanted = registry.Registry{a.Games.ByID(a.args[1])} // the others would cost each visitor 70 KB
	}
	for _, game := range wanted {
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
func (a *app) display() io.Writer { return a.Host.Env.Charset().Writer(a.stdout) }

// decode returns an argument that was typed in the host's character set as UTF-8.
func (a *app) decode(typed string) string { return a.Host.Env.Charset().Decode(typed) }

// warn prints one line on standard error.
func (a *app) warn(err error) {
	fmt.Fprintln(a.Host.Env.Charset().Writer(a.stderr), a.program.Name+":", a.Printer.Error(err))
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
