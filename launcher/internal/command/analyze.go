package command

import (
	"cmp"
	"context"
	"iter"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/parallel"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// These keep a run under 500 MB on any number of cores, given that a solver
// takes under 100 MB for a puzzle.
const (
	analysisWorkers = 4
	analysisInHand  = 512 << 10 // bytes of puzzles; a report can be twenty times as long
	puzzleHeap      = 64 << 20  // for each one being worked on; near the sum, garbage is collected sooner
)

// withinHeap yields a file's puzzles, and raises the heap's limit for each that
// gets a worker of its own.
func withinHeap(game *registry.Game, file games.File) iter.Seq[puzzles.Entry] {
	return func(yield func(puzzles.Entry) bool) {
		for entry := range puzzles.Entries(game, file) {
			if entry.Number <= analysisWorkers {
				debug.SetMemoryLimit(int64(len(file.Bytes) + len(file.Text) + entry.Number*puzzleHeap))
			}
			if !yield(entry) {
				return
			}
		}
	}
}

func (a *app) opener() puzzles.Opener { return puzzles.Opener{Games: a.Games, Stdin: a.Host.In} }

func (a *app) analyze() *cobra.Command {
	p, sample := a.Printer, a.exampleGame(analyzes)
	command := &cobra.Command{
		Use:   "analyze GAME PATH... " + p.Word("[flags]"),
		Short: p.Word("Report on the puzzles or recordings in files"),
		Long: p.Word("Report on each puzzle or recording in the files, in order. The path - is standard input. " +
			"A broken puzzle is reported by its number, the rest go on, and the exit status is 1."),
		Example: a.examples(
			example{"analyze " + sample.ID + " puzzles.txt", p.Word("a row for each puzzle")},
			example{"analyze " + sample.ID + " - --format json < puzzles.txt", p.Word("a JSON object for each, from standard input")},
		),
		ValidArgsFunction: func(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return anyFile(command, args, prefix)
			}
			return a.gamesStarting(prefix, analyzes), cobra.ShellCompDirectiveNoFileComp
		},
	}
	solve := command.Flags().Bool("solve", false, p.Word("also look for solutions that are costly to find"))
	format := a.addFormat(command, asJSON)
	command.RunE = a.batch(func(ctx context.Context, args []string) error {
		game, paths, err := a.splitAnalyzeArgs(args)
		if err != nil {
			return err
		}
		defer debug.SetMemoryLimit(debug.SetMemoryLimit(analysisWorkers * puzzleHeap))
		job := analysis{app: a, solve: *solve, json: *format == asJSON}
		job.nameFiles = len(paths) > 1 || a.opener().IsFolder(paths[0])
		for _, path := range job.filesOf(paths) {
			if err := job.file(ctx, game, path); err != nil {
				return err
			}
		}
		if err := job.table.flush(a.display()); err != nil || !job.failed {
			return err
		}
		return errReported
	})
	return command
}

// splitAnalyzeArgs returns no game if the first argument is a file instead: each
// file's content then decides.
func (a *app) splitAnalyzeArgs(args []string) (*registry.Game, []string, error) {
	if len(args) == 0 {
		return nil, nil, a.unable(games.Errorf("%s needs a game", "analyze"), analyzes)
	}
	game, err := a.Games.Find(args[0])
	switch {
	case err != nil:
		if _, missing := os.Stat(args[0]); missing == nil || args[0] == "-" || strings.ContainsAny(args[0], `./\`) {
			return nil, args, nil
		}
		return nil, nil, usage(err)
	case !analyzes(game):
		return nil, nil, a.unable(games.Errorf("%s has no files to analyze", game.ID), analyzes)
	case len(args) == 1:
		return nil, nil, usage(games.Errorf("name a file to read, or - for standard input"))
	}
	return game, args[1:], nil
}

// An analysis is one run of the command.
type analysis struct {
	*app
	solve, json, nameFiles bool

	table  findingsTable
	failed bool
}

func (j *analysis) fail(err error) {
	j.failed = true
	j.warn(err)
}

// filesOf puts a folder's files in its place.
func (j *analysis) filesOf(paths []string) (files []string) {
	for _, path := range paths {
		if !j.opener().IsFolder(path) {
			files = append(files, path)
			continue
		}
		inside, err := puzzles.FilesIn(path)
		if err != nil {
			j.fail(err)
		}
		files = append(files, inside...)
	}
	return files
}

// file reports on one file. It returns only an error that ends the whole run.
func (j *analysis) file(ctx context.Context, game *registry.Game, path string) error {
	file, err := j.opener().ReadFile(path)
	if err == nil {
		game, err = j.opener().ReaderFor(game, file, path, func(id string) string { return "analyze " + id })
	}
	if err == nil && !analyzes(game) {
		err = games.Errorf("%s: %v", path, games.Errorf("%s has no files to analyze", game.ID))
	}
	if err != nil {
		j.fail(err)
		return nil
	}
	// Only now, since a read from the terminal would not notice the context.
	ctx, stop := j.interruptible(ctx)
	defer stop()
	progress, end := j.showProgress(0)
	defer end()
	examine := func(ctx context.Context, e puzzles.Entry) finding { return j.examine(ctx, game, path, e) }
	empty := true
	limits := allCores()
	limits.Workers, limits.Bytes = min(limits.Workers, analysisWorkers), analysisInHand
	for batch := range parallel.Map(ctx, limits, withinHeap(game, file), examine) {
		if err := j.print(path, batch); err != nil {
			return err
		}
		progress.add(len(batch))
		empty = false
	}
	if ctx.Err() != nil {
		return cmp.Or(j.table.flush(j.display()), ctx.Err())
	}
	if empty {
		j.fail(games.Errorf("%s: the file holds no puzzle", path))
	}
	return nil
}

// examine runs on any goroutine.
func (j *analysis) examine(ctx context.Context, game *registry.Game, path string, e puzzles.Entry) finding {
	place := []games.Field{{Key: "number", Value: e.Number}}
	if j.nameFiles {
		place = slices.Insert(place, 0, games.Field{Key: "file", Value: path})
	}
	f := finding{number: e.Number, err: e.Err}
	if f.err == nil {
		f.err = game.OwnError(registry.Guard(func() error {
			analyzer, _ := games.As[games.Analyzer](game.Impl)
			report, err := analyzer.Analyze(ctx, e.Record, j.solve)
			if err != nil {
				return err
			}
			return f.render(j.json, withWarning(slices.Concat(place, report.Fields), e.Record.Warning), report.Picture)
		}))
	}
	if f.err != nil {
		f.renderError(j.json, place)
	}
	return f
}

// withWarning adds the reader's warning to a report that leaves it out.
func withWarning(fields []games.Field, warning games.Text) []games.Field {
	if warning.Format == "" || slices.ContainsFunc(fields, func(field games.Field) bool { return field.Key == "warning" }) {
		return fields
	}
	return append(fields, games.Field{Key: "warning", Value: warning.String()})
}

func (j *analysis) print(path string, batch []finding) error {
	var lines []byte
	for _, f := range batch {
		if lines == nil {
			lines = f.line // a long report comes alone, and needs no copy
		} else {
			lines = append(lines, f.line...)
		}
		if f.err != nil {
			j.fail(games.Errorf("%s: puzzle %d: %v", path, f.number, f.err))
		} else if !j.json {
			if err := j.table.add(j.display(), f); err != nil {
				return err
			}
		}
	}
	if len(lines) == 0 {
		return nil
	}
	_, err := j.stdout.Write(lines)
	return err
}
