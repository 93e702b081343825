package builtin_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/arcade/arcade/"

func within(name, folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") }

// gameOf returns the folder of the game that a package belongs to, or "".
func gameOf(name string) string {
	rest, ok := strings.CutPrefix(name, "games/")
	id, _, _ := strings.Cut(rest, "/")
	if !ok || id == "builtin" || id == "gametest" || id == "plugin" || id == "internal" {
		return ""
	}
	return "games/" + id
}

// brokenRule returns the rule that forbids a file to import a package, or "".
func brokenRule(file, imported string) string {
	from, isTest := path.Dir(file), strings.HasSuffix(file, "_test.go")
	to, isOurs := strings.CutPrefix(imported, module)
	if !isOurs {
		to = ""
	}
	host, _, _ := strings.Cut(imported, "/")
	isThirdParty := !isOurs && strings.Contains(host, ".")
	switch {
	case within(imported, "github.com/gdamore/tcell") && from != internal+"screen/term":
		return "only screen/term imports tcell"
	case within(imported, "github.com/mattn/go-sqlite3") && from != "storage" && !isTest:
		return "only storage imports SQLite"
	case from == "games" && !isTest && (isOurs || isThirdParty) && to != "games/internal/codepage":
		return "the contract imports only the standard library and the one place that decodes text"
	case within(from, "games") && isOurs && !within(to, "games"):
		return "nothing under games imports storage or the launcher"
	case within(from, "games") && from != "games/builtin" && (to == "games/builtin" || gameOf(to) != "" && gameOf(to) != gameOf(from)):
		return "under games, only the list imports another game"
	case within(from, "storage") && isOurs && !within(to, "storage"):
		return "storage knows no game and no launcher"
	case within(from, "launcher") && !isTest && (to == "games/builtin" || gameOf(to) != ""):
		return "the launcher names no game"
	case !isTest:
		return brokenLayer(from, to)
	}
	return ""
}

// eachSource parses the files instead of building them, so that those for other systems count too.
func eachSource(t *testing.T, check func(file string, source *ast.File)) {
	root := os.DirFS("../..")
	for _, folder := range []string{"cmd", "games", "launcher", "storage"} {
		err := fs.WalkDir(root, folder, func(file string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.Name() == "testdata":
				return fs.SkipDir
			case path.Ext(file) != ".go":
				return nil
			}
			source, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", file), nil, parser.SkipObjectResolution)
			if err == nil {
				check(file, source)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	eachSource(t, func(file string, source *ast.File) {
		for _, spec := range source.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if rule := brokenRule(file, imported); rule != "" {
				t.Errorf("%s imports %s, but %s", file, imported, rule)
			}
		}
	})
}

func TestImportRulesCatchEachBreach(t *testing.T) {
	for _, breach := range [][2]string{
		{"games/game.go", "golang.org/x/text/width"},
		{"games/game.go", module + "games/internal/grid"},
		{"games/snake/draw.go", "github.com/gdamore/tcell/v2"},
		{"games/snake/rules_test.go", module + "storage"},
		{"games/snake/rules.go", module + "launcher"},
		{"games/snake/internal/bot/bot.go", module + "games/sudoku"},
		{"games/internal/grid/grid.go", module + "games/snake"},
		{"games/gametest/round.go", module + "games/builtin"},
		{"launcher/internal/plain/run.go", "github.com/gdamore/tcell/v2/terminfo"},
		{"launcher/internal/round/round.go", "github.com/mattn/go-sqlite3"},
		{"launcher/launcher.go", module + "games/builtin"},
		{"launcher/internal/screen/run.go", module + "games/snake"},
		{"launcher/internal/screen/ui/frame.go", "github.com/gdamore/tcell/v2"},
		{"launcher/internal/screen/ui/list.go", module + internal + "lobby"},
		{"launcher/internal/screen/board/grid.go", module + "storage"},
		{"launcher/internal/screen/play/view.go", module + internal + "screen/pages"},
		{"launcher/internal/plain/run.go", module + internal + "screen/ui"},
		{"launcher/internal/lobby/start.go", module + internal + "referee"},
		{"launcher/internal/text/text.go", module + internal + "round"},
		{"launcher/internal/host/host.go", module + internal + "settings"},
		{"storage/db.go", module + "games"},
	} {
		if brokenRule(breach[0], breach[1]) == "" {
			t.Errorf("%s may import %s", breach[0], breach[1])
		}
	}
}
