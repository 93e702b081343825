package pages_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

func TestAnUnknownNumberChangesNothing(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	before := p.Picture()
	p.Press("9")
	p.Sees("There is no game 9")
	p.Press("left")
	equal(t, p.Picture(), before)
}

func TestMouseAloneStartsARoundAndTheChoiceIsRemembered(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.ClickText("Sudoku")
	p.ClickText("Hard")
	p.Sees("Sudoku hard")
	p.Press("q")
	p.Sees("▸ 3 Sudoku")
	p.Press("enter")
	p.Sees("▸ 3 Hard")
	equal(t, p.Stored(), "") // no move was made
}

func TestCustomForm(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Press("1 4 3 down 3 down 9 enter")
	p.Sees("Rows ◂ 3", "Mines ◂ 9", "8")
	p.Press("backspace enter")
	p.Sees("must be a whole number")
	p.Press("1 enter")
	options := p.Playing().Round().Options
	equal(t, options["rows"]+options["cols"]+options["mines"], "331")
}

func TestScoresFilterResumeAndReplay(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	p.Press("7 1 space ! enter space q i")
	p.Sees("Toy .*unfinished", `Toy .*won .*\+50`)
	p.Press("o")
	if strings.Contains(p.Picture(), "unfinished") {
		t.Errorf("the filter lets an unfinished round through:\n%s", p.Picture())
	}
	p.Press("enter")
	p.Sees("Toy replay")
	p.Press("q tab")
	p.Sees("Toy .* 1 1 0.0")
	p.Press("tab")
	p.Sees("50 │─+.*█", "0 ╰", "Points so far")
	p.Press("tab o o enter")
	equal(t, p.Moves(), "poke 2 2")
}

func TestDailyAndPlayers(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	p.Press("y 7 space q y 7")
	equal(t, p.Moves(), "poke 2 2")
	p.Press("! q")
	p.Sees("1 of 7 done today · 1-day streak", "Points: 50")
	p.Press("@ n")
	p.TypeText("='中\u009b2J")
	p.Sees(`Welcome, ='中\?2J`, "Points: 0", "0 of 7")
	p.Press("@ 1")
	p.Sees("Welcome, ada", "Points: 50")
}

func TestSettingsApplyAtOnceAndAreWritten(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	p.Press(", down right right end enter enter z esc esc 7 1 space z")
	equal(t, p.Moves(), "poke 2 2")
	p.Sees("z poke")
	p.Press("q , enter q")
	p.Sees("积分：0", "扫雷")
	written, err := os.ReadFile(p.Settings.Path)
	equal(t, err, nil)
	equal(t, string(written), "theme = \"light\"\nlanguage = \"zh\"\n\n[games.toy.keys]\npoke = \"z click\"\n")
}

func TestPickerShowsProgressAndGoesOn(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	path := filepath.Join(t.TempDir(), "set.txt")
	levels := "; One\n#####\n#@$.#\n#####\n\n; Bad\n#####\n#@$ #\n#####\n\n; Three\n######\n#@$ .#\n######\n"
	equal(t, os.WriteFile(path, []byte(levels), 0o600), nil)
	p.Press("f /")
	p.TypeText(path)
	p.Sees("Solved 0 of 3", "Broken 1", "▸ 1 One")
	p.Press("enter right")
	time.Sleep(400 * time.Millisecond) // until a key for the board counts as a command
	p.Press("enter")
	p.Sees("Sokoban Three")
	p.Press("q")
	p.Sees("One .*solved", "Solved 1 of 3")
	p.Press("2 enter")
	p.Sees("puzzle 2: line")
	p.Press("q q")
	p.Sees("Recent: set.txt")
}

func TestTimeSpentOnAPreviewCounts(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	path := filepath.Join(t.TempDir(), "set.xsb")
	equal(t, os.WriteFile(path, []byte("#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n"), 0o600), nil)
	p.Press("f /")
	p.TypeText(path)
	time.Sleep(time.Second)
	p.Press("q /")
	p.TypeText(path)
	time.Sleep(time.Second)
	p.Press("down up enter")
	if elapsed := p.Playing().Round().Elapsed(); elapsed < 2*time.Second {
		t.Errorf("the clock reads %v", elapsed)
	}
}

