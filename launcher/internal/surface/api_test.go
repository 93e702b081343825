package surface

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/arcade/arcade/"

// publicPackages finds the folders that others can import. Reading them here,
// and not through go list, lets the test cache see a change.
func publicPackages(t *testing.T) (paths []string) {
	for _, top := range []string{"games", "launcher", "storage"} {
		err := fs.WalkDir(os.DirFS("../../.."), top, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.Name() == "internal" || entry.Name() == "testdata":
				return fs.SkipDir
			case filepath.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go"):
				paths = append(paths, module+filepath.ToSlash(filepath.Dir(name)))
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

func TestAPIMatchesItsRecord(t *testing.T) {
	paths := publicPackages(t)
	list := exec.Command("go", append([]string{"list", "-export", "-f", "{{.Export}}"}, paths...)...)
	list.Stderr = os.Stderr
	listing, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	exports := strings.Split(string(listing), "\n")
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[slices.Index(paths, path)])
	})
	var lines []string
	for _, path := range paths {
		pkg, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range describe(pkg) {
			lines = append(lines, strings.TrimPrefix(path, module)+": "+line)
		}
	}
	check(t, "go.txt", lines)
}

func TestTheRecordTellsBreaksFromHarmlessChanges(t *testing.T) {
	linesOf := func(source string) []string {
		fset := token.NewFileSet()
		file, err := parser.ParseFile(fset, "", "package p;"+source, 0)
		if err != nil {
			t.Fatal(err)
		}
		pkg, err := new(types.Config).Check("p", fset, []*ast.File{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return describe(pkg)
	}
	for _, change := range []struct {
		before, after string
		breaks, adds  bool
	}{
		{"func F(a int) {}", "func F(b int) {}; func g() {}", false, false},
		{"type T struct{ A int }", "type T struct{ b, A int }", false, false},
		{"type T struct{ A int }", "type T struct{ A, B int }", false, true},
		{"type T int", "type T int; func (T) M() {}", false, true},
		{"var V int", "var v int", true, false},
		{"type T struct{ A int }", "type T struct{ A int; b []int }", true, false},
		{"type t int; func (t) M() {}; type T struct{ t }", "type T struct{}", true, false},
		{"func F([]int) {}", "func F(...int) {}", true, true},
		{"func F() {}", "func F() error { return nil }", true, true},
		{"func F[T any](T) {}", "func F[T comparable](T) {}", true, true},
		{"const (A = iota; B)", "const (B = iota; A)", true, true},
		{"type T struct{ A int }", "type T struct{ A int64 }", true, true},
		{"type T int; func (T) M() {}", "type T int; func (*T) M() {}", true, true},
		{"type I interface{ M() }", "type I interface{ M(); N() }", true, true},
		{"type I interface{ M() }", "type I interface{ M(); error }", true, true},
		{"type I interface{ M() }", "type I interface{ M(); n() }", true, true},
	} {
		before, after := linesOf(change.before), linesOf(change.after)
		if breaks, adds := len(without(before, after)) > 0, len(without(after, before)) > 0; breaks != change.breaks || adds != change.adds {
			t.Errorf("from %q to %q: breaks is %v and adds is %v", before, after, breaks, adds)
		}
	}
}
