package round

import (
	"testing"

	"github.com/arcade/arcade/games"
)

func TestTidy(t *testing.T) {
	for _, line := range []string{"flag 3 4", "FLAG 3,4", "  flag\t3 ,  4\r", "ｆｌａｇ　３，４", "\ufeffflag 3、4", "flag\u00a03 4"} {
		if got := Tidy(line); got != "flag 3 4" {
			t.Errorf("Tidy(%q) = %q", line, got)
		}
	}
}

func TestTyped(t *testing.T) {
	info := games.Info{Controls: []games.Control{
		{Move: "left"},
		{Move: "note {row} {col} {key}", Mode: "notes"},
		{Move: "set {row} {col} {key}"},
		{Move: "erase {row} {col}"},
		{Move: "paint {from} {row} {col}"},
	}}
	for line, want := range map[string]string{
		"": "", "left": "left", "3 x": "3 x", "erase 1 2": "erase 1 2",
		"1 2 3": "set 1 2 3", "1 2": "set 1 2", "-1 2 3": "set -1 2 3", "1 2 3 4": "set 1 2 3 4", "1": "set 1",
	} {
		if got := Typed(info, line); got != want {
			t.Errorf("Typed(%q) = %q, want %q", line, got, want)
		}
	}
	if got := NumberCount(info); got != 3 {
		t.Errorf("NumberCount = %v", got)
	}
	if got := Typed(games.Info{}, "3 4"); got != "3 4" {
		t.Errorf("with no controls, Typed = %q", got)
	}
}

func TestNumbersAreNotLetters(t *testing.T) {
	for keys, want := range map[string]string{"a-z": "1", "1-9": "type 1"} {
		info := games.Info{Controls: []games.Control{{Keys: keys, Move: "type {key}"}}}
		if got := Typed(info, "1"); got != want {
			t.Errorf("with the keys %s, 1 means %q, want %q", keys, got, want)
		}
	}
}
