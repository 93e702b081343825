package ui_test

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

func TestNumbersPastNineReachTheirRows(t *testing.T) {
	for keys, want := range map[string]string{"1 0": "10", "1 enter": "1", "2": "2", "1 1": "11", "1 2": "", "1 down 3": "3", "N": "n"} {
		p := screentest.New(t, lobby.Choices{}, screentest.Toy{})
		var rows []ui.Row
		picked := ""
		for key := range strings.FieldsSeq("1 2 3 4 5 6 7 8 9 10 11 n") {
			rows = append(rows, ui.Row{Key: key, Columns: []string{"row"}, Act: func() { picked += key }})
		}
		p.Push(&ui.List{Win: p.Window, Build: func() ui.Page { return ui.Page{}.With(rows) }})
		p.Press(keys)
		if picked != want {
			t.Errorf("%s picks %q, want %q", keys, picked, want)
		}
	}
}
