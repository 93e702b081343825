package pages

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
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

func (a *Arcade) openFile(path string, game *registry.Game) {
	a.Await(func(context.Context) func() {
		collection, err := puzzles.Open(a.lobby.Games, game, path, "play")
		return func() {
			switch {
			case err != nil:
				a.Fail(err)
			case len(collection.Puzzles) == 1 && collection.Puzzles[0].Recorded() && collection.Puzzles[0].Game.Hidden:
				a.lobby.RememberFile(path, collection.Puzzles[0].Game)
				a.watch(a.lobby.WatchFile(collection.Puzzles[0]))
			default:
				a.openCollection(collection, 0)
			}
		}
	})
}

func recentNames(files []lobby.RecentFile) string {
	var names []string
	for _, file := range files[:min(len(files), 2)] {
		names = append(names, filepath.Base(file.Path))
	}
	return strings.Join(names, ", ")
}

// newFiles lists the recent files, and the ways to another.
func newFiles(a *Arcade) *ui.List {
	return &ui.List{Win: a.Window, Build: func() ui.Page {
		p := a.Printer
		var rows []ui.Row
		for i, file := range a.lobby.RecentFiles() {
			game := a.lobby.Games.ByID(file.Game)
			rows = append(rows, ui.Row{
				Key: strconv.Itoa(i + 1), Columns: []string{text.Clean(filepath.Base(file.Path)), game.Title(p, file.Game)},
				Help: text.Clean(file.Path), Act: func() { a.openFile(file.Path, game) },
			})
		}
		if len(rows) > 0 {
			rows = append(rows, ui.Row{})
		}
		help := p.Word("The content decides the game and the format, whatever the file's name.")
		complete := func(typed string) string { return completePath(typed, a.lobby.Host.Home) }
		rows = append(rows,
			ui.Row{Key: "b", Columns: []string{p.Word("Browse...")}, Help: help, Act: func() { a.Push(newBrowser(a)) }},
			ui.Row{Key: "/", Columns: []string{p.Word("Type a path...")}, Help: help, Act: func() {
				a.Push(&ui.Prompt{Win: a.Window, Title: p.Word("Files"), Help: help, Complete: complete, Accept: func(path string) (func(), error) {
					path = expandPath(path, a.lobby.Host.Home)
					_, err := os.Stat(path)
					return func() { a.openFile(path, nil) }, err
				}})
			}})
		return ui.Page{Title: p.Word("Files")}.With(rows)
	}}
}

// expandPath reads a path as a shell would, and as a file dropped on the window arrives.
func expandPath(path, home string) string {
	path = strings.Trim(strings.TrimSpace(path), `'"`)
	if home != "" && strings.HasPrefix(path, "~/") {
		return filepath.Join(home, path[2:])
	}
	absolute, _ := filepath.Abs(path) // also keeps "-" from meaning the terminal
	return cmp.Or(absolute, path)
}

// completePath adds what all the names that begin so have in common.
func completePath(typed, home string) string {
	dir, begun := filepath.Split(typed)
	entries, _ := os.ReadDir(expandPath(cmp.Or(dir, "."), home)) // a wrong directory completes to nothing
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, begun) && entry.IsDir() {
			names = append(names, name+"/")
		} else if strings.HasPrefix(name, begun) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return typed
	}
	shared := []rune(slices.Min(names))
	for !strings.HasPrefix(slices.Max(names), string(shared)) {
		shared = shared[:len(shared)-1]
	}
	return dir + string(shared)
}

// newBrowser walks the directories from the present one.
func newBrowser(a *Arcade) ui.View {
	dir := expandPath(".", a.lobby.Host.Home)
	v := &ui.List{Win: a.Window, Wide: true}
	v.Build = func() ui.Page {
		entries, err := os.ReadDir(dir)
		if err != nil {
			a.Fail(err)
		}
		enter := func(path string) func() { return func() { dir, v.Selected = path, 0; v.Refresh() } }
		folders, files := []ui.Row{{Columns: []string{"../"}, Act: enter(filepath.Dir(dir))}}, []ui.Row(nil)
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			switch info, err := os.Stat(path); {
			case err != nil || strings.HasPrefix(entry.Name(), "."):
			case info.IsDir():
				folders = append(folders, ui.Row{Columns: []string{text.Clean(entry.Name()) + "/"}, Tone: theme.Accent, Act: enter(path)})
			case info.Mode().IsRegular():
				files = append(files, ui.Row{Columns: []string{text.Clean(entry.Name())}, Act: func() { a.openFile(path, nil) }})
			}
		}
		whole := ui.Row{
			Key: "o", Columns: []string{a.Printer.Word("Open this folder")}, Tone: theme.Good, Act: func() { a.openFile(dir, nil) },
			Help: a.Printer.Word("All its puzzle files open as one collection."),
		}
		return ui.Page{Title: a.Printer.Word("Files"), Detail: dir}.With(slices.Concat(folders, []ui.Row{whole}, files))
	}
	return v
}
