// Package collection reads files of Sokoban levels: XSB, SOK and other text
// collections, and SLC.
package collection

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// A Level is one entry of a collection.
type Level struct {
	Start                  *board.Position
	Title, Author, Comment string

	// Steps is the first stored list of moves that solves the level, or else the
	// first that can be played.
	Steps string

	// StepsFault says why the first stored list that cannot be played fails.
	StepsFault error
}

// Recognize reports whether the text looks like a collection, broken or not.
func Recognize(text string) bool {
	if isSLC(text) {
		return true
	}
	// Other puzzles use # . * and digits too, but neither $ nor @.
	var wall, box, player bool
	var sketch drawing
	for line := range classify(sampleOf(text)) {
		if level, found := sketch.next(line); found && slices.Contains(level.inside, '@') {
			return true
		}
		if line.kind == blank {
			continue
		}
		if line.kind != boardRow {
			wall, box, player = false, false, false
			continue
		}
		wall = wall || hasLongWall(strings.ReplaceAll(line.text, "\t", ""))
		box = box || strings.ContainsAny(line.text, "$*bB")
		player = player || strings.ContainsAny(line.text, "@+pP")
		if wall && (box && player || strings.Contains(line.text, "$")) {
			return true
		}
	}
	return false
}

// sampleOf ends in a blank line, which ends any drawing.
func sampleOf(text string) string { return text[:min(len(text), 1<<20)] + "\n\n" }

// Explained returns the share of a text that is boards and moves.
func Explained(text string) float64 {
	if isSLC(text) {
		return 1
	}
	var explained, all int
	var sketch drawing
	for line := range classify(sampleOf(text)) {
		inked := len(line.text) - strings.Count(line.text, " ")
		all += inked
		if line.kind == boardRow || line.kind == moveList {
			explained += inked
		}
		if level, found := sketch.next(line); found {
			explained += level.bytes
		}
	}
	return min(float64(explained)/float64(max(all, 1)), 1)
}

// hasLongWall looks for two # together, or one with a count.
func hasLongWall(row string) bool {
	for i := 1; i < len(row); i++ {
		if row[i] == '#' && strings.IndexByte("#0123456789", row[i-1]) >= 0 {
			return true
		}
	}
	return false
}

// Read yields each level in file order, or an error that names its line.
func Read(text string) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		r := &reader{yield: yield, allowance: baseAllowance + allowancePerByte*len(text)}
		if isSLC(text) {
			r.readSLC(text)
		} else {
			r.readText(text)
		}
		if r.count == 0 && !r.warned {
			yield(Level{}, games.Errorf("there is no Sokoban level in this file"))
		}
	}
}

// Run lengths let a small file stand for a vast one. All the cells and steps of
// a file may come to this much, so that reading stays linear in its size.
const (
	baseAllowance    = 16 << 20
	allowancePerByte = 8
	stepCost         = 4 // cells
)

// A reader numbers the levels and hands them on.
type reader struct {
	yield     func(Level, error) bool
	count     int
	allowance int
	warned    bool
	stopped   bool
}

// emit yields a level that begins on the given line, or its error.
func (r *reader) emit(line int, level Level, err error) {
	if r.stopped {
		return
	}
	r.count++
	if r.allowance < 0 {
		r.stopped = true
		err = atLine(line, games.Errorf("the levels expand to far more than the size of the file; the rest is not read"))
	}
	if err != nil {
		level = Level{}
	} else if level.Title == "" {
		level.Title = strconv.Itoa(r.count)
	}
	if !r.yield(level, err) {
		r.stopped = true
	}
}

// watch warns of a level in other characters, if the line ends one.
func (r *reader) watch(sketch *drawing, l line) {
	if level, found := sketch.next(l); found && !r.stopped {
		r.warned, r.stopped = true, !r.yield(Level{}, level.stray())
	}
}

func atLine(number int, err error) error { return games.Errorf("line %d: %v", number, err) }
