package lobby

import (
	"testing"

	"github.com/arcade/arcade/games"
)

func TestAPickedDealSharesTheRecordsAndIsNotDealtAgain(t *testing.T) {
	h := newHome(t)
	l := h.open()
	pit := l.Games.ByID("pit")
	pit.Options = append(pit.Options, games.Option{Name: "deal", Default: "0", Max: 9, Picks: true})
	usual, picked := h.dealt(l.StartSeed(pit, nil, 1)), h.dealt(l.StartSeed(pit, games.Options{"deal": "3"}, 1))
	if pit.RecordKey(usual.Options, "") != pit.RecordKey(picked.Options, "") {
		t.Error("the pick splits the records")
	}
	if usual.Record.Puzzle == picked.Record.Puzzle {
		t.Error("the pick counts as the seed's own puzzle")
	}
	l.RememberChoice(pit, picked.Options)
	if next, offered := h.dealt(l.Again(picked, nil)).Options["deal"], l.LastOptions(pit)["deal"]; next != "0" || offered != "0" {
		t.Errorf("the next round has deal %s, and the menu offers %s", next, offered)
	}
}
