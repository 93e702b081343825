package i18n_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const module = "github.com/arcade/arcade"

// A program is the type-checked source of the arcade's own packages.
type program struct {
	fset     *token.FileSet
	info     *types.Info
	packages map[string]*types.Package
	files    map[*ast.File]string // with the path of its package
	deps     map[string][]string
	compiled types.Importer
}

func newProgram(compiled func(*token.FileSet) types.Importer) *program {
	p := &program{
		fset: token.NewFileSet(), packages: map[string]*types.Package{}, files: map[*ast.File]string{}, deps: map[string][]string{},
		info: &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}},
	}
	p.compiled = compiled(p.fset)
	return p
}

// loadArcade reads the launcher and the games, as far as the binary holds them.
func loadArcade(t *testing.T) *program {
	list := exec.Command("go", "list", "-export", "-deps", "-json=ImportPath,Dir,GoFiles,Export,Deps", module+"/launcher", module+"/games/builtin")
	list.Stderr = os.Stderr
	listing, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	exports := map[string]string{}
	p := newProgram(func(fset *token.FileSet) types.Importer {
		return importer.ForCompiler(fset, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	})
	for entries := json.NewDecoder(bytes.NewReader(listing)); entries.More(); {
		var entry struct {
			ImportPath, Dir, Export string
			GoFiles, Deps           []string
		}
		if err := entries.Decode(&entry); err != nil {
			t.Fatal(err)
		}
		exports[entry.ImportPath], p.deps[entry.ImportPath] = entry.Export, entry.Deps
		// Package storage has no words for the player, and is partly C.
		if strings.HasPrefix(entry.ImportPath, module+"/launcher") || strings.HasPrefix(entry.ImportPath, module+"/games") {
			sources := map[string]any{}
			for _, name := range entry.GoFiles {
				sources[filepath.Join(entry.Dir, name)] = nil
			}
			p.add(t, entry.ImportPath, sources)
		}
	}
	return p
}

// add checks a package. A file's source is a string, or nil to read the file.
func (p *program) add(t *testing.T, path string, sources map[string]any) {
	var files []*ast.File
	for name, source := range sources {
		file, err := parser.ParseFile(p.fset, name, source, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files, p.files[file] = append(files, file), path
	}
	checked, err := (&types.Config{Importer: p}).Check(path, p.fset, files, p.info)
	if err != nil {
		t.Fatal(err)
	}
	p.packages[path] = checked
}

// Import implements [types.Importer].
func (p *program) Import(path string) (*types.Package, error) {
	if checked, ok := p.packages[path]; ok {
		return checked, nil
	}
	return p.compiled.Import(path)
}

// member returns a field or a method of a named type.
func (p *program) member(path, typeName, name string) types.Object {
	pkg := p.packages[path]
	member, _, _ := types.LookupFieldOrMethod(pkg.Scope().Lookup(typeName).Type(), true, pkg, name)
	return member
}

// packageAt returns the path of the package in which a position lies.
func (p *program) packageAt(pos token.Pos) string {
	for file, path := range p.files {
		if file.FileStart <= pos && pos <= file.FileEnd {
			return path
		}
	}
	return ""
}

func (p *program) place(pos token.Pos) string {
	at := p.fset.Position(pos)
	at.Filename = filepath.Join(strings.TrimPrefix(p.packageAt(pos), module+"/"), filepath.Base(at.Filename))
	return at.String()
}
