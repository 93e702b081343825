package grid

import (
	"slices"
	"strings"
	"testing"
)

func TestHousesAndPeersMatchTheirDefinitions(t *testing.T) {
	for house := range Houses {
		var want []int
		for i := range 9 {
			want = append(want, house.Cell(i))
			if houses := HousesOf(house.Cell(i)); !slices.Contains(houses[:], house) {
				t.Errorf("cell %d of house %d lies in %v", i, house, houses)
			}
		}
		if got := slices.Collect(house.Cells().All); !slices.Equal(got, want) {
			t.Errorf("house %d holds %v, want %v", house, got, want)
		}
	}
	for a := range Size {
		for b := range Size {
			want := a != b && (a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3)
			if Peers(a).Has(b) != want {
				t.Errorf("cells %d and %d: peers should be %v", a, b, want)
			}
		}
	}
}

func TestParse(t *testing.T) {
	text := "10" + strings.Repeat(".", 78) + "9"
	if g, ok := Parse(text); !ok || g.String() != strings.ReplaceAll(text, "0", ".") {
		t.Errorf("got %v, %v", g, ok)
	}
	for _, bad := range []string{"", text[1:], text + ".", "x" + text[1:]} {
		if _, ok := Parse(bad); ok {
			t.Errorf("%q was accepted", bad)
		}
	}
}
