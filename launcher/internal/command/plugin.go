package command

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/gametest"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/plugins"
	"github.com/arcade/arcade/launcher/internal/text"
)

func (a *app) plugin() *cobra.Command {
	p := a.Printer
	write := example{"plugin new pebbles", p.Word("write a small game to start from")}
	try := example{"plugin check pebbles/pebbles", p.Word("see whether it keeps the contract")}
	install := example{"plugin add pebbles/pebbles", p.Word("put it in your menu")}
	command := &cobra.Command{
		Use:     "plugin list|add|remove|check|new",
		Short:   p.Word("Add games that are programs of their own, in any language"),
		Long:    p.Word("A plug-in is a program that supplies one game's rules and picture.") + " " + a.pluginWarning(),
		Example: a.examples(write, try, install),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return command.Help()
			}
			return usage(games.Errorf("expected one of %s, not %.24q", "list, add, remove, check, new", args[0]))
		},
	}
	add := a.pluginCommand("add PATH", p.Word("Install a plug-in, or take note of changes to it"), a.addPlugin)
	add.Long = p.Word("Run the program once to ask what game it is, and put that in your menu. The program stays where it is.") + " " + a.pluginWarning()
	var rounds string
	check := a.pluginCommand("check PATH", p.Word("Play a plug-in at random, and report its first breach of the contract"),
		func(path string) error { return a.checkPlugin(path, rounds) })
	check.Flags().Var(word("FILE", &rounds), "rounds", p.Word("also play these exported rounds, to reach endings that chance does not"))
	completeFiles(check, "rounds")
	remove := a.pluginCommand("remove ID", p.Word("Take a plug-in out of the menu; its rounds and points stay"), a.removePlugin)
	remove.ValidArgsFunction = a.completePlugin
	list, create := a.listPlugins(), a.newPlugin()
	list.Example, add.Example = a.examples(example{"plugin list --format json", ""}), a.examples(install)
	remove.Example, check.Example = a.examples(example{"plugin remove pebbles", ""}), a.examples(try)
	create.Example = a.examples(write, example{"plugin new pebbles --template go", ""})
	command.AddCommand(list, add, remove, check, create)
	return command
}

func (a *app) pluginWarning() string {
	return a.Printer.Word("A plug-in runs with your rights, like any program: it can read and change your files. Add only those that you trust.")
}

// pluginCommand makes a subcommand that takes one argument.
func (a *app) pluginCommand(use, short string, run func(argument string) error) *cobra.Command {
	return &cobra.Command{
		Use: use + " " + a.Printer.Word("[flags]"), Short: short, Args: atMost(1), ValidArgsFunction: anyFile,
		RunE: a.batch(func(_ context.Context, args []string) error {
			if len(args) == 0 || args[0] == "" {
				return usage(games.Errorf("an argument is missing: %s plugin %s", a.program.Name, use))
			}
			return run(args[0])
		}),
	}
}

