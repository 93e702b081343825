package screen

import (
	"cmp"
	"context"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A source is an open file, and the picker for its puzzles.
type source struct {
	*puzzles.Collection
	list   *listView
	solved []bool
	number int // of the puzzle played last
}

// openCollection plays the numbered puzzle, or with 0 lets the player pick.
func (a *app) openCollection(collection *puzzles.Collection, number int) {
	s := &source{Collection: collection, list: &listView{a: a, wide: true}}
	if len(collection.Puzzles) == 1 {
		s.play(1)
		return
	}
	typed := ""
	s.list.build, s.list.aside = s.buildPage, s.preview
	s.list.other = func(k key) bool {
		if k.char < '0' || k.char > '9' {
			typed = ""
			return false
		}
		if n, _ := strconv.Atoi(typed + k.name); n > len(s.Puzzles) {
			typed = ""
		}
		typed += k.name
		n, _ := strconv.Atoi(typed)
		s.list.selectNear(n-1, 1)
		return true
	}
	a.push(s.list)
	s.list.selectNear(lobby.NextUnsolved(collection, s.solved, 0)-1, 1)
	if number > 0 {
		s.play(number)
	}
}

func (s *source) buildPage() page {
	a, p := s.list.a, s.list.a.Printer
	s.solved = a.Solved(s.Collection)
	solved, broken := 0, 0
	for i, puzzle := range s.Puzzles {
		if s.solved[i] {
			solved++
		} else if puzzle.Err != nil {
			broken++
		}
	}
	figures := []figure{{p.Word("Solved"), p.Sprintf("%d of %d", solved, len(s.Puzzles)), theme.Good}}
	if broken > 0 {
		figures = append(figures, figure{p.Word("Broken"), strconv.Itoa(broken), theme.Bad})
	}
	return page{
		title: filepath.Base(s.Path), figures: figures, flexible: 1, count: len(s.Puzzles), row: s.row,
		tips: []tip{a.keyTip("enter", p.Word("play")), {key: "0-9", help: p.Word("go to a number")}},
	}
}

func (s *source) row(i int) row {
	const longest = 150 // of a title or a comment
	a, puzzle := s.list.a, s.Puzzles[i]
	short := func(s string) string { return text.Truncate(text.Clean(s[:min(len(s), 4*longest)]), longest) }
	r := row{
		columns: []string{text.PadLeft(strconv.Itoa(i+1), len(strconv.Itoa(len(s.Puzzles)))), cmp.Or(short(puzzle.Title), "-"), strings.Repeat(" ", 8)},
		help:    a.join(short(puzzle.Author), short(puzzle.Comment)), act: func() { s.play(i + 1) },
	}
	if puzzle.Err != nil {
		r.tone, r.columns[2], r.help = theme.Bad, a.theme.Cross+" "+a.Printer.Word("broken"), sentence(a.Printer.Error(puzzle.Err))
	} else if s.solved[i] {
		r.tone, r.columns[2] = theme.Good, a.theme.Check+" "+a.Printer.Word("solved")
	}
	return r
}

// preview draws the selected puzzle as it starts, if it fits.
func (s *source) preview(f *frame, area rect) {
	puzzle := s.Puzzles[s.list.selected]
	if puzzle.Err != nil {
		return
	}
	position, err := round.Load(puzzle.Game, puzzle.Options, round.PuzzleOf(puzzle.Moves))
	if err != nil {
		return // picking it will say why
	}
	small := newStage(s.list.a, puzzle.Game)
	_ = small.survey(position, false, func() { // likewise
		l, grid := &small.layout, &small.canvas.Grid
		if *l = fit(grid, area.w-2, area.h, f.theme, small.measureClues(), false); !l.scrolls && grid.Rows > 0 {
			l.outer = area.centered(l.outer.w, l.outer.h)
			small.drawCells(f)
			small.drawMargins(f)
		}
	})
}

func (s *source) play(number int) {
	a := s.list.a
	s.number, s.list.selected = number, number-1
	a.await(func(ctx context.Context) func() {
		prepared, err := lobby.Prepare(ctx, s.Collection, number)
		return func() {
			if err != nil {
				a.fail(err)
				return
			}
			r, err := a.StartPuzzle(prepared)
			if err != nil {
				a.fail(err)
				return
			}
			if v := a.play(r, s); prepared.Warning.Format != "" {
				v.advice = line{sentence(v.printer.Text(prepared.Warning)), theme.Bad}
			}
		}
	})
}

func (s *source) playNext() {
	if number := lobby.NextUnsolved(s.Collection, s.solved, s.number); number > 0 {
		s.play(number)
		return
	}
	s.list.a.say(s.list.a.Printer.Word("Every puzzle in this file is solved."), theme.Good)
}
