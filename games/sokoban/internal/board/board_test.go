package board

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func parse(t testing.TB, rows string) *Position {
	t.Helper()
	p, fault := Parse(strings.Split(rows, "|"))
	if fault != nil {
		t.Fatal(fault.Err)
	}
	return p
}

func TestFollow(t *testing.T) {
	const level = "#######|#@$ . #|# $$..#|#     #|#######"
	for steps, want := range map[string]string{
		"rr":   "RR",
		"D":    "d",
		"l":    "a wall is in the way",
		"dr":   "step 2 of 2 is blocked: two boxes are too heavy to push",
		"rrrr": "step 4 of 4 is blocked: the box is against a wall",
	} {
		p := parse(t, level)
		got, err := p.Follow(steps)
		if err != nil {
			got = err.Error()
			if start := parse(t, level); p.String() != start.String() || p.Astray() != start.Astray() {
				t.Errorf("%s was refused, yet left\n%s", steps, p)
			}
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", steps, got, want)
		}
	}
}

func TestFollowStopsAtTheWin(t *testing.T) {
	p := parse(t, "######|#@$. #|######")
	if steps, err := p.Follow("rr"); steps != "R" || err != nil || !p.Solved() {
		t.Errorf("got %q, %v\n%s", steps, err, p)
	}
}

func TestRewindUndoesAnyWalk(t *testing.T) {
	start := parse(t, "#######|#     #|# $*$ #|# .+  #|#     #|#######")
	rapid.Check(t, func(t *rapid.T) {
		p, taken := start.Clone(), ""
		for _, step := range rapid.StringMatching("[lurd]{0,60}").Draw(t, "steps") {
			steps, _ := p.Follow(string(step))
			taken += steps
			if astray := strings.Count(p.String(), "$"); p.Astray() != astray {
				t.Fatalf("Astray is %d in\n%s", p.Astray(), p)
			}
		}
		if p.Rewind(taken); p.String() != start.String() {
			t.Fatalf("rewinding %s left\n%s", taken, p)
		}
	})
}

func TestPathTo(t *testing.T) {
	p := parse(t, "########|#@$ # .#|#   ####|#####")
	if steps, _ := p.PathTo(p.Player + 2); steps != "drru" {
		t.Errorf("the way round the box is %q", steps)
	}
	for _, blocked := range []int{0, p.Player + 1, p.Player + 4} {
		if steps, ok := p.PathTo(blocked); ok {
			t.Errorf("reached cell %d by %q", blocked, steps)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for rows, want := range map[string]string{
		"#####|#@$.#|## ##":            "2 the wall has a gap",
		"#####|#@$.|#####":             "1 the wall has a gap",
		"######|#@$.#|#@###":           "2 the board has more than one player",
		"#####|# $.#|#####":            "0 the board has no player",
		"#####|#@$$#|#####":            "0 boxes and goals differ in number: 2 and 0",
		"###|#@#|###":                  "0 the board has no box",
		"#####|#@é.#|#####":            `1 "é" is not a character`,
		" |--":                         "0 the board is empty",
		strings.Repeat("#", MaxSide+1): "0 the board has 1 rows and 201 columns",
	} {
		_, fault := Parse(strings.Split(rows, "|"))
		if fault == nil || !strings.HasPrefix(fmt.Sprint(fault.Row, " ", fault.Err), want) {
			t.Errorf("%s: got %v, want %s", rows, fault, want)
		}
	}
}

func TestExpand(t *testing.T) {
	for text, want := range map[string]string{
		"3r4(ul)":                  "rrrulululul",
		"2(a2(bc))":                "abcbcabcbc",
		"#4 #":                     "#    #",
		"12#":                      "############",
		"9()":                      "",
		"21#":                      "the text comes to more than 20 characters",
		"99999999999999999999999#": "the text comes to more than 20 characters",
		"9(9(9(9(9#))))":           "the text comes to more than 20 characters",
		"0#":                       "a count repeats nothing",
		"(#3)":                     "a count repeats nothing",
		"#3":                       "a count repeats nothing",
		"(#":                       "the brackets do not match",
		"#)":                       "the brackets do not match",
		strings.Repeat("(", 40):    "brackets are nested more than 32 deep",
	} {
		got, err := Expand(text, 20)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}

func TestDeadBoxes(t *testing.T) {
	for name, test := range map[string]struct {
		rows string
		dead []int
	}{
		"in a corner":          {"#####|#$ @#|# . #|#####", []int{6}},
		"along a bare wall":    {"#####|# $ #|# .@#|#   #|#####", []int{7}},
		"along a goal's wall":  {"######|# $ .#|#@   #|######", nil},
		"a pair on a wall":     {"########|# $* .@#|#      #|########", []int{10}},
		"a pair in the open":   {"######|#@   #|# $$ #|# .. #|######", nil},
		"a square":             {"######|#@ ..#|# $$ #|# ** #|#    #|######", []int{14, 15}},
		"sealed off on a goal": {"#######|#@$.#*#|#######", nil},
		"sealed off astray":    {"########|#@$..#$#|########", []int{14}},
	} {
		p := parse(t, test.rows)
		if got := NewTraps(p.Level).DeadBoxes(p); !slices.Equal(got, test.dead) {
			t.Errorf("%s: got %v, want %v", name, got, test.dead)
		}
	}
}
