package host

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/launcher/internal/charset"
	"github.com/arcade/arcade/launcher/internal/i18n"
)

func TestTheLocaleFollowsGettext(t *testing.T) {
	for _, c := range []struct {
		env       Env
		languages []string
		utf8      bool
	}{
		{nil, nil, true},
		{Env{"LANG": "zh_CN.GBK"}, []string{"zh_CN.GBK"}, false},
		{Env{"LANG": "zh_CN.GBK", "LC_ALL": "en_US.utf8@x"}, []string{"en_US.utf8@x"}, true},
		{Env{"LANG": "en_US", "LANGUAGE": "fr:zh"}, []string{"fr", "zh", "en_US"}, true},
		{Env{"LANG": "C", "LANGUAGE": "zh"}, nil, false},
		{Env{"LANG": "C", "LC_MESSAGES": "zh_CN", "LC_CTYPE": "C.UTF-8"}, []string{"zh_CN"}, true},
	} {
		if got := c.env.Languages(); !slices.Equal(got, c.languages) || c.env.Charset().IsUTF8() != c.utf8 {
			t.Errorf("%v: %q, UTF-8 %v", c.env, got, c.env.Charset().IsUTF8())
		}
	}
}

func TestLocale(t *testing.T) {
	for settings, want := range map[string]string{
		"":                                     "en UTF-8",
		"LANG=zh_CN.UTF-8":                     "zh UTF-8",
		"LANG=zh_CN.gbk":                       "zh GBK",
		"LANG=zh_TW.utf8@stroke":               "zh UTF-8",
		"LANG=de_DE.ISO-8859-15@euro":          "en ISO-8859-15",
		"LANG=zh_CN.UTF-8 LC_ALL=C":            "en US-ASCII",
		"LANG=C LANGUAGE=zh":                   "en US-ASCII",
		"LANG=fr_FR.UTF-8 LANGUAGE=fr:zh:en":   "zh UTF-8",
		"LC_MESSAGES=zh_CN LC_CTYPE=zh_CN.GBK": "zh GBK",
	} {
		env := Env{}
		for setting := range strings.FieldsSeq(settings) {
			name, value, _ := strings.Cut(setting, "=")
			env[name] = value
		}
		language, set, _ := strings.Cut(want, " ")
		if got := i18n.First(env.Languages()); got != language || !reflect.DeepEqual(env.Charset(), charset.Named(set)) {
			t.Errorf("%s gives %s %v, want %s", settings, got, env.Charset(), want)
		}
	}
}

func TestTimeIsInTheHostsZone(t *testing.T) {
	h := Host{Zone: time.FixedZone("", 8*3600), Clock: func() time.Time { return time.Date(2026, 1, 1, 20, 0, 0, 0, time.UTC) }}
	if got := h.Now().Format(time.DateTime); got != "2026-01-02 04:00:00" {
		t.Error(got)
	}
}
