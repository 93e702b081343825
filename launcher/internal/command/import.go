package command

import (
	"cmp"
	"context"
	"io"
	"iter"
	"maps"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/archive"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/parallel"
	"github.com/arcade/arcade/storage"
)

func (a *app) importRounds() *cobra.Command {
	p := a.Printer
	job := merge{app: a, players: map[string]bool{}}
	command := &cobra.Command{
		Use:   "import PATH " + p.Word("[flags]"),
		Short: p.Word("Merge exported rounds into your history"),
		Long: p.Word("Merge exported rounds into the database. The path - is standard input. Every round is replayed, " +
			"and if one does not give its stated result, nothing is imported. Importing twice adds nothing."),
		Example: a.examples(
			example{"import history.jsonl", p.Word("each round keeps its player")},
			example{"import history.jsonl --as ada", p.Word("when you go by another name on this machine")},
		),
		Args:              atMost(1),
		ValidArgsFunction: anyFile,
		RunE: a.batch(func(ctx context.Context, args []string) error {
			if len(args) == 0 {
				return usage(games.Errorf("name a file to read, or - for standard input"))
			}
			job.path = args[0]
			return job.run(ctx)
		}),
	}
	command.Flags().Var(parsed("NAME", &job.owner, a.parsePlayer), "as", p.Word("give every round to this player"))
	command.Flags().BoolVar(&job.lenient, "skip-refused", false, p.Word("report each round that is refused, and import the rest"))
	return command
}

// A merge is one run of the command.
type merge struct {
	*app
	path, owner string
	lenient     bool

	players map[string]bool
	skipped int
}

// run leaves Ctrl-C its usual effect, against which [storage.DB.Import] is safe.
func (m *merge) run(ctx context.Context) error {
	source := m.Host.In
	if m.path != "-" {
		file, err := os.Open(m.path)
		if err != nil {
			return err
		}
		defer file.Close()
		source = file
	}
	db, err := m.upgradedDB()
	if err != nil {
		return err
	}
	added, extended, known, err := db.Import(m.journals(ctx, source))
	switch {
	case err != nil:
		return err
	case added+extended+known == 0:
		return games.Errorf("%s: the file holds no round to import", m.path)
	}
	return m.report(db, added, extended, known)
}

type verified struct {
	storage.Journal
	refusal, failure error
}

// journals yields the file's rounds once they have been replayed.
func (m *merge) journals(ctx context.Context, source io.Reader) iter.Seq2[storage.Journal, error] {
	// The one writer is the slow part, and more in hand would only cost memory.
	limits := parallel.Limits{Workers: min(allCores().Workers, 3), Batch: 16}
	return func(yield func(storage.Journal, error) bool) {
		progress, end := m.showProgress(0)
		defer end()
		for batch := range parallel.Map(ctx, limits, archive.Lines(source), m.verify) {
			for _, v := range batch {
				switch {
				case v.failure != nil:
					yield(v.Journal, v.failure)
					return
				case v.refusal != nil && m.lenient:
					m.warn(games.Errorf("%s: %v", m.path, v.refusal))
					m.skipped++
				case v.refusal != nil:
					yield(v.Journal, games.Errorf("%s: %v; nothing was imported (--skip-refused takes the other rounds)", m.path, v.refusal))
					return
				case !yield(v.Journal, nil):
					return
				default:
					m.players[v.Round.Player] = true
				}
			}
			progress.add(len(batch))
		}
		if ctx.Err() != nil {
			yield(storage.Journal{}, ctx.Err())
		}
	}
}

// verify runs on any goroutine.
func (m *merge) verify(_ context.Context, line archive.Line) verified {
	if line.Err != nil {
		return verified{failure: line.Err}
	}
	journal, err := archive.Decode(line.Data)
	if err == nil {
		err = m.name(&journal.Round)
	}
	if err == nil {
		journal, err = archive.Verify(m.Games, journal)
	}
	return verified{Journal: journal, refusal: line.Fault(err)}
}

// name checks who played a round, and gives it to the owner, if there is one.
func (m *merge) name(r *storage.Round) (err error) {
	if r.Opponent != "" {
		r.Opponent, err = lobby.ParsePlayer(r.Opponent)
	}
	if err == nil && m.owner != r.Opponent { // nobody takes both seats of a match
		r.Player = cmp.Or(m.owner, r.Player)
	}
	if err == nil {
		r.Player, err = lobby.ParsePlayer(r.Player)
	}
	return err
}

func (m *merge) report(db *storage.DB, added, extended, known int) error {
	p := m.Printer
	lines := []string{p.Sprintf("Rounds added: %d, continued: %d, already here: %d", added, extended, known)}
	if m.skipped > 0 {
		lines = append(lines, p.Sprintf("Rounds refused and left out: %d", m.skipped))
	}
	for _, player := range slices.Sorted(maps.Keys(m.players)) {
		total, err := db.Total(player)
		if err != nil {
			return err
		}
		lines = append(lines, p.Sprintf("Points: %d in total for %s", total, player))
	}
	if !m.players[m.Player] {
		lines = append(lines, p.Sprintf("You play as %s here; --player chooses somebody else.", m.Player))
	}
	return m.printLines(lines...)
}
