package screen

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A waitView stands in while a file is read or a puzzle is checked.
type waitView struct {
	a   *app
	job *job
}

// await runs work behind a view from which Esc cancels it.
func (a *app) await(work func(context.Context) (apply func())) {
	v := &waitView{a: a}
	if a.startJob(&v.job, func(ctx context.Context) func() {
		apply := work(ctx)
		return func() {
			if a.top() == v {
				a.pop()
			}
			apply()
		}
	}); v.job != nil {
		a.push(v)
	}
}

func (v *waitView) key(k key) {
	if k.name == keyEscape {
		v.a.pop()
	}
}

func (v *waitView) close() {
	if v.job != nil {
		v.job.cancel()
		v.job = nil
	}
}

func (v *waitView) draw(f *frame) {
	f.center(f.rect, f.h/2, v.a.Printer.Word("Reading... Esc cancels."), f.theme.UI(theme.Dim, theme.Page))
}

// A source is an open file, and the picker for its puzzles.
type source struct {
	*puzzles.Collection
	list   *listView
	solved []bool
	number int // of the puzzle played last
}

func (a *app) openFile(path string, game *registry.Game) {
	a.await(func(context.Context) func() {
		collection, err := puzzles.Open(a.Games, game, path, "play")
		return func() {
			switch {
			case err != nil:
				a.fail(err)
			case len(collection.Puzzles) == 1 && collection.Puzzles[0].Recorded() && collection.Puzzles[0].Game.Hidden:
				a.RememberFile(path, collection.Puzzles[0].Game)
				a.watch(collection.Puzzles[0].Tape)
			default:
				a.openCollection(collection, 0)
			}
		}
	})
}

// openCollection plays the numbered puzzle, or with 0 lets the player pick.
func (a *app) openCollection(collection *puzzles.Collection, number int) {
	s := &source{Collection: collection, list: &listView{a: a, wide: true}}
	if len(collection.Puzzles) == 1 {
		s.play(1)
		return
	}
	typed := ""
	s.list.build = s.buildPage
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
		heading: []string{text.PadLeft("#", len(strconv.Itoa(len(s.Puzzles)))), p.Word("Title"), p.Word("Author"), strings.Repeat(" ", 8)},
		tips:    []tip{a.keyTip("enter", p.Word("play")), {key: "0-9", help: p.Word("go to a number")}},
	}
}

func (s *source) row(i int) row {
	const longest = 150 // of a title or a comment
	a, puzzle := s.list.a, s.Puzzles[i]
	short := func(s string) string { return text.Truncate(text.Clean(s[:min(len(s), 4*longest)]), longest) }
	r := row{
		columns: []string{text.PadLeft(strconv.Itoa(i+1), len(strconv.Itoa(len(s.Puzzles)))), short(s.Title(i)), short(puzzle.Author), ""},
		help:    short(puzzle.Comment), act: func() { s.play(i + 1) },
	}
	if puzzle.Err != nil {
		r.tone, r.columns[3], r.help = theme.Bad, a.theme.Cross+" "+a.Printer.Word("broken"), sentence(a.Printer.Error(puzzle.Err))
	} else if s.solved[i] {
		r.tone, r.columns[3] = theme.Good, a.theme.Check+" "+a.Printer.Word("solved")
	}
	return r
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

func recentNames(files []lobby.RecentFile) string {
	var names []string
	for _, file := range files[:min(len(files), 2)] {
		names = append(names, filepath.Base(file.Path))
	}
	return strings.Join(names, ", ")
}

// newFiles lists the recent files, and the ways to another.
func newFiles(a *app) view {
	return &listView{a: a, build: func() page {
		p := a.Printer
		var rows []row
		for i, file := range a.RecentFiles() {
			game := a.Games.ByID(file.Game)
			rows = append(rows, row{
				key: strconv.Itoa(i + 1), columns: []string{text.Clean(filepath.Base(file.Path)), game.Title(p, file.Game)},
				help: text.Clean(file.Path), act: func() { a.openFile(file.Path, game) },
			})
		}
		if len(rows) > 0 {
			rows = append(rows, row{})
		}
		help := p.Word("The content decides the game and the format, whatever the file's name.")
		rows = append(rows,
			row{key: "b", columns: []string{p.Word("Browse...")}, help: help, act: func() { a.push(newBrowser(a)) }},
			row{key: "/", columns: []string{p.Word("Type a path...")}, help: help, act: func() {
				a.push(&promptView{a: a, title: p.Word("Files"), help: help, accept: func(path string) (func(), error) {
					path = expandPath(path)
					_, err := os.Stat(path)
					return func() { a.openFile(path, nil) }, err
				}})
			}})
		return page{title: p.Word("Files")}.with(rows)
	}}
}

// expandPath reads a path as a shell would, and as a file dropped on the window arrives.
func expandPath(path string) string {
	path = strings.Trim(strings.TrimSpace(path), `'"`)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return filepath.Join(home, path[2:])
	}
	absolute, _ := filepath.Abs(path) // also keeps "-" from meaning the terminal
	return cmp.Or(absolute, path)
}

// newBrowser walks the directories from the present one.
func newBrowser(a *app) view {
	dir := expandPath(".")
	v := &listView{a: a, wide: true}
	v.build = func() page {
		entries, err := os.ReadDir(dir)
		if err != nil {
			a.fail(err)
		}
		enter := func(path string) func() { return func() { dir, v.selected = path, 0; v.refresh() } }
		folders, files := []row{{columns: []string{"../"}, act: enter(filepath.Dir(dir))}}, []row(nil)
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			switch info, err := os.Stat(path); {
			case err != nil || strings.HasPrefix(entry.Name(), "."):
			case info.IsDir():
				folders = append(folders, row{columns: []string{text.Clean(entry.Name()) + "/"}, tone: theme.Accent, act: enter(path)})
			case info.Mode().IsRegular():
				files = append(files, row{columns: []string{text.Clean(entry.Name())}, act: func() { a.openFile(path, nil) }})
			}
		}
		return page{title: a.Printer.Word("Files"), detail: dir}.with(slices.Concat(folders, files))
	}
	return v
}
