package screen

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

func TestAnUnknownNumberChangesNothing(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	before := p.picture()
	p.press("9")
	p.sees("There is no game 9")
	p.press("x")
	equal(t, p.picture(), before)
}

func TestMouseAloneStartsARoundAndTheChoiceIsRemembered(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.clickText("Sudoku")
	p.clickText("Hard")
	p.sees("Sudoku hard")
	p.press("q")
	p.sees("▸ 3 Sudoku")
	p.press("enter")
	p.sees("▸ 3 Hard")
	equal(t, p.stored(), "") // no move was made
}

func TestCustomForm(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.press("1 4 3 down 3 down 9 enter")
	p.sees("Rows ◂ 3", "Mines ◂ 9", "8")
	p.press("backspace enter")
	p.sees("must be a whole number")
	p.press("1 enter")
	options := p.playing().round.Options
	equal(t, options["rows"]+options["cols"]+options["mines"], "331")
}

func TestScoresFilterResumeAndReplay(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, toy{})
	p.press("7 1 space ! enter space q i")
	p.sees("Toy .*unfinished", `Toy .*won .*\+50`)
	p.press("o")
	if strings.Contains(p.picture(), "unfinished") {
		t.Errorf("the filter lets an unfinished round through:\n%s", p.picture())
	}
	p.press("enter")
	p.sees("Toy replay")
	p.press("q tab")
	p.sees("Toy .* 1 1 0.0")
	p.press("tab")
	p.sees("50 │─+.*█", "0 ╰", "Points so far")
	p.press("tab o o enter")
	equal(t, p.moves(), "poke 2 2")
}

func TestDailyAndPlayers(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, toy{})
	p.press("y 7 space q y 7")
	equal(t, p.moves(), "poke 2 2")
	p.press("! q")
	p.sees("1 of 7 done today · 1-day streak", "Points: 50")
	p.press("@ n")
	p.typeText("='中\u009b2J")
	p.sees(`Welcome, ='中\?2J`, "Points: 0", "0 of 7")
	p.press("@ 1")
	p.sees("Welcome, ada", "Points: 50")
}

func TestSettingsApplyAtOnceAndAreWritten(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, toy{})
	p.press(", down right right end enter enter z esc esc 7 1 space z")
	equal(t, p.moves(), "poke 2 2")
	p.sees("z poke")
	p.press("q , enter q")
	p.sees("积分：0", "扫雷")
	written, err := os.ReadFile(p.Settings.Path)
	equal(t, err, nil)
	equal(t, string(written), "theme = \"light\"\nlanguage = \"zh\"\n\n[games.toy.keys]\npoke = \"z click\"\n")
}

func TestPickerShowsProgressAndGoesOn(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	path := filepath.Join(t.TempDir(), "set.txt")
	levels := "; One\n#####\n#@$.#\n#####\n\n; Bad\n#####\n#@$ #\n#####\n\n; Three\n######\n#@ $.#\n######\n"
	equal(t, os.WriteFile(path, []byte(levels), 0o600), nil)
	p.press("f /")
	p.typeText(path)
	p.sees("Solved 0 of 3", "Broken 1", "▸ 1 One")
	p.press("enter right")
	p.outwait()
	p.press("enter")
	p.sees("Sokoban Three")
	p.press("q")
	p.sees("One .*solved", "Solved 1 of 3")
	p.press("2 enter")
	p.sees("puzzle 2: line")
	p.press("q q")
	p.sees("Recent: set.txt")
}

func TestPlayGoesOnWithANoticeWhenNothingCanBeSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.db")
	equal(t, os.WriteFile(path, []byte("my notes"), 0o600), nil)
	p := newPlayer(t, lobby.Choices{DB: path}, toy{})
	p.sees("Nothing is being saved")
	p.press("7 1 space !")
	p.sees("Nothing is being saved", "Total 50")
}

// Whatever is pressed, in any window, theme and language, no view panics, no
// line is the wrong width, and an ASCII theme draws nothing else.
func TestAnyInputInAnyWindow(t *testing.T) {
	names := strings.Fields("up down left right enter enter space space esc tab backtab home end pgup pgdn backspace shift-left " +
		"1 1 2 3 4 5 6 0 q ? p u ctrl-r t o g r n v : c y i , f e x +")
	rapid.Check(t, func(r *rapid.T) {
		lang := rapid.SampledFrom([]string{"en", "zh"}).Draw(r, "lang")
		p := newPlayer(t, lobby.Choices{Lang: lang, Theme: rapid.SampledFrom(theme.Names()).Draw(r, "theme")})
		if i := rapid.IntRange(0, len(p.Games)).Draw(r, "game"); i < len(p.Games) {
			p.begin(p.Games[i].ID, games.Options{}, 1)
		}
		for step := 0; step < 60 && !p.done; step++ {
			switch rapid.IntRange(0, 5).Draw(r, "kind") {
			case 0:
				p.resize(rapid.IntRange(1, 130).Draw(r, "w"), rapid.IntRange(1, 45).Draw(r, "h"))
			case 1:
				button := rapid.SampledFrom([]tcell.ButtonMask{leftButton, rightButton, middleButton, tcell.WheelDown}).Draw(r, "button")
				p.mouseAt(rapid.IntRange(0, p.frame.w-1).Draw(r, "x"), rapid.IntRange(0, p.frame.h-1).Draw(r, "y"), button, 0)
			default:
				p.press(rapid.SampledFrom(names).Draw(r, "key"))
			}
			for line := range strings.Lines(p.picture()) {
				line = strings.TrimSuffix(line, "\n")
				if text.Width(line) != p.frame.w || p.theme.ASCII && p.Printer.Lang() == "en" && !text.IsASCII(line) || strings.Contains(line, "crashed") {
					r.Fatalf("bad line %q:\n%s", line, p.picture())
				}
			}
		}
	})
}

func TestTheLastChoiceOutlastsTheRun(t *testing.T) {
	choices := lobby.Choices{DB: filepath.Join(t.TempDir(), "arcade.db")}
	newPlayer(t, choices).press("5 3")
	p := newPlayer(t, choices)
	p.sees("▸ 5 Nonogram")
	p.press("enter")
	p.sees("▸ 3 Large")
}

func TestRebindingNamesAClashAndLeavesTheMenusTheirArrows(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.push(newKeys(p.app, games.Info{}))
	p.press("enter f")
	p.sees(`f is also for: files \(all games\)`, `flag \(Minesweeper\)`)
	p.press("down up")
	p.sees("▸ Up f")
}

func TestANarrowMenuKeepsTheNames(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, toy{})
	p.press("7 1 space ! q")
	p.resize(30, 16)
	p.sees("Minesweeper", "Points: 50")
}

func TestTabCompletesAPath(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"关卡一.xsb", "关卡二.xsb"} {
		equal(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600), nil)
	}
	equal(t, completePath(dir+"/关"), dir+"/关卡")
	equal(t, completePath(dir+"/关卡二"), dir+"/关卡二.xsb")
	equal(t, completePath(dir+"/none"), dir+"/none")
	equal(t, completePath(dir), dir+"/")
}
