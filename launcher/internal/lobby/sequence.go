package lobby

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// HasSequence reports whether a game comes with puzzles of its own.
func HasSequence(game *registry.Game) bool {
	_, has := games.As[games.Curator](game.Impl)
	return has
}

// Sequence returns a game's own puzzles, to be played as those of a file are.
func (l *Lobby) Sequence(game *registry.Game) (*puzzles.Collection, error) {
	curator, has := games.As[games.Curator](game.Impl)
	if !has {
		return nil, games.Errorf("%s has no sequence of puzzles", game.ID)
	}
	if known := l.sequences[game]; known != nil {
		return known, nil
	}
	sequence := &puzzles.Collection{Path: game.ID}
	err := registry.Guard(func() error {
		for entry := range puzzles.Entries(game, curator.Sequence()) {
			sequence.Puzzles = append(sequence.Puzzles, puzzles.Puzzle{Tape: round.Tape{Game: game, Record: entry.Record}, Err: entry.Err})
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(sequence.Puzzles) == 0 {
		return nil, games.Errorf("%s has no sequence of puzzles", game.ID)
	}
	l.sequences[game] = sequence
	return sequence, nil
}

// placeInSequence returns the number of a round's puzzle in its game's sequence, or 0.
func (l *Lobby) placeInSequence(game *registry.Game, record storage.Round) int {
	if record.Title == "" {
		return 0
	}
	sequence, err := l.Sequence(game)
	if err != nil {
		return 0
	}
	return 1 + slices.IndexFunc(sequence.Puzzles, func(p puzzles.Puzzle) bool { return p.Key() == record.Puzzle })
}

// PuzzleBests returns the player's bests in each puzzle of a collection: by the
// measure that makes a record, and by the game's own. Most have none.
func (l *Lobby) PuzzleBests(c *puzzles.Collection) [][]Feat {
	bests := make([][]Feat, len(c.Puzzles))
	known := map[*registry.Game]map[string]map[string]storage.Range{}
	for i, puzzle := range c.Puzzles {
		if puzzle.Err != nil {
			continue
		}
		if _, asked := known[puzzle.Game]; !asked {
			known[puzzle.Game] = map[string]map[string]storage.Range{}
			l.query(func(db *storage.DB) error {
				byContent, err := db.PuzzleBests(l.Player, puzzle.Game.ID, "")
				for content, ranges := range byContent {
					known[puzzle.Game][strings.TrimPrefix(content, round.Family(content))] = ranges
				}
				return err
			})
		}
		if len(known[puzzle.Game]) > 0 {
			bests[i] = l.bestsOf(puzzle.Game, puzzle.Options, known[puzzle.Game][puzzle.Key()])
		}
	}
	return bests
}
