package turning

import (
	"slices"
	"strings"
	"testing"
)

func TestTheEightWays(t *testing.T) {
	got := strings.ReplaceAll(strings.Join(slices.Sorted(slices.Values(Ways([]string{"abc", "def"}))), " "), "\n", "/")
	if want := "abc/def ad/be/cf cba/fed cf/be/ad da/eb/fc def/abc fc/eb/da fed/cba"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
