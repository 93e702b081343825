package games

import (
	"context"
	"iter"
	"math/rand/v2"
	"time"
)

// A Record is a round as data: a saved or exported round, a puzzle from a file
// (deals alone) or a recorded game from a file (deals and the player's moves).
type Record struct {
	Options Options // those left out keep their defaults
	Moves   []Move

	Title, Author, Comment string

	// Label, if set, is a few words on the puzzle's size or grade, for lists.
	Label Text

	// Warning, if set, is a doubt or a flaw that the [Reader] met in a puzzle
	// that can still be played. The player sees it before play, unless a
	// [Preparer] gives a warning of its own.
	Warning Text
}

// A Move is one entry of a Record.
type Move struct {
	Text string
	By   Mover
	At   time.Duration // on the round's clock; never less than the move before
}

// A Mover is the source of a move.
type Mover int

// The sources of moves.
const (
	ByPlayer   Mover = iota
	ByChance         // a deal, or any other move that sets up the puzzle
	ByLauncher       // ticks, undo and the like
	ByOpponent       // the seat that is not the player's: the computer, or another person
)

// A Generator is a Game that prints puzzles for "arcade generate", in a form
// that its community reads. The text ends in a newline. Puzzles are numbered
// from 1, so that the text can carry a heading or a separator.
type Generator interface {
	Generate(ctx context.Context, options Options, rng *rand.Rand, number int) (string, error)
}

// A Reader is a Game that opens its players' files.
type Reader interface {
	// Recognize names what the content looks like ("a Sokoban collection"),
	// even if it is broken. It reports false for other games' files.
	Recognize(File) (kind Text, ok bool)

	// Read yields one value for each puzzle, in file order: a record, or an
	// error that names the line or offset. It goes on after a broken puzzle
	// where it can, and skips none in silence. It runs no solver, since a file
	// may hold very many puzzles. A puzzle is known by the text of its deals,
	// so every spelling of it must give the same ones.
	Read(File) iter.Seq2[Record, error]
}

// A Preparer is a Reader that looks closer at a puzzle once it is picked for
// play. It may grade it by changing the options, warn of a flaw, or refuse it.
type Preparer interface {
	Prepare(context.Context, Record) (options Options, warning Text, err error)
}

// An Identifier is a Reader, of a game that hides nothing, that knows a puzzle
// in disguise. Identify is given a puzzle's deals. It returns the same text for
// copies that one solution serves, such as mirror images, which then pay once
// between them; or "" for a puzzle that stands alone. It is fast, and its text
// for a puzzle never changes, since stored rounds hold a key made of it.
type Identifier interface {
	Identify(Record) string
}

// An Analyzer is a Reader that reports on its records for "arcade analyze".
// With solve, it also looks for a solution that is costly to find. An
// unsolvable puzzle is a result, not an error.
type Analyzer interface {
	Analyze(ctx context.Context, record Record, solve bool) (Analysis, error)
}

// An Analysis is the report on one puzzle.
type Analysis struct {
	// Fields are the members of the JSON object, in order. The table shows
	// those that are not lists.
	Fields []Field

	// Picture, if set, follows the puzzle's row in the table.
	Picture string
}

// A Field is a key, never translated, and a value for encoding/json.
type Field struct {
	Key   string
	Value any
}
