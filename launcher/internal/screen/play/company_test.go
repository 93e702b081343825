package play

import (
	"strings"
	"testing"
)

func TestARacesFieldKeepsToOneLineWithThePlayerOnIt(t *testing.T) {
	field, join := strings.Fields("ada bea cyd dan eve"), func(parts ...string) string { return strings.Join(parts, " ") }
	for _, c := range []struct {
		own, width int
		want       string
	}{{4, 19, "ada bea cyd dan eve"}, {4, 18, "ada bea cyd eve +1"}, {0, 14, "ada bea cyd +2"}, {3, 10, "ada dan +3"}, {3, 2, "dan +4"}} {
		if got := fitField(field, c.own, c.width, join); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
