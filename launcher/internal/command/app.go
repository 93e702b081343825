package command

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/plugins"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/storage"
)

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
	stdout, stderr io.Writer   // the host's, or stand-ins while progress is shown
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
	a := &app{program: program, stdout: h.Out, stderr: h.Err, shared: db, shelf: plugins.Open(h, program.Games)}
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

func (a *app) run(ctx context.Context, args []string) int {
	defer a.shelf.Close()
	a.Printer = a.Printer.OfProgram(a.program.Name)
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

// batch adapts a command that has no front end to show the settings' faults.
func (a *app) batch(run func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		for _, fault := range a.Settings.Faults {
			a.warn(fault)
		}
		return run(command.Context(), args)
	}
}
