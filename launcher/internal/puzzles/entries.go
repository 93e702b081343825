package puzzles

import (
	"iter"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// An Entry is one puzzle as its game's reader yields it.
type Entry struct {
	Number int // from 1
	Record games.Record
	Err    error
}

// Entries yields a file's puzzles, for a game that is a Reader, and keeps none
// of them. A reader that crashes yields one more, broken.
func Entries(game *registry.Game, file games.File) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		reader, _ := games.As[games.Reader](game.Impl)
		number, wanted := 1, true
		crash := registry.Guard(func() error {
			for record, err := range reader.Read(file) {
				wanted = yield(Entry{number, record, game.OwnError(err)})
				if !wanted {
					break
				}
				number++
			}
			return nil
		})
		if crash != nil && wanted {
			yield(Entry{Number: number, Err: crash})
		}
	}
}

// Size is about the bytes that the entry holds.
func (e Entry) Size() int { return sizeOfMoves(e.Record.Moves) }

func sizeOfMoves(moves []games.Move) (bytes int) {
	const moveBytes = 32
	for _, move := range moves {
		bytes += moveBytes + len(move.Text)
	}
	return bytes
}
