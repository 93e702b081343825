package charset

import (
	"io"
	"strings"
	"testing"
)

func TestTextFollowsTheLocale(t *testing.T) {
	for _, c := range []struct {
		name, text, bytes, back string
		holds                   bool
	}{
		{"GBK", "雷💣", "\xc0\xd7?", "雷?", false},
		{"eucCN", "雷", "\xc0\xd7", "雷", true},
		{"gb18030", "雷💣", "\xc0\xd7\x94\x39\xd9\x37", "雷💣", true},
		{"ISO-8859-1", "é雷›", "\xe9??", "é??", false},
		{"KOI8-R", "ф", "\xc6", "ф", true},
		{"koi8r", "ф", "\xc6", "ф", true},
		{"eucJP", "雷", "\xcd\xeb", "雷", true},
		{"UTF-8", "雷", "雷", "雷", true},
		{"US-ASCII", "雷", "雷", "雷", false},
	} {
		set := Named(c.name)
		var out strings.Builder
		_, err := io.WriteString(set.Writer(&out), c.text)
		if err != nil || out.String() != c.bytes || set.Decode(c.bytes) != c.back || set.Holds(c.text) != c.holds {
			t.Errorf("%s: wrote %q (%v), read %q, holds %v", c.name, out.String(), err, set.Decode(c.bytes), set.Holds(c.text))
		}
	}
}
