package command

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/plain"
	"github.com/arcade/arcade/launcher/internal/screen"
)

// frontFlags belong to the commands that hand over to a front end.
type frontFlags struct {
	file   string
	number int
	plain  bool
}

func (a *app) addFrontFlags(command *cobra.Command, f *frontFlags, fileHelp string) {
	p, flags := a.Printer, command.Flags()
	flags.Var(word("PATH", &f.file), "file", fileHelp)
	flags.Var(number(&f.number, 1), "number", p.Word("which entry of the file, counted from 1"))
	flags.BoolVar(&f.plain, "plain", false, p.Word("go line by line instead of taking the whole screen"))
	completeFiles(command, "file")
}

func (f frontFlags) check() error {
	if f.number != 0 && f.file == "" {
		return usage(games.Errorf("--number picks from a file, so it needs --file"))
	}
	return nil
}

// open hands over to the front end that suits the terminal.
func (a *app) open(ctx context.Context, opening lobby.Opening, f frontFlags) error {
	// The screen reads keys from the terminal itself, so a pipe may bring the file.
	if !f.plain && host.IsTerminal(a.stdout) && (host.IsTerminal(a.Host.In) || f.file == "-") {
		if err := screen.Run(ctx, a.Lobby, opening); !errors.Is(err, screen.ErrUnusable) {
			return err
		}
	}
	return plain.Run(ctx, a.Lobby, opening)
}
