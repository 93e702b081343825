package lobby

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// A Prepared puzzle has had its game's closer look, and is ready to start.
type Prepared struct {
	Warning games.Text // for the player to read before play; may be empty

	puzzle  puzzles.Puzzle
	options games.Options
	from    *puzzles.Collection
	index   int
	rival   *storage.Round
}

// Prepare looks at the puzzle with the given number. That may run a solver, and
// is safe on any goroutine.
func Prepare(ctx context.Context, from *puzzles.Collection, number int) (Prepared, error) {
	puzzle, err := from.Pick(number)
	if err != nil {
		return Prepared{}, err
	}
	p := Prepared{Warning: puzzle.Warning, puzzle: puzzle, options: games.Options{}, from: from, index: number - 1}
	maps.Copy(p.options, puzzle.Options)
	p.rival = resultOf(puzzle)
	// An export of a puzzle from a file is graded afresh, as that file would be.
	record, fromFile := puzzle.Record, puzzle.Exported == nil
	if !fromFile {
		record.Moves = round.PuzzleOf(record.Moves)
		fromFile = puzzle.Exported.Title != "" && puzzle.Exported.Title != report.MistakeTitle
	}
	if preparer, ok := games.As[games.Preparer](puzzle.Game.Impl); ok && fromFile {
		err = registry.Guard(func() error {
			options, warning, err := preparer.Prepare(ctx, record)
			maps.Copy(p.options, options)
			if warning.Format != "" {
				p.Warning = warning
			}
			return err
		})
	}
	if err != nil {
		return Prepared{}, from.Fault(p.index, puzzle.Game.OwnError(err))
	}
	return p, nil
}

// resultOf returns the result that an exported round's moves give, if it is one to beat.
func resultOf(puzzle puzzles.Puzzle) *storage.Round {
	if puzzle.Exported == nil || len(puzzle.Moves) == 0 {
		return nil
	}
	position, err := round.Load(puzzle.Game, puzzle.Options, puzzle.Moves)
	if err != nil || position.Outcome() == storage.Unfinished || position.Versus() {
		return nil
	}
	result := *puzzle.Exported
	position.Tally(&result)
	result.Elapsed = cmp.Or(position.WonAt(), puzzle.Moves[len(puzzle.Moves)-1].At)
	return &result
}

// StartPuzzle continues the player's round of that puzzle, or else begins one.
func (l *Lobby) StartPuzzle(p Prepared) (r *round.Round, err error) {
	game, key := p.puzzle.Game, p.puzzle.Key()
	if p.from != l.sequences[game] {
		l.RememberFile(p.from.Path, game)
	}
	r = l.resumeNewest(storage.Filter{Game: game.ID, Puzzle: key})
	if r == nil {
		r, err = l.beginPuzzle(p, key)
	}
	if err != nil {
		return nil, p.from.Fault(p.index, err)
	}
	r.Rival = p.rival
	return r, nil
}

func (l *Lobby) beginPuzzle(p Prepared, key string) (*round.Round, error) {
	game, journal := p.puzzle.Game, round.PuzzleOf(p.puzzle.Moves)
	maps.Copy(p.options, l.Preferences(game))
	record := storage.Round{Options: p.options, Puzzle: key, Seed: round.ParseSeed("puzzle " + key), Title: p.from.Title(p.index)}
	if exported := p.puzzle.Exported; exported != nil {
		record.Seed = exported.Seed
		record.Assisted = exported.Title == report.MistakeTitle // somebody else has played the most of it
		journal = append(round.Seating{Seat: exported.Seat}.Entries(), journal...)
	} else {
		// A recording shows what is hidden, so its board is a known one.
		record.Assisted = game.Hidden && p.puzzle.Recorded()
	}
	return l.begin(game, record, journal, true)
}

// Solved says for each puzzle of a collection whether the player has won it.
func (l *Lobby) Solved(c *puzzles.Collection) []bool {
	solved := make([]bool, len(c.Puzzles))
	won := map[*registry.Game]map[string]bool{}
	for i, puzzle := range c.Puzzles {
		if puzzle.Err != nil {
			continue
		}
		if _, asked := won[puzzle.Game]; !asked {
			won[puzzle.Game] = nil
			l.query(func(db *storage.DB) (err error) {
				won[puzzle.Game], err = db.Solved(l.Player, puzzle.Game.ID)
				return err
			})
		}
		solved[i] = len(won[puzzle.Game]) > 0 && won[puzzle.Game][puzzle.Key()]
	}
	return solved
}

// NextUnsolved returns the number of the first sound, unsolved puzzle after the
// given number (0 for the start), going round the end. It is 0 if none is left.
func NextUnsolved(c *puzzles.Collection, solved []bool, after int) int {
	for step := range c.Puzzles {
		if i := (after + step) % len(c.Puzzles); !solved[i] && c.Puzzles[i].Err == nil {
			return i + 1
		}
	}
	return 0
}

// A RecentFile is one that the player has played from.
type RecentFile struct{ Path, Game string }

// RecentFiles lists them, newest first.
func (l *Lobby) RecentFiles() (files []RecentFile) {
	l.recall("files", &files)
	return files
}

// RememberFile puts a file first among the recent ones.
func (l *Lobby) RememberFile(path string, game *registry.Game) {
	const most = 9
	absolute, err := filepath.Abs(path)
	if err != nil || path == "-" {
		return
	}
	files := slices.DeleteFunc(l.RecentFiles(), func(f RecentFile) bool { return f.Path == absolute })
	files = slices.Insert(files, 0, RecentFile{Path: absolute, Game: game.ID})
	l.remember("files", files[:min(len(files), most)])
}
