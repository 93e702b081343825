package puzzles

import (
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

func TestAFolderOpensAsOneCollection(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"map10.xsb": smallLevel, "Map2.xsb": smallLevel + "\n####\n#@$#\n####\n", "map.xsb": "; Attic\n" + smallLevel, "map 1.xsb": smallLevel,
		"more/01.txt": smallBoard, "notes.txt": "Enjoy!", ".hidden": "x", ".git/config": "x",
	} {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c, err := Open(builtinGames(t), nil, dir, "play")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for i := range c.Puzzles {
		names = append(names, c.Name(i))
	}
	if want := []string{"Attic", "map 1.xsb", "Map2.xsb #1", "Map2.xsb #2", "map10.xsb", "01.txt", "notes.txt"}; !slices.Equal(names, want) {
		t.Fatalf("got %q, want %q", names, want)
	}
	for number, want := range map[int]string{4: "Map2.xsb: puzzle 2: line 5", 7: "notes.txt: no game knows"} {
		if _, err := c.Pick(number); err == nil || !strings.HasPrefix(err.Error(), filepath.Join(dir, want)) {
			t.Errorf("puzzle %d: %v, want %s", number, err, want)
		}
	}
}

// endless yields its move for ever.
type endless struct {
	outsider
	move string
}

func (e endless) Read(games.File) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) {
		record := games.Record{Moves: []games.Move{{Text: e.move}}}
		for yield(record, nil) {
		}
	}
}

func TestACollectionHasLimits(t *testing.T) {
	for size, want := range map[int]string{1: "more puzzles than the limit of 200000", 1000: "unpack to more than the limit of 64 MiB"} {
		all, err := registry.New(endless{move: strings.Repeat("a", size)})
		if err != nil {
			t.Fatal(err)
		}
		_, err = Opener{Games: all, Stdin: strings.NewReader("drift")}.Open(nil, "-", "play")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
