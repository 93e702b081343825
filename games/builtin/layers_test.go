package builtin_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const internal = "launcher/internal/"

// floors lists the launcher's packages from the top down. Each imports only from
// lower floors. Those that are not named are helpers, and share the floor of "*".
var floors = [][]string{
	{"manual", "screen/screentest"},
	{"command"},
	{"serve", "screen", "plain"},
	{"screen/pages"},
	{"screen/play"},
	{"screen/board"},
	{"screen/ui"},
	{"screen/term"},
	{"referee", "together"},
	{"lobby"},
	{"report", "puzzles", "selfplay"},
	{"archive"},
	{"round", "hall"},
	{"*"},
}

func floorOf(name string) int {
	floor := slices.IndexFunc(floors, func(names []string) bool { return slices.Contains(names, name) })
	if floor < 0 {
		return len(floors) - 1
	}
	return floor
}

// brokenLayer is brokenRule within the launcher.
func brokenLayer(from, to string) string {
	from, inLauncher := strings.CutPrefix(from, internal)
	to, toLauncher := strings.CutPrefix(to, internal)
	ofPlay := to == "storage" || toLauncher && floorOf("screen/term") < floorOf(to) && floorOf(to) < floorOf("*")
	switch {
	case !inLauncher:
	case toLauncher && floorOf(to) < floorOf("*") && floorOf(to) <= floorOf(from):
		return "each floor of the launcher uses only those below it"
	case ofPlay && slices.Contains([]string{"screen/term", "screen/ui", "screen/board"}, from):
		return "drawing knows no round, no lobby and no database"
	case within(to, "screen") && (from == "plain" || from == "serve"):
		return "line mode and the server know no screen"
	case from == "host" && (toLauncher || to == "storage") && to != "charset":
		return "the host is the ground floor"
	}
	return ""
}

var surroundings = regexp.MustCompile(`^(os\.(Getenv|LookupEnv|Environ|ExpandEnv|Setenv|Unsetenv|Stdin|Stdout|Stderr|Hostname|User\w+Dir)` +
	`|time\.Local|(signal|xdg|user)\.[A-Z]\w*|fmt\.Print\w*|\w*\.Local\(\)|"/dev/tty")$`)

// surroundingsIn lists where a file reads or writes what belongs to the whole process.
func surroundingsIn(source *ast.File) (found []string) {
	spell := func(selector *ast.SelectorExpr) string {
		if owner, ok := selector.X.(*ast.Ident); ok {
			return owner.Name + "." + selector.Sel.Name
		}
		return "." + selector.Sel.Name
	}
	ast.Inspect(source, func(node ast.Node) bool {
		var use string
		switch node := node.(type) {
		case *ast.BasicLit:
			use = node.Value
		case *ast.SelectorExpr:
			use = spell(node)
		case *ast.CallExpr:
			if method, ok := node.Fun.(*ast.SelectorExpr); ok && len(node.Args) == 0 && method.Sel.Name == "Local" {
				use = spell(method) + "()"
			}
		}
		if surroundings.MatchString(use) {
			found = append(found, use)
		}
		return true
	})
	return found
}

func TestOnlyTheHostReadsTheSurroundings(t *testing.T) {
	// Tools, the kits and a plug-in's own process are no part of an arcade that runs.
	exempt := []string{internal + "host", "games/gametest", "games/internal/playtest", "games/plugin"}
	eachSource(t, func(file string, source *ast.File) {
		isTool := source.Name.Name == "main" && strings.Contains(file, "/internal/")
		if isTool || strings.HasSuffix(file, "_test.go") || slices.ContainsFunc(exempt, func(folder string) bool { return within(path.Dir(file), folder) }) {
			return
		}
		if found := surroundingsIn(source); len(found) > 0 {
			t.Errorf("%s uses %s: ask the host instead", file, found)
		}
	})
}

func TestEachUseOfTheSurroundingsIsFound(t *testing.T) {
	for code, want := range map[string]int{
		`os.Getenv("LANG")`: 1, `read(os.Stdin)`: 1, `signal.Notify(c)`: 1, `t.In(time.Local)`: 1, `r.Started.Local()`: 1,
		`os.Open("/dev/tty")`: 1, `a.Host.Local(t)`: 0, `os.Interrupt`: 0,
	} {
		source, err := parser.ParseFile(token.NewFileSet(), "", "package p; var _ = "+code, 0)
		if err != nil {
			t.Fatal(err)
		}
		if found := surroundingsIn(source); len(found) != want {
			t.Errorf("in %s: %q", code, found)
		}
	}
}
