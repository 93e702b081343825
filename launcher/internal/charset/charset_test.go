package charset

import (
	"io"
	"strings"
	"testing"
)

func TestTextFollowsTheLocale(t *testing.T) {
	for _, c := range []struct{ locale, text, bytes, back string }{
		{"zh_CN.GBK", "雷💣", "\xc0\xd7?", "雷?"},
		{"zh_CN.gb18030", "雷💣", "\xc0\xd7\x94\x39\xd9\x37", "雷💣"},
		{"de_DE.ISO-8859-1", "é雷", "\xe9?", "é?"},
		{"zh_CN.UTF-8", "雷", "雷", "雷"},
		{"C", "雷", "雷", "雷"},
	} {
		t.Setenv("LC_ALL", c.locale)
		var out strings.Builder
		if _, err := io.WriteString(Writer(&out), c.text); err != nil || out.String() != c.bytes || Decode(c.bytes) != c.back {
			t.Errorf("%s: wrote %q (%v), read %q", c.locale, out.String(), err, Decode(c.bytes))
		}
	}
}
