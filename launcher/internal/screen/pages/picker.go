package pages

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A source is an open file, and the picker for its puzzles.
type source struct {
	*puzzles.Collection
	a      *Arcade
	list   *ui.List
	solved []bool
	bests  [][]lobby.Feat
	number int // of the puzzle played last

	previewed      int       // the index of the puzzle in view
	previewedSince time.Time // zero if there is none
}

// A picker is a source's list, which ends the preview when it is covered or closed.
type picker struct {
	*ui.List
	source *source
}

func (p picker) Show(visible bool) {
	p.source.endPreview()
	p.List.Show(visible)
}

func (p picker) Close() { p.source.endPreview() }

// openCollection plays the numbered puzzle, or with 0 lets the player pick.
func (a *Arcade) openCollection(collection *puzzles.Collection, number int) {
	s := &source{Collection: collection, a: a, list: &ui.List{Win: a.Window, Wide: true}}
	if len(collection.Puzzles) == 1 {
		s.play(1)
		return
	}
	typed := ""
	s.list.Build, s.list.Aside = s.buildPage, s.preview
	s.list.Other = func(k ui.Key) bool {
		if k.Char < '0' || k.Char > '9' {
			typed = ""
			return false
		}
		if n, _ := strconv.Atoi(typed + k.Name); n > len(s.Puzzles) {
			typed = ""
		}
		typed += k.Name
		n, _ := strconv.Atoi(typed)
		s.list.SelectNear(n-1, 1)
		return true
	}
	a.Push(picker{s.list, s})
	s.list.SelectNear(lobby.NextUnsolved(collection, s.solved, 0)-1, 1)
	if number > 0 {
		s.play(number)
	}
}

func countSolved(solved []bool) (count int) {
	for _, is := range solved {
		if is {
			count++
		}
	}
	return count
}

func (s *source) buildPage() ui.Page {
	a, p := s.a, s.a.Printer
	s.solved, s.bests = a.lobby.Solved(s.Collection), a.lobby.PuzzleBests(s.Collection)
	broken := 0
	for _, puzzle := range s.Puzzles {
		if puzzle.Err != nil {
			broken++
		}
	}
	figures := []ui.Figure{{Label: p.Word("Solved"), Value: p.Sprintf("%d of %d", countSolved(s.solved), len(s.Puzzles)), Tone: theme.Good}}
	if broken > 0 {
		figures = append(figures, ui.Figure{Label: p.Word("Broken"), Value: strconv.Itoa(broken), Tone: theme.Bad})
	}
	title := filepath.Base(s.Path)
	if game := s.Puzzles[0].Game; game != nil && s.Path == game.ID {
		title = game.Title(p, game.ID) // its own sequence
	}
	return ui.Page{
		Title: title, Figures: figures, Flexible: 1, Count: len(s.Puzzles), Row: s.row,
		Tips: []ui.Tip{a.KeyTip("enter", p.Word("play")), {Key: "0-9", Help: p.Word("go to a number")}},
	}
}

func (s *source) row(i int) ui.Row {
	const longest = 150 // of a title or a comment
	a, puzzle := s.a, s.Puzzles[i]
	short := func(s string) string { return text.Truncate(text.Clean(s[:min(len(s), 4*longest)]), longest) }
	number := text.PadLeft(strconv.Itoa(i+1), len(strconv.Itoa(len(s.Puzzles))))
	r := ui.Row{Columns: []string{number, short(s.Name(i)), "", strings.Repeat(" ", 8)}, Act: func() { s.play(i + 1) }}
	if puzzle.Err != nil {
		r.Tone, r.Columns[3], r.Help = theme.Bad, a.Theme.Cross+" "+a.Printer.Word("broken"), ui.Sentence(a.Printer.Error(puzzle.Err))
		return r
	}
	p := a.Printer.For(puzzle.Game.Info)
	r.Columns[2], r.Help = short(p.Text(puzzle.Label)), a.Join(short(puzzle.Author), short(puzzle.Comment))
	if s.solved[i] {
		r.Tone, r.Columns[3] = theme.Good, a.Theme.Check+" "+p.Word("solved")
	}
	if bests := s.bests[i]; len(bests) > 0 {
		r.Columns = append(r.Columns, report.Value(bests[0].Measure, bests[0].Value))
		r.Help = a.Join(p.Sprintf("Your best: %v", lobby.Feats(bests)), r.Help)
	}
	return r
}

// preview draws the selected puzzle as it starts, if it fits, and returns the
// place for the rows.
func (s *source) preview(f *ui.Frame, area ui.Rect) (rows ui.Rect) {
	const narrowest = 72
	if s.previewed != s.list.Selected {
		s.endPreview()
	}
	if area.W < narrowest {
		return area
	}
	rows = ui.Rect{X: area.X, Y: area.Y, W: max(50, area.W*2/5), H: area.H}
	puzzle := s.Puzzles[s.list.Selected]
	if puzzle.Err != nil {
		return rows
	}
	// If it does not load, picking it will say why.
	position, err := round.Load(puzzle.Game, puzzle.Options, round.PuzzleOf(puzzle.Moves))
	if err != nil {
		return rows
	}
	drawn := board.Preview(f, ui.Rect{X: rows.Right(), Y: area.Y, W: area.W - rows.W, H: area.H}, s.a.Printer.For(puzzle.Game.Info), position)
	if drawn && s.previewedSince.IsZero() {
		s.previewed, s.previewedSince = s.list.Selected, time.Now()
	}
	return rows
}

// endPreview counts the time spent looking.
func (s *source) endPreview() {
	if !s.previewedSince.IsZero() {
		s.a.lobby.Previewed(s.Puzzles[s.previewed], time.Since(s.previewedSince))
		s.previewedSince = time.Time{}
	}
}

func (s *source) play(number int) {
	a := s.a
	s.endPreview()
	s.number, s.list.Selected = number, number-1
	a.Await(func(ctx context.Context) func() {
		prepared, err := lobby.Prepare(ctx, s.Collection, number)
		return func() {
			if err != nil {
				a.Fail(err)
				return
			}
			r, err := a.lobby.StartPuzzle(prepared)
			if err != nil {
				a.Fail(err)
				return
			}
			var next func()
			if len(s.Puzzles) > 1 {
				next = s.playNext
			}
			a.play(r, next).Warn(prepared.Warning)
		}
	})
}

func (s *source) playNext() {
	if number := lobby.NextUnsolved(s.Collection, s.solved, s.number); number > 0 {
		s.play(number)
		return
	}
	s.a.Say(s.a.Printer.Word("Every puzzle here is solved."), theme.Good)
}
