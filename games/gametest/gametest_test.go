package gametest

import (
	"strings"
	"testing"
	"time"
)

var (
	// patient is for faults that have nothing to do with time, on a busy machine.
	patient = limits{hang: time.Minute, prompt: time.Minute, optional: time.Minute}
	quick   = limits{hang: 2 * time.Second, prompt: 50 * time.Millisecond, optional: 200 * time.Millisecond}
)

func TestSoundGamePasses(t *testing.T) {
	if err := Check(&toy{}); err != nil {
		t.Fatal(err)
	}
}

func TestSlowDealAtTheEndOfARangeIsSkipped(t *testing.T) {
	if err := Check(&toy{fault: "endless deal at the most"}); err != nil {
		t.Fatal(err)
	}
}

func wantCaught(t *testing.T, limits limits, reports map[string]string) {
	for fault, want := range reports {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			game := &toy{fault: fault, release: make(chan struct{})}
			defer close(game.release)
			if _, err := inspect(game, limits); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v\nwant a report with %q", err, want)
			}
		})
	}
}

func TestPlantedFaultsAreCaught(t *testing.T) {
	wantCaught(t, patient, map[string]string{
		"bad ID":           `Info: ID "Toy"`,
		"changing Info":    "Info differs",
		"lost placeholder": `zh translation of "press lamp %d"`,
		"dead control":     "no control ever made a move",

		"level refused":      "Start refuses: no room\n\twith level hard --cols=20",
		"daily refused":      "Start refuses: no room\n\twith the daily",
		"panic at the least": "Start panics: planted\n\twith custom --cols=1 ",
		"panic at a choice":  "--style=fancy",
		"mute refusal":       "not one line that gives the reason",
		"nil state":          "neither a state nor an error",
		"options changed":    "Start changes the options",

		"own chance":               "the same moves give another state",
		"shared board":             "changes the tile",
		"refusal counts":           "changes the Status",
		"refusal counts in secret": "left a trace",
		"drawing counts":           "left a trace",
		"panic on an empty move":   `Play("") panics`,
		"panic on row 0":           `Play("press 0 `,
		"tick refused":             "Play refuses a tick",
		"false encore":             "Play refuses its Encore",
		"negative points":          "Status is out of range",

		"no Dealer":             "is no Dealer",
		"unseeded deal":         "Deal does not repeat by seed",
		"half a deal on cancel": "instead of the context's error",
		"deal fails":            "Deal fails: no luck",
		"deal moves":            "Deal changes the Status",
		"own deal refused":      "Play refuses its own deal",
		"deal out of turn":      "outside the Dealing phase",
		"endless dealing":       "still Dealing",
		"panic on a short deal": "panics: planted",

		"illegal hint":        `Play refuses a move from Hint, "press 9 9"`,
		"illegal autoplay":    "Play refuses a move from Autoplay",
		"hint moves":          "Hint changes the Status",
		"mark astray":         "off the board",
		"review moves":        "Review changes",
		"odds without ASCII":  `no ASCII form: it shows "½"`,
		"division by no time": `"Pace" has the value "+Inf"`,

		"no ASCII":                   `no ASCII form: it shows "●"`,
		"no tiles":                   "no Tile function",
		"unknown colour":             "does not exist",
		"focus astray":               "the Focus",
		"escape code":                "the Panel holds a control character",
		"missing argument":           "the Notice has arguments that do not suit",
		"panic in a corner":          "Draw with the cursor at 1 6",
		"panic in a mode":            `mode "zoom" panics`,
		"panic without a cursor":     "Draw panics",
		"panic in a clue":            "Draw panics: planted\n\twith level hard",
		"panic on the largest board": "--cols=1000 --rows=1000",

		"unseeded Generate":         "Generate does not repeat by seed",
		"no newline":                "does not end in a newline",
		"not recognized":            "Recognize does not know",
		"unreadable":                "Read refuses what Generate prints",
		"puzzle skipped":            "finds 1 puzzles where Generate printed 2",
		"misread":                   "Play refuses a move from Read",
		"Read goes on":              "Read panics",
		"panic on an empty file":    `reading the file "" panics`,
		"Prepare invents an option": "Prepare fails",
		"no JSON":                   "Analyze fails",
	})
}

func TestPlantedDelaysAreCaught(t *testing.T) {
	wantCaught(t, quick, map[string]string{
		"hang on a long move": "does not return",
		"slow deaf deal":      "Deal does not stop on cancel",
		"slow deaf hint":      "Hint does not stop on cancel",
		"endless deaf deal":   "Deal, even when cancelled, does not return",
		"endless deal":        "Deal takes more than",
	})
}

func TestPlaceholders(t *testing.T) {
	for _, c := range []struct {
		english, translated string
		same                bool
	}{
		{"%d of %d", "%[2]d 中的 %[1]d", true},
		{"%.1f%% of %s", "%[2]s 的 %.1[1]f%%", true},
		{"%q is %v", "“%s”是%s", true},
		{"a 4 in 10% of moves", "10%的概率", true},
		{"%d of %d", "%d", false},
		{"%d in %s", "%s 中 %d", false},
		{"%d", "%d %d", false},
		{"%d", "%[2]d", false},
		{"%d%%", "%d%", false},
		{"none", "%d", false},
	} {
		if got := samePlaceholders(c.english, c.translated); got != c.same {
			t.Errorf("samePlaceholders(%q, %q) = %v", c.english, c.translated, got)
		}
	}
}
