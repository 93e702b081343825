package minesweeper

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/minesweeper/internal/formats"
)

func moveList(moves []games.Move) string {
	var texts []string
	for _, move := range moves {
		texts = append(texts, move.Text)
	}
	return strings.Join(texts, ",")
}

func TestEveryReplayFormatGivesTheSameGame(t *testing.T) {
	for name, data := range sampleReplays() {
		t.Run(name, func(t *testing.T) {
			checkAnalysis(t, data, sampleAnalysis)
			record := readOne(t, data)
			if got, want := moveList(record.Moves), "open 1 4,deal ak,flag 1 1,chord 1 2,miss left,open 3 1"; got != want {
				t.Errorf("got %s, want %s", got, want)
			}
			if at := record.Moves[3].At; at != 1500*time.Millisecond {
				t.Errorf("the chord is at %v, want 1.5s", at)
			}
			if strings.Contains(fmt.Sprint(record), secret) {
				t.Errorf("the record holds a device id or a token: %v", record)
			}
		})
	}
}

func TestCutReplayIsNeverMisread(t *testing.T) {
	for name, data := range sampleReplays() {
		if name == "RAWVF" {
			continue // it has no end mark, so a cut one is an unfinished game
		}
		want := moveList(readOne(t, data).Moves)
		for n := 1; n < len(data); n++ {
			for record, err := range (game{}).Read(games.NewFile(data[:n])) {
				if err == nil && moveList(record.Moves) != want {
					t.Errorf("%s cut to %d bytes reads as %s", name, n, moveList(record.Moves))
				}
			}
		}
	}
}

func TestMouseEventsBecomeMoves(t *testing.T) {
	actions := map[string]formats.Action{
		"lc": formats.LeftDown, "lr": formats.LeftUp, "rc": formats.RightDown, "rr": formats.RightUp,
		"mc": formats.MiddleDown, "mr": formats.MiddleUp, "pf": formats.EarlyFlag, "cc": formats.BothDown,
		"l": formats.LeftToggle, "r": formats.RightToggle, "m": formats.MiddleToggle,
		"sc": formats.ShiftLeftDown, "mt": formats.SwitchQuestionMarks,
	}
	// Each event is a name and a column of the board "*..*.", whose second cell is open.
	for _, test := range []struct {
		name, events, want string
		leftChords         bool
	}{
		{name: "the release decides the cell", events: "lc1 lr3", want: "open 1 3"},
		{name: "a release with no press", events: "lr3 rr3", want: ""},
		{name: "a click on a number", events: "lc2 lr2", want: "tap 1 2"},
		{name: "SuperClick", events: "lc2 lr2", want: "open 1 2", leftChords: true},
		{name: "Shift", events: "sc2 lr2 lc3 lr3", want: "chord 1 2,open 1 3"},
		{name: "a flag that slides into a chord", events: "rc1 lc2 lr2 rr2", want: "flag 1 1,chord 1 2"},
		{name: "an idle right press is half a chord", events: "rc2 mr2 lc2 rr2 lr2", want: "chord 1 2,chord 1 2"},
		{name: "left first", events: "lc1 rc1 rr2 lr3", want: "chord 1 2"},
		{name: "off the board", events: "rc9 rr9 lc9 lr9 mr9 rc9 lc9 lr9", want: "miss right,miss left"},
		{name: "question marks", events: "rc1 rc1 mt0 rc1 rc1 rc1", want: "flag 1 1,unflag 1 1,flag 1 1,question 1 1,unflag 1 1"},
		{name: "an early flag", events: "pf1 pf1", want: "flag 1 1"},
		{name: "both at once", events: "cc2 lr2 rr2", want: "chord 1 2"},
		{name: "toggles", events: "r1 r1 m2 m2 l5 l5", want: "flag 1 1,chord 1 2,open 1 5"},
		{name: "nothing after a loss", events: "lc1 lr1 lc3 lr3", want: "open 1 1"},
	} {
		t.Run(test.name, func(t *testing.T) {
			replay := &formats.Replay{LeftChords: test.leftChords}
			for event := range strings.FieldsSeq(test.events) {
				last := len(event) - 1
				replay.Events = append(replay.Events, formats.Event{Action: actions[event[:last]], Cell: games.Cell{Col: int(event[last]) - '1'}})
			}
			m, err := replayEvents(roundOn(t, "*..*.", "open 1 2"), replay)
			if err != nil {
				t.Fatal(err)
			}
			if got := strings.TrimSuffix(moveList(m.moves), ",wait"); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestReplayClock(t *testing.T) {
	const board = "Width: 3\nHeight: 1\nSquareSize: 10\nBoard:\n0*0\n"
	checkAnalysis(t, []byte(board+"-2.5 rc (15 5)\n-2.4 rr (15 5)\n-0.1 lc (5 5)\n0.00 lr (5 5)\n0,29 lc (-3 5)\n0.3 lr (-3 5)\n1.001 mv (1 1)"),
		object{"outcome": "unfinished", "seconds": 1.001, "left": 2, "right": 1, "mines": 1})
	checkAnalysis(t, []byte(board+"4 lc (15 5)\n5 lr (15 5)\n5 boom"),
		object{"outcome": "lost", "seconds": 0, "no_guess": false, "bbbv_per_second": nil})
}

func TestNamesInAnyCodePage(t *testing.T) {
	for raw, want := range map[string]string{
		"Ada": "Ada", "Zoë 王": "Zoë 王", nameInGBK: "张伟", "\xcd\xf5": "王", "Tom\xcd\xf5": "Tom王", "Li " + nameInGBK: "Li 张伟",
		"J\xfcrgen": "Jürgen", "Concei\xe7\xe3o": "Conceição", "Jos\xe9": "José", "\xc9mile": "Émile", "O\xb4Neil": "O´Neil",
		"a\x1b[2Jb": "a [2Jb",
	} {
		data := strings.Replace(string(sampleRAWVF()), nameInGBK, raw, 1)
		if got := readOne(t, []byte(data)).Author; got != want {
			t.Errorf("%q reads as %q, want %q", raw, got, want)
		}
	}
}