func TestPlayGoesOnWithANoticeWhenNothingCanBeSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.db")
	equal(t, os.WriteFile(path, []byte("my notes"), 0o600), nil)
	p := newPlayer(t, lobby.Choices{DB: path}, screentest.Toy{})
	p.Sees("Nothing is being saved")
	p.Press("7 1 space !")
	p.Sees("Nothing is being saved", "Total 50")
}

// Whatever is pressed, in any window, theme and language, no view panics, no
// line is the wrong width, and an ASCII theme draws nothing else.
func TestAnyInputInAnyWindow(t *testing.T) {
	names := strings.Fields("up down left right enter enter space space esc tab backtab home end pgup pgdn backspace shift-left " +
		"1 1 2 3 4 5 6 0 q ? p u ctrl-r t o g r n v : c y i , f e x + # # / m [ ] G")
	rapid.Check(t, func(r *rapid.T) {
		lang := rapid.SampledFrom([]string{"en", "zh"}).Draw(r, "lang")
		p := newPlayer(t, lobby.Choices{Lang: lang, Theme: rapid.SampledFrom(theme.Names()).Draw(r, "theme")}, builtin.Games()[6:]...)
		if i := rapid.IntRange(0, len(p.Lobby.Games)).Draw(r, "game"); i < len(p.Lobby.Games) {
			p.Begin(p.Lobby.Games[i].ID, games.Options{}, 1)
		}
		for step := 0; step < 60 && !p.Done; step++ {
			switch rapid.IntRange(0, 6).Draw(r, "kind") {
			case 0:
				p.Resize(rapid.IntRange(1, 130).Draw(r, "w"), rapid.IntRange(1, 45).Draw(r, "h"))
			case 1:
				button := rapid.SampledFrom([]term.Button{term.Left, term.Right, term.Middle}).Draw(r, "button")
				p.MouseAt(rapid.IntRange(0, p.Frame.W-1).Draw(r, "x"), rapid.IntRange(0, p.Frame.H-1).Draw(r, "y"), button, 0)
			case 2:
				p.Wheel(0, 0, 1)
			default:
				p.Press(rapid.SampledFrom(names).Draw(r, "key"))
			}
			for line := range strings.Lines(p.Picture()) {
				line = strings.TrimSuffix(line, "\n")
				if text.Width(line) != p.Frame.W || p.Theme.ASCII && p.Printer.Lang() == "en" && !text.IsASCII(line) || strings.Contains(line, "crashed") {
					r.Fatalf("bad line %q:\n%s", line, p.Picture())
				}
			}
		}
	})
}

func TestTheLastChoiceOutlastsTheRun(t *testing.T) {
	choices := lobby.Choices{DB: filepath.Join(t.TempDir(), "arcade.db")}
	newPlayer(t, choices).Press("5 3")
	p := newPlayer(t, choices)
	p.Sees("▸ 5 Nonogram")
	p.Press("enter")
	p.Sees("▸ 3 Large")
}

func TestRebindingNamesAClashAndLeavesTheMenusTheirArrows(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Press(", end up up up up up up enter") // the keys of all games
	p.Press("enter f")
	p.Sees(`f is also for: files \(all games\)`, `flag \(Minesweeper\)`)
	p.Press("down up")
	p.Sees("▸ Up f")
}

func TestANarrowMenuKeepsTheNames(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	p.Press("7 1 space ! q")
	p.Resize(30, 16)
	p.Sees("Minesweeper", "Points: 50")
}

func TestTheMenuTurnsOverAtMidnight(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	now := time.Date(2026, 3, 1, 23, 59, 0, 0, time.UTC)
	p.Lobby.Host.Clock = func() time.Time { return now }
	p.Press("y 7 ! q")
	p.Sees("1 of 7 done today")
	if wait := time.Until(p.Due()); wait <= 0 || wait > time.Minute {
		t.Fatalf("the menu sleeps for %v", wait)
	}
	now = now.Add(time.Minute)
	p.Wake()
	p.Settle()
	p.Sees("0 of 7 done today")
}
