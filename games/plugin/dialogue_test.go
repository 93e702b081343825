package plugin

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func manual(t testing.TB) string {
	page, err := os.ReadFile("../../docs/plugins.md")
	must(t, err)
	return string(page)
}

// A script plays the plug-in's part in the manual's dialogue, and holds the arcade to the other.
type script struct {
	*testing.T
	lines []string
	bytes.Buffer
}

func dialogue(t testing.TB) []string {
	_, rest, _ := strings.Cut(manual(t), "```dialogue\n")
	text, _, _ := strings.Cut(rest, "```")
	return slices.Collect(strings.Lines(text))
}

func (s *script) Write(request []byte) (int, error) {
	if len(s.lines) == 0 || "> "+string(request) != s.lines[0] {
		s.Fatalf("the arcade sends %s but the manual goes on with %q", request, s.lines)
	}
	s.WriteString(strings.TrimPrefix(s.lines[1], "< "))
	s.lines = s.lines[2:]
	return len(request), nil
}

func (s *script) Close() error { return nil }

func TestTheManualsDialogueIsWhatTheArcadeSays(t *testing.T) {
	var s *script
	client := Client{Strict: true, Run: func() (io.ReadWriteCloser, error) {
		s = &script{T: t, lines: dialogue(t)}
		return s, nil
	}}
	described, err := client.Describe()
	must(t, err)
	cups, err := client.Game(described)
	must(t, err)
	round, err := cups.Start(games.Options{"cups": "3"})
	must(t, err)
	dealer, _ := games.As[games.Dealer](round)
	deal, err := dealer.Deal(t.Context(), rand.New(rand.NewPCG(1, 0)))
	must(t, err)
	must(t, round.Play(deal))

	canvas := games.Canvas{Cursor: &games.Cell{}}
	round.Draw(&canvas)
	if grid := canvas.Grid; grid.Rows != 1 || grid.Cols != 3 || grid.Tile(games.Cell{Col: 1}).Role != games.Covered {
		t.Errorf("the cups are %+v", grid)
	}
	if err := round.Play("lift 7"); err == nil || err.Error() != "there is no such cup" {
		t.Errorf("the refusal is %v", err)
	}
	must(t, round.Play("lift 2"))
	canvas = games.Canvas{}
	round.Draw(&canvas)
	if pea := canvas.Grid.Tile(games.Cell{Col: 1}); pea.Text != "o" || pea.Ink != games.Green || canvas.Notice.String() != "Found it!" {
		t.Errorf("the pea is %+v, and the notice %v", pea, canvas.Notice)
	}

	again, err := cups.Start(games.Options{"cups": "3"})
	must(t, err)
	again.(games.Proxy).Expect([]games.Move{{Text: deal}, {Text: "lift 2"}})
	must(t, again.Play(deal))
	if again.Status().Phase != games.Playing {
		t.Errorf("after the deal, the status is %+v", again.Status())
	}
	must(t, again.Play("lift 2"))
	if again.Status() != (games.Status{Phase: games.Won, Points: 5}) || len(s.lines) > 0 {
		t.Errorf("the status is %+v, and the manual goes on with %q", again.Status(), s.lines)
	}
}

// messages holds one of each kind.
var messages = []any{
	request{}, description{}, started{}, played{}, picture{}, chosen{}, hinted{}, overlay{}, reviewed{}, autoplayed{},
	measured{}, summary{}, generated{}, recognized{}, explained{}, contents{}, prepared{}, identified{}, analyzed{}, sequence{}, marking{},
}

// wireTypes returns the types that messages are made of.
func wireTypes() map[reflect.Type]bool {
	seen := map[reflect.Type]bool{}
	var visit func(reflect.Type)
	visit = func(kind reflect.Type) {
		if seen[kind] {
			return
		}
		seen[kind] = true
		switch kind.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map:
			visit(kind.Elem())
		case reflect.Struct:
			for _, f := range fieldsOf(kind) {
				visit(kind.FieldByIndex(f.index).Type)
			}
		}
	}
	for _, message := range messages {
		visit(reflect.TypeOf(message))
	}
	return seen
}

func TestTheManualHasEveryName(t *testing.T) {
	code := strings.Join(regexp.MustCompile("`[^`]+`").FindAllString(strings.ReplaceAll(manual(t), "```", "`"), -1), " ")
	words := regexp.MustCompile(`\w+`).FindAllString(code, -1)
	names := slices.Collect(maps.Keys(abilities))
	for kind := range wireTypes() {
		names = append(names, constants[kind]...)
		if kind.Kind() == reflect.Struct && kind != spotType {
			for _, f := range fieldsOf(kind) {
				names = append(names, f.name)
			}
		}
	}
	for _, name := range names {
		if name != "" && !slices.Contains(words, name) {
			t.Errorf("docs/plugins.md does not mention %q", name)
		}
	}
}

// What the contract gains must reach the wire. Fields do so by themselves.
func TestTheWireHasTheWholeContract(t *testing.T) {
	files, err := filepath.Glob("../*.go")
	must(t, err)
	declared := map[string][]string{}
	for _, file := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		source, err := parser.ParseFile(token.NewFileSet(), file, nil, 0)
		must(t, err)
		ast.Inspect(source, func(node ast.Node) bool {
			if spec, ok := node.(*ast.TypeSpec); ok {
				checkAbility(t, spec)
			}
			if block, ok := node.(*ast.GenDecl); ok && block.Tok == token.CONST {
				if kind, typed := block.Specs[0].(*ast.ValueSpec).Type.(*ast.Ident); typed {
					for _, spec := range block.Specs {
						declared[kind.Name] = append(declared[kind.Name], snakeCase(spec.(*ast.ValueSpec).Names[0].Name))
					}
				}
			}
			return true
		})
	}
	for kind := range wireTypes() {
		named := slices.DeleteFunc(slices.Clone(constants[kind]), func(name string) bool { return name == "" })
		if !slices.Equal(named, declared[kind.Name()]) {
			t.Errorf("the constants of %v are %q, but the wire has %q", kind, declared[kind.Name()], named)
		}
	}
	if got, want := reflect.TypeFor[tileKey]().NumField(), reflect.TypeFor[games.Tile]().NumField(); got != want {
		t.Errorf("a tileKey has %d fields, and a Tile %d", got, want)
	}
}

func checkAbility(t *testing.T, spec *ast.TypeSpec) {
	name := spec.Name.Name
	if _, is := spec.Type.(*ast.InterfaceType); !is || name == "Game" || name == "State" || name == "Proxy" {
		return
	}
	for _, ability := range abilities {
		if ability.Name() == name && (reflect.TypeFor[*game]().Implements(ability) || reflect.TypeFor[*state]().Implements(ability)) {
			return
		}
	}
	t.Errorf("a plug-in cannot be a %s", name)
}
