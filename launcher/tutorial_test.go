package launcher_test

import (
	"encoding/json"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// These tests follow docs/adding-a-game.md, with the code and the commands
// taken from the page itself.

const gameFile = "lightsout/lightsout.go"

func TestTutorialCodeIsShortAndFormatted(t *testing.T) {
	files := tutorialFiles(t)
	for name, code := range files {
		if formatted, err := format.Source([]byte(code)); err != nil || string(formatted) != code {
			t.Errorf("%s is not as gofmt leaves it (error: %v)", name, err)
		}
	}
	for name, most := range map[string]int{gameFile: 99, "noughts/noughts.go": 99, "main.go": 10} {
		if lines := strings.Count(files[name], "\n"); lines == 0 || lines > most {
			t.Errorf("%s has %d lines, want 1 to %d", name, lines, most)
		}
	}
}

func TestTutorialInItsOwnModule(t *testing.T) {
	root, dir := checkout(t), t.TempDir()
	for name, code := range tutorialFiles(t) {
		write(t, filepath.Join(dir, name), code)
	}
	// A workspace reads the go.mod of every module in the graph, which a plain
	// build does not fetch. With those in the module cache, the rest is offline.
	if output, err := exec.CommandContext(t.Context(), "go", "mod", "graph").CombinedOutput(); err != nil {
		t.Skipf("the module cache is incomplete and cannot be filled: %v\n%s", err, output)
	}
	said := ""
	for line := range strings.Lines(tutorialBlocks(t, "sh", 2)[0]) {
		words := strings.Fields(line)
		if i := slices.Index(words, "../arcade"); i >= 0 {
			words[i] = root
		}
		said += run(t, dir, "", words...)
	}
	if !regexp.MustCompile(`ok\s+example.com/myarcade/lightsout`).MatchString(said) {
		t.Errorf("the game's test did not run:\n%s", said)
	}
	program := filepath.Join(dir, "myarcade")
	winLightsOut(t, program)

	var played struct{ Won int }
	decode(t, run(t, dir, "", program, "autoplay", "lightsout", "--games", "20", "--seed", "1", "--format", "json"), &played)
	if played.Won != 20 {
		t.Errorf("following the hints won %d games of 20", played.Won)
	}
	if help := run(t, dir, "", program, "scores", "--help"); !strings.Contains(help, "myarcade scores") || strings.Contains(help, " arcade ") {
		t.Errorf("the program does not go by its own name:\n%s", help)
	}
	playNoughts(t, dir)
	shareLightsOut(t, root, dir)
}

// shareLightsOut adds the module's plug-in to an arcade that lacks the game.
func shareLightsOut(t *testing.T, root, dir string) {
	t.Helper()
	installed := filepath.Join(dir, "installed")
	run(t, root, "", "go", "build", "-o", installed, "./cmd/arcade")
	for line := range strings.Lines(tutorialBlocks(t, "sh", 2)[1]) {
		words := strings.Fields(line)
		if words[0] == "arcade" {
			words[0] = installed
		}
		run(t, dir, "", words...)
	}
	deal := func(program string) []string {
		return solveLightsOut(t, run(t, dir, "", program, "play", "lightsout", "--level", "classic", "--seed", "1"))
	}
	if shared, own := deal(installed), deal(filepath.Join(dir, "myarcade")); !slices.Equal(shared, own) {
		t.Errorf("the plug-in's puzzle is solved by %q, and the program's own by %q", shared, own)
	}
}

// playNoughts adds the game for two to the module in dir, as the page says.
func playNoughts(t *testing.T, dir string) {
	t.Helper()
	files := tutorialFiles(t)
	imported := `"example.com/myarcade/lightsout"`
	write(t, filepath.Join(dir, "main.go"), strings.NewReplacer(
		"lightsout.New()", "lightsout.New(), noughts.New()",
		imported, imported+`; "example.com/myarcade/noughts"`).Replace(files["main.go"]))
	write(t, filepath.Join(dir, "noughts", "noughts_test.go"), strings.ReplaceAll(files["lightsout/lightsout_test.go"], "lightsout", "noughts"))
	run(t, dir, "", "go", "test", "./noughts")
	run(t, dir, "", "go", "build")

	program := filepath.Join(dir, "myarcade")
	run(t, dir, "1 1\n2 2\n1 2\n1 3\n3 1\n2 1\n2 3\n3 2\n3 3\n", program, "play", "noughts", "--versus", "ada")
	// A square that is taken is refused, so this ends the round whatever the computer does.
	run(t, dir, "1 1\n1 2\n1 3\n2 1\n2 2\n2 3\n3 1\n3 2\n3 3\n", program, "play", "noughts", "--seat", "2", "--seed", "1")
	var scores struct{ Rounds []struct{ Outcome string } }
	decode(t, run(t, dir, "", program, "scores", "noughts", "--format", "json"), &scores)
	if got := fmt.Sprint(scores.Rounds); !regexp.MustCompile(`^\[{(won|lost|drawn)} {drawn}\]$`).MatchString(got) {
		t.Errorf("the rounds ended %s, want any result and a draw", got)
	}
}

// An overlay stands in for the edits, which leaves the checkout as it is.
func TestTutorialInThisRepository(t *testing.T) {
	root, dir := checkout(t), t.TempDir()
	list := filepath.Join(root, "games", "builtin", "builtin.go")
	overlay := map[string]string{}
	for path, code := range map[string]string{
		filepath.Join(root, "games", gameFile): tutorialFiles(t)[gameFile],
		list:                                   patch(t, read(t, list), tutorialBlocks(t, "diff", 1)[0]),
	} {
		overlay[path] = filepath.Join(dir, filepath.Base(path))
		write(t, overlay[path], code)
	}
	encoded, err := json.Marshal(map[string]any{"Replace": overlay})
	if err != nil {
		t.Fatal(err)
	}
	overlayFile, program := filepath.Join(dir, "overlay.json"), filepath.Join(dir, "arcade.exe")
	write(t, overlayFile, string(encoded))
	run(t, root, "", "go", "build", "-overlay", overlayFile, "-o", program, "./cmd/arcade")
	winLightsOut(t, program)
}

// winLightsOut reads a board in line mode, wins it and looks for the points.
func winLightsOut(t *testing.T, program string) {
	t.Helper()
	dir := t.TempDir()
	if menu := run(t, dir, "q\n", program); !strings.Contains(menu, "Lights Out") || !strings.Contains(menu, "Minesweeper") {
		t.Errorf("the menu lacks a game:\n%s", menu)
	}
	shown := run(t, dir, "", program, "play", "lightsout", "--level", "classic", "--seed", "1")
	presses := solveLightsOut(t, shown)

	// Leaving after the first press shows that the round is saved and resumed.
	run(t, dir, presses[0], program, "play", "lightsout", "--level", "classic", "--seed", "1")
	ending := run(t, dir, strings.Join(presses[1:], ""), program, "play", "lightsout")

	var scores struct {
		Total  int
		Rounds []struct{ Game, Level, Outcome string }
	}
	decode(t, run(t, dir, "", program, "scores", "--format", "json"), &scores)
	if got, want := fmt.Sprint(scores), "{50 [{lightsout classic won}]}"; got != want {
		t.Errorf("the scores are %s, want %s, after:\n%s", got, want, ending)
	}
}

// solveLightsOut returns the lines that win a printed 5x5 board. It tries every
// way to press the top row; below it, each lit lamp forces the press under it.
func solveLightsOut(t *testing.T, shown string) []string {
	t.Helper()
	const size = 5
	rows := regexp.MustCompile(`(?m)^ *\d((?: +[O.]){5})$`).FindAllStringSubmatch(shown, -1)
	if len(rows) != size {
		t.Fatalf("there is no 5x5 board in:\n%s", shown)
	}
	for top := range 1 << size {
		var presses []string
		above, here := 0, top
		for row := range size {
			below := (above ^ here ^ here<<1 ^ here>>1) & (1<<size - 1)
			for col, lamp := range strings.Fields(rows[row][1]) {
				if lamp == "O" {
					below ^= 1 << col
				}
				if here>>col&1 == 1 {
					presses = append(presses, fmt.Sprintln(row+1, col+1))
				}
			}
			above, here = here, below
		}
		if here == 0 && len(presses) > 1 {
			return presses
		}
	}
	t.Fatalf("this board has no solution:\n%s", shown)
	return nil
}

func tutorial(t *testing.T) string { return read(t, "../docs/adding-a-game.md") }

// tutorialFiles returns each block of Go under the file name that introduces it.
func tutorialFiles(t *testing.T) map[string]string {
	t.Helper()
	page, files := tutorial(t), map[string]string{}
	for _, match := range regexp.MustCompile("(?s)`([\\w/]+\\.go)`:\n\n```go\n(.*?)```").FindAllStringSubmatch(page, -1) {
		files[match[1]] = match[2]
	}
	if blocks := strings.Count(page, "```go\n"); len(files) != blocks {
		t.Fatalf("only %d of the page's %d blocks of Go follow a file name", len(files), blocks)
	}
	return files
}

func tutorialBlocks(t *testing.T, language string, count int) []string {
	t.Helper()
	blocks := strings.Split(tutorial(t), "```"+language+"\n")[1:]
	if len(blocks) != count {
		t.Fatalf("the page has %d blocks of %s, want %d", len(blocks), language, count)
	}
	for i, rest := range blocks {
		blocks[i], _, _ = strings.Cut(rest, "```")
	}
	return blocks
}

// patch applies a diff whose hunks add lines after some context.
func patch(t *testing.T, code, diff string) string {
	t.Helper()
	for hunk := range strings.SplitSeq(diff, "@@\n") {
		var before, after string
		for line := range strings.Lines(hunk) {
			if after += line[1:]; line[0] != '+' {
				before += line[1:]
			}
		}
		if strings.Count(code, before) != 1 {
			t.Fatalf("the page's diff does not apply at %q", before)
		}
		code = strings.Replace(code, before, after, 1)
	}
	return code
}

// checkout returns the repository's root, for a test that builds against it.
func checkout(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("it builds a program")
	}
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(root, "games", gameFile)); err == nil {
		t.Skip("this checkout has followed the page, and has Lights Out already")
	}
	return root
}

// run runs a command offline, with the arcade's database and settings in dir.
func run(t *testing.T, dir, input string, words ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := exec.CommandContext(t.Context(), words[0], words[1:]...)
	command.Dir, command.Stdin, command.Stderr = dir, strings.NewReader(input), &complaints
	command.Env = append(command.Environ(), "GOPROXY=off", "GOWORK=", "GOFLAGS=-buildvcs=false", "ARCADE_LANG=en", "XDG_DATA_HOME="+dir,
		"ARCADE_DB="+filepath.Join(dir, "arcade.db"), "ARCADE_CONFIG="+filepath.Join(dir, "settings.toml"))
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", strings.Join(words, " "), err, output, &complaints)
	}
	return string(output)
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func decode(t *testing.T, text string, into any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), into); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
}
