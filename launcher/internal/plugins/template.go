package plugins

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/arcade/arcade/games"
)

//go:embed templates/python/*.py templates/golang/main.go
var templates embed.FS

// The languages that have a template.
const (
	Python = "python"
	Go     = "go"
)

// New writes a small game into a directory, and returns its ID, which is the
// directory's name. It overwrites nothing.
func (s *Shelf) New(dir, language string) (id string, _ error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	id = filepath.Base(absolute)
	if (games.Info{ID: id, Name: id, Controls: []games.Control{{Name: "any"}}}).Validate() != nil {
		return "", games.Errorf("%.24q cannot be a game's ID: name the directory in lower-case letters, digits and hyphens", id)
	}
	if s.Games.ByID(id) != nil {
		return "", errTaken(id)
	}
	title := strings.ToUpper(id[:1]) + strings.ReplaceAll(id[1:], "-", " ")
	rename := strings.NewReplacer(`"my-game"`, `"`+id+`"`, `"My game"`, `"`+title+`"`)
	template := func(name string) string {
		text, _ := templates.ReadFile("templates/" + name) // it is embedded
		return rename.Replace(string(text))
	}
	files := map[string]string{id: template("python/game.py"), "arcade_plugin.py": template("python/arcade_plugin.py")}
	if language == Go {
		files = map[string]string{"main.go": template("golang/main.go"), "go.mod": "module example.com/" + id + "\n\ngo 1.26.0\n"}
	}
	for name := range files {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return "", games.Errorf("%s exists already", filepath.Join(dir, name))
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	for name, text := range files {
		mode := fs.FileMode(0o666)
		if name == id {
			mode = 0o777
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), mode); err != nil {
			return "", err
		}
	}
	return id, nil
}