func (a *app) completePlugin(*cobra.Command, []string, string) (ids []string, _ cobra.ShellCompDirective) {
	for _, installed := range a.shelf.Plugins {
		ids = append(ids, text.Clean(installed.ID))
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}

// withPlugins returns the program with the named plug-ins among its games, for a server's visitors.
func (a *app) withPlugins(ids []string, log *slog.Logger) (_ Program, err error) {
	program := a.program
	program.Games, err = a.shelf.ForVisitors(ids, log)
	return program, usage(err)
}

func (a *app) addPlugin(path string) error {
	added, err := a.shelf.Try(path, false)
	if err == nil {
		err = a.shelf.Add(added)
	}
	if err != nil {
		return err
	}
	p := a.Printer
	return a.printLines(
		p.Sprintf("Added %s. It runs from %s, so leave it there.", added.Game.Title(p, added.ID), added.Path),
		a.pluginWarning(),
		p.Sprintf("To play it: %s", a.program.Name+" play "+added.ID),
	)
}

func (a *app) removePlugin(id string) error {
	if err := a.shelf.Remove(id); err != nil {
		return err
	}
	return a.printLines(a.Printer.Sprintf("Removed %s. Its program, your rounds and your points stay.", id))
}

func (a *app) checkPlugin(path, rounds string) error {
	var playthroughs [][]byte
	if rounds != "" {
		file, err := a.opener().ReadFile(rounds)
		if err != nil {
			return err
		}
		playthroughs = append(playthroughs, file.Bytes)
	}
	var unreached []string
	tried, err := a.shelf.Try(path, true)
	if err == nil {
		unreached, err = inspect(tried.Game.Impl, playthroughs)
	}
	if err != nil {
		// An author wants the whole traceback, of which the error has only the end.
		if said := strings.TrimSpace(a.shelf.Said()); strings.Contains(said, "\n") {
			for line := range strings.SplitSeq(said, "\n") {
				fmt.Fprintln(a.asides(), "|", text.Clean(line))
			}
		}
		return err
	}
	lines := []string{a.Printer.Sprintf("%s keeps the contract.", tried.ID)}
	for _, gap := range unreached {
		lines = append(lines, a.Printer.Sprintf("Not reached, and so not checked: %s", gap))
	}
	return a.printLines(lines...)
}

// inspect runs the conformance kit, and puts a breach with its options and moves on one line.
func inspect(game games.Game, playthroughs [][]byte) (unreached []string, _ error) {
	unreached, err := gametest.Inspect(game, playthroughs...)
	if err != nil {
		return nil, games.Errorf("%s", strings.ReplaceAll(err.Error(), "\n\t", "; "))
	}
	return unreached, nil
}

func (a *app) listPlugins() *cobra.Command {
	command := &cobra.Command{Use: "list " + a.Printer.Word("[flags]"), Short: a.Printer.Word("List the installed plug-ins"), Args: atMost(0)}
	format := a.addFormat(command, asJSON)
	command.RunE = a.batch(func(context.Context, []string) error {
		switch {
		case a.shelf.Fault != nil:
			return a.shelf.Fault
		case *format == asJSON:
			return a.printPluginsJSON()
		case len(a.shelf.Plugins) == 0:
			return a.printLines(a.Printer.Sprintf("No plug-in is installed. To write one: %s", a.program.Name+" plugin new pebbles"))
		}
		return a.printPluginsTable()
	})
	return command
}

func (a *app) printPluginsTable() error {
	p := a.Printer
	table := output.NewTable(a.display(), left("ID"), left(p.Word("Game")), left(p.Word("Program")))
	for _, installed := range a.shelf.Plugins {
		if err := installed.Problem(); err != nil {
			a.warn(games.Errorf("plug-in %s: %v", installed.ID, err))
		}
		if err := table.Row(installed.ID, installed.Game.Title(p, installed.ID), installed.Path); err != nil {
			return err
		}
	}
	return table.Flush()
}

func (a *app) printPluginsJSON() error {
	type row struct {
		ID      string `json:"id"`
		Name    string `json:"name"`
		Path    string `json:"path"`
		Problem string `json:"problem,omitempty"`
	}
	rows, english := []row{}, i18n.Printer{}
	for _, installed := range a.shelf.Plugins {
		r := row{ID: installed.ID, Name: installed.Game.Title(english, installed.ID), Path: installed.Path}
		if err := installed.Problem(); err != nil {
			r.Problem = english.Error(err)
		}
		rows = append(rows, r)
	}
	return a.printJSON(rows)
}

func (a *app) newPlugin() *cobra.Command {
	p, language := a.Printer, plugins.Python
	command := a.pluginCommand("new DIR", p.Word("Write a small game to start from, named after the directory"), func(dir string) error {
		id, err := a.shelf.New(dir, language)
		if err != nil {
			return err
		}
		lines := []string{p.Sprintf("Wrote the game %s in %s. Next:", id, dir)}
		if language == plugins.Go {
			lines = append(lines, "  (cd "+shellWord(dir)+" && go work init . CHECKOUT && go build)",
				"      "+p.Word("CHECKOUT is the full path of the arcade's source: its module is not published yet."))
		}
		return a.printLines(append(lines, "  "+a.program.Name+" plugin add "+shellWord(filepath.Join(dir, id)), "  "+a.program.Name+" play "+id)...)
	})
	offer(command, oneOf(&language, plugins.Python, plugins.Go), "template", p.Word("the language"), plugins.Python, plugins.Go)
	return command
}

// shellWord quotes a path that a shell would not take as one word.
func shellWord(path string) string {
	if strings.ContainsAny(path, " \t'\"\\$&;|<>()*?#`") {
		path = "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	return text.Clean(path)
}
