package command

import (
	"bufio"
	"context"
	"iter"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/archive"
	"github.com/arcade/arcade/storage"
)

func (a *app) export() *cobra.Command {
	p := a.Printer
	return &cobra.Command{
		Use:   "export [ID...] " + p.Word("[flags]"),
		Short: p.Word("Print rounds with all their moves, for import elsewhere"),
		Long: p.Word("Print rounds with all their moves as JSON Lines: those named, or else all, oldest first. " +
			"That covers every player, unless --player is given."),
		Example: a.examples(
			example{"export > history.jsonl", p.Word("everything, as a backup or for another machine")},
			example{"export 12 > round.jsonl", p.Word("one round, for a friend to play or watch with --file")},
		),
		RunE: a.batch(func(_ context.Context, args []string) error {
			if len(args) == 0 {
				return a.exportAll()
			}
			return a.exportNamed(args)
		}),
	}
}

func (a *app) exportAll() error {
	db, err := a.existingDB()
	if err != nil {
		return err
	}
	if a.visiting() {
		_, err = a.printRounds(db, a.visitorsRounds(db))
		return err
	}
	count := 0
	if db != nil {
		// The flag alone narrows it: a backup must not shrink for a setting.
		count, err = a.printRounds(db, db.Rounds(storage.Filter{Player: a.choices.Player, EitherSeat: true, OldestFirst: true}))
	}
	if err == nil && count == 0 && a.choices.Player != "" {
		a.warn(games.Errorf("%s has no rounds of %s to export", a.DBPath(), a.Player))
	} else if err == nil && count == 0 {
		a.warn(games.Errorf("%s has no rounds to export", a.DBPath()))
	}
	return err
}

// exportNamed prints nothing unless it finds every round.
func (a *app) exportNamed(args []string) error {
	var rounds []storage.Round
	for _, arg := range args {
		id, err := parseRoundID(arg)
		if err != nil {
			return usage(err)
		}
		stored, err := a.visibleRound(id)
		if err != nil {
			return err
		}
		if a.choices.Player != "" && stored.SeenBy(a.choices.Player).Player != a.choices.Player {
			return games.Errorf("round %d belongs to %s: choose that player first", id, stored.Player)
		}
		rounds = append(rounds, stored)
	}
	db, err := a.DB()
	if err == nil {
		_, err = a.printRounds(db, listed(rounds))
	}
	return err
}

func (a *app) printRounds(db *storage.DB, rounds iter.Seq2[storage.Round, error]) (count int, _ error) {
	progress, end := a.showProgress(0)
	defer end()
	out := bufio.NewWriterSize(a.stdout, 64<<10)
	for stored, err := range rounds {
		var journal storage.Journal
		if err == nil {
			journal, err = readJournal(db, stored)
		}
		if err == nil {
			err = writeLine(out, archive.Append(out.AvailableBuffer(), journal))
		}
		if err != nil {
			_ = out.Flush() // the rounds before a damaged one are worth having
			return count, err
		}
		count++
		progress.add(1)
	}
	return count, out.Flush()
}

// writeLine never leaves a part of the line in the buffer.
func writeLine(out *bufio.Writer, line []byte) error {
	if len(line) > out.Available() {
		if err := out.Flush(); err != nil {
			return err
		}
	}
	_, err := out.Write(line)
	return err
}

// readJournal returns a round's moves with the summary that goes with them, even
// while another process plays that round.
func readJournal(db *storage.DB, stored storage.Round) (storage.Journal, error) {
	for {
		moves, err := db.Moves(stored.ID)
		if err != nil || stored.Closed && stored.Outcome != storage.Won { // only a win can go on
			return storage.Journal{Round: stored, Moves: moves}, err
		}
		after, err := db.Round(stored.ID)
		if err != nil || sameResult(stored, after) {
			return storage.Journal{Round: stored, Moves: moves}, err
		}
		stored = after
	}
}

func sameResult(a, b storage.Round) bool {
	return a.Outcome == b.Outcome && a.Points == b.Points && a.Score == b.Score && a.Practice == b.Practice
}
