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
				a.push(&promptView{a: a, title: p.Word("Files"), help: help, complete: completePath, accept: func(path string) (func(), error) {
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

// completePath adds what all the names that begin so have in common.
func completePath(typed string) string {
	dir, begun := filepath.Split(typed)
	entries, _ := os.ReadDir(expandPath(cmp.Or(dir, "."))) // a wrong directory completes to nothing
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
