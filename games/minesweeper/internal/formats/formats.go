// Package formats reads the files of other Minesweeper programs: boards,
// positions and replays. It knows their spelling and none of the rules.
package formats

import (
	"iter"
	"time"

	"github.com/arcade/arcade/games"
)

// The limits of what is read.
const (
	MaxSide   = 1000
	MaxEvents = 1_000_000 // presses and releases in one replay
)

// A Board is one puzzle from a file. Its slices run row by row.
type Board struct {
	Rows, Cols, Mines int

	Layout []bool      // true for a mine; nil for a position
	Start  *games.Cell // the first click, if the file names one
	View   []int8      // a position: -1 for a covered cell, or else its number
	Replay *Replay

	Title, Comment string
	Doubt          Doubt
}

// A Doubt is a second way to read a plain board, which the player should hear of.
type Doubt int

// The doubts.
const (
	NoDoubt    Doubt = iota
	MayBePart        // of a taller board with a blank line in it
	MayBeWider       // by the empty cells that end every row
	OtherSize        // than its header states
)

// A Replay is a recorded game. It leaves out device ids and tournament tokens,
// which are not for others to see.
type Replay struct {
	Player, Program string

	QuestionMarks      bool
	MaybeQuestionMarks bool // the file says that they were on, but is often wrong
	LeftChords         bool // a plain left click on an open number is a chord

	Events  []Event       // all but the pointer's movements
	End     time.Duration // the time of the last event of any kind
	Outcome games.Phase   // Won or Lost, if the file says so
}

// An Event is something that the player did with the mouse.
type Event struct {
	Action Action
	At     time.Duration
	Cell   games.Cell // may lie outside the board
}

// An Action is a kind of event.
type Action uint8

// The actions. The first twelve have their codes in EVF, the first seven in RMV too.
const (
	Move Action = iota + 1
	LeftDown
	LeftUp
	RightDown
	RightUp
	MiddleDown
	MiddleUp
	EarlyFlag // a flag that stood before the clock started
	BothDown
	LeftToggle // down if it is up, and up if it is down
	RightToggle
	MiddleToggle
	ShiftLeftDown
	SwitchQuestionMarks
)

// A Kind is what a file holds.
type Kind int

// The kinds of file.
const (
	Unknown Kind = iota
	Boards
	Positions
	Recording
)

// Recognize says what a file seems to hold, even if it is broken.
func Recognize(file games.File) Kind {
	if kind, _ := singleFormat(file); kind != Unknown {
		return kind
	}
	return recognizeText(file.Text)
}

// Read yields each puzzle of a file, or an error in its place.
func Read(file games.File) iter.Seq2[Board, error] {
	return func(yield func(Board, error) bool) {
		if _, read := singleFormat(file); read != nil {
			yield(read(file))
		} else if isBinary(file) {
			yield(Board{}, games.Errorf("offset 0: this is none of MBF, AVF, EVF and RMV"))
		} else {
			readText(file.Text, yield)
		}
	}
}

// singleFormat picks among the formats that hold one puzzle to a file. Most
// have no signature, so the stricter tests come first.
func singleFormat(file games.File) (Kind, func(games.File) (Board, error)) {
	switch data := file.Bytes; {
	case isRMV(data):
		return Recording, readRMV
	case isWholeMBF(data):
		return Boards, readMBF
	case isRAWVF(file.Text):
		return Recording, readRAWVF
	case !isBinary(file):
		return Unknown, nil
	case isAVF(data):
		return Recording, readAVF
	case isEVF(data):
		return Recording, readEVF
	case len(data) > 32 && data[0] == 0x11 && data[1] == 'M':
		return Recording, refuseMVF
	case resemblesMBF(data):
		return Boards, readMBF
	}
	return Unknown, nil
}

func isBinary(file games.File) bool { return file.Text == "" && len(file.Bytes) > len("\ufeff") }

func refuseMVF(games.File) (Board, error) {
	return Board{}, games.Errorf("offset 0: Minesweeper Clone's MVF replays cannot be read; convert this one to RAWVF")
}

func checkSize(rows, cols, mines int) error {
	if rows < 1 || rows > MaxSide || cols < 1 || cols > MaxSide {
		return games.Errorf("the board has %d rows and %d columns, but each must be from 1 to %d", rows, cols, MaxSide)
	}
	if mines >= rows*cols {
		return games.Errorf("%d mines leave no safe cell on a %dx%d board", mines, rows, cols)
	}
	return nil
}

func countMines(layout []bool) int {
	mines := 0
	for _, mine := range layout {
		if mine {
			mines++
		}
	}
	return mines
}

func atLine(line int, err error) error { return games.Errorf("line %d: %v", line, err) }

// add records an event at a position in pixels.
func (r *Replay) add(action Action, at time.Duration, x, y, cellSize int) error {
	r.End = at
	if action == Move {
		return nil
	}
	if len(r.Events) == MaxEvents {
		return games.Errorf("the replay has more than %d presses and releases", MaxEvents)
	}
	cell := games.Cell{Row: y / cellSize, Col: x / cellSize}
	if x < 0 || y < 0 { // division rounds toward zero, which is on the board
		cell = games.Cell{Row: -1, Col: -1}
	}
	r.Events = append(r.Events, Event{Action: action, At: at, Cell: cell})
	return nil
}

func milliseconds(n int) time.Duration { return time.Duration(n) * time.Millisecond }
