package term

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/launcher/internal/charset"
)

// decode feeds each burst of bytes, with a pause after it.
func decode(set string, bursts ...string) (events []Event) {
	d := decoder{charset: charset.Named(set), emit: func(event Event) { events = append(events, event) }}
	for _, burst := range bursts {
		for _, b := range []byte(burst) {
			d.feed(b)
		}
		d.giveUp()
	}
	return events
}

// spell writes keys as their names, with whatever else is set.
func spell(events []Event) string {
	var words []string
	for _, event := range events {
		key := event.(Key)
		word := key.Name + []string{"", "(repeat)", "(release)"}[key.Motion]
		if key.Place != key.Name {
			word += "@" + key.Place
		}
		if key.Shift {
			word = "shift-" + word
		}
		if key.Pasted {
			word = "'" + word
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestKeys(t *testing.T) {
	// ^ stands for the byte ESC, and | for a pause.
	for input, want := range map[string]string{
		"a \r\n\t\x7f\b\x03\x1a\x00":  "a space enter enter tab backspace backspace ctrl-c ctrl-z",
		"^^|X|\x03":                   "esc esc X@x ctrl-c",
		"^]a^_b^Xc^Pd\x03":            "esc ] a esc _ b esc X@x c esc P@p d ctrl-c",
		"^^[A":                        "esc up",
		"^[|^O|^O!":                   "esc [ esc O@o esc O@o !",
		"^[1;\x03^[12|a":              "ctrl-c a",
		"^[A^OB^[1;2C^[d^[Z":          "up down shift-right shift-left backtab",
		"^[H^[4~^[5~^[6~^[3~^[2$a":    "home end pgup pgdn delete a",
		"^OP^[[B^[13~^[24~^[99~":      "f1 f2 f3 f12",
		"^Or^OM^Ok^[57401u^[57414u":   "2 enter + 2 enter",
		"^[57417u^[57441u":            "left",
		"AфЫ２？　α":                     "A@a ф@a Ы@s ２@2 ？@? space α@a",
		"^[1089;5u^[1089::99;5u":      "ctrl-c ctrl-c",
		"^[3649::99;5u^[122::121;5u":  "ctrl-c ctrl-z",
		"^[27;5;99~^[99;69u^[99;9u":   "ctrl-c ctrl-c",
		"^[91;5u^[104;5u^[109;5u":     "esc backspace enter",
		"^[27u^[97;3u^[9;2u^[13u":     "esc esc a shift-backtab enter",
		"^[97;1:2u^[97;1:3u^[1;1:3D":  "a(repeat) a(release) left(release)",
		"^[47:63;2;63u^[97;65u^[32u":  "? A@a space",
		"^[200~q\r^[201~q":            "'q 'enter q",
		"^[200~q|q":                   "'q q",
		"\xe9hh\xff\x80f\xe9\x9b\x03": "h h f ctrl-c",

		"^[" + strings.Repeat("1;", 999) + "Aa": "a",
	} {
		if got := spell(decode("", strings.Split(strings.ReplaceAll(input, "^", "\x1b"), "|")...)); got != want {
			t.Errorf("%.60q gives %q, want %q", input, got, want)
		}
	}
	if got := spell(decode("GBK", "\xc0\xd7\xa3\xb2\xffa")); got != "雷 ２@2 a" {
		t.Errorf("GBK gives %q", got)
	}
	if utf8.RuneCountInString(otherLayouts) != len(usLayout) {
		t.Error("the layouts are out of step")
	}
}

func TestTheMouseAndOtherReports(t *testing.T) {
	for input, want := range map[string][]Event{
		"^[M \"\"^[M#\"\"":         {Pointer{X: 1, Y: 1, Button: Left}, Pointer{X: 1, Y: 1, Gesture: Released, Button: Left}},
		"^[M\"\xc8\x00":            {Pointer{X: 167, Button: Right}},
		"^[<128;40;12M^[<128;4;1m": nil,
		"^[<35;4;1M^[<32;4;1M":     nil,
		"^[<64;1;1M^[<69;1;1M":     {Pointer{Gesture: Wheeled, DY: -1}, Pointer{Gesture: Wheeled, DX: 1}},
		"^[I^[O^[?31u":             {Focus{true}, Focus{false}, keyboardFlags(31)},
		"^[<0;1;1M^[<2;1;1M^[<32;2;1M^[<0;2;1m^[<2;2;1m": {
			Pointer{Button: Left}, Pointer{Button: Right},
			Pointer{X: 1, Gesture: Dragged, Button: Left | Right}, Pointer{X: 1, Gesture: Released, Button: Left | Right},
		},
	} {
		if got := decode("", strings.ReplaceAll(input, "^", "\x1b")); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v, want %+v", input, got, want)
		}
	}
}

func TestCtrlCArrivesAfterAnyInput(t *testing.T) {
	pieces := rapid.OneOf(
		rapid.SampledFrom([]string{"\x1b", csi, ss3, csi + "M", csi + "[", csi + "<", csi + "200~", "\x1b]", "\x1bP", "\x81\x30", ";", ":", "u", "~", "-1", strings.Repeat("9", 70)}),
		rapid.Map(rapid.SliceOfN(rapid.Byte(), 1, 4), func(b []byte) string { return string(b) }),
	)
	rapid.Check(t, func(t *rapid.T) {
		var last Event
		set := charset.Named(rapid.SampledFrom([]string{"UTF-8", "US-ASCII", "GB18030", "EUC-JP"}).Draw(t, "charset"))
		d := decoder{charset: set, emit: func(event Event) { last = event }}
		for _, b := range []byte(strings.Join(rapid.SliceOfN(pieces, 0, 40).Draw(t, "input"), "")) {
			d.feed(b)
			if len(d.pending) > longestSequence {
				t.Fatalf("%d bytes are buffered", len(d.pending))
			}
			if d.patience() > 0 && rapid.IntRange(0, 9).Draw(t, "pause") == 9 {
				d.giveUp()
			}
		}
		last = nil
		d.feed(3)
		if key, _ := last.(Key); key.Name != "ctrl-c" {
			t.Fatalf("Ctrl-C gave %+v", last)
		}
		d.giveUp()
		d.feed('q')
		if last != charKey('q') {
			t.Fatalf("after a pause, q gave %+v", last)
		}
	})
}
