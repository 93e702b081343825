package lobby

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
)

func TestChoicesBeatSettingsBeatDefaults(t *testing.T) {
	h := newHome(t)
	want := func(l *Lobby, want string) {
		t.Helper()
		if got := l.Player + " " + l.Printer.Lang() + " " + l.Theme; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	want(h.open(), "ada en auto")
	h.write("settings.toml", "player = 'bob'\nlanguage = 'zh_CN'\ntheme = 'Colour-blind'\n")
	l := h.open()
	want(l, "bob zh colorblind")
	h.must(l.Choose(Choices{Player: " 李 ", Lang: "EN", Theme: "light"}))
	want(l, "李 en light")
	if _, err := os.Stat(h.path("arcade.db")); err == nil {
		t.Error("the database was opened before it was needed")
	}
	h.wantError(l.Choose(Choices{Lang: "fr"}), "en or zh")
	h.wantError(l.Choose(Choices{Theme: "pink"}), "no theme")
	h.wantError(l.Choose(Choices{Player: strings.Repeat("x", 101)}), "1 to 100")
}

func TestEachFaultySettingNamesItsLine(t *testing.T) {
	h := newHome(t)
	lines := [][2]string{
		{`language = "auto"`}, {`theme = "pink"`, "no theme"}, {`quiet = "loud"`, "true or false"}, {`colour = 3`, "no setting"},
		{`[keys]`}, {`undo = ["z", "f2"]`}, {`hint = "ctrl-c"`, "not a key"}, {`dance = "d"`, "no setting"},
		{`[games.lamps]`}, {`glow = true`}, {`size = 3`, "no setting"}, {`keys.switch = "x"`}, {`keys.smash = "y"`, "no setting"},
		{`[games.chess]`}, {`glow = true`, `no game "chess"`},
	}
	var content strings.Builder
	for _, line := range lines {
		content.WriteString(line[0] + "\n")
	}
	h.write("settings.toml", content.String())
	l := h.open()
	for i, line := range lines {
		got := ""
		for _, fault := range l.Settings.Faults {
			if strings.Contains(fault.Error(), fmt.Sprintf("line %d:", i+1)) {
				got += fault.Error()
			}
		}
		if (got == "") != (line[1] == "") || !strings.Contains(got, line[1]) {
			t.Errorf("%s: fault %q, want %q", line[0], got, line[1])
		}
	}
	if r := h.dealt(l.Start(l.Games.ByID("lamps"), nil)); r.Options["glow"] != "true" {
		t.Errorf("the preference is lost: %v", r.Options)
	}
}

func TestTheLastChoiceIsRememberedForEachPlayer(t *testing.T) {
	h := newHome(t)
	l := h.open()
	pit := l.Games.ByID("pit")
	l.RememberChoice(pit, games.Options{"rows": "7"})
	if l.LastGame() != pit || l.LastOptions(pit)["rows"] != "7" {
		t.Errorf("it recalls %v", l.LastOptions(pit))
	}
	l.RememberChoice(pit, games.Options{"gone": "1"})
	if got := l.LastOptions(pit)["rows"]; got != "3" {
		t.Errorf("options of another release give %s rows", got)
	}
	h.must(l.Choose(Choices{Player: "bob"}))
	if l.LastGame() != nil {
		t.Error("another player has a last game")
	}
}
