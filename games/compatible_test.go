package games_test

import (
	"reflect"
	"testing"

	"github.com/arcade/arcade/games"
)

func TestWhatProgramsCompareStaysComparable(t *testing.T) {
	for _, value := range []any{games.Status{}, games.Move{}, games.Control{}, games.Figure{}, games.Cell{}} {
		if kind := reflect.TypeOf(value); !kind.Comparable() {
			t.Errorf("%v cannot be compared with ==", kind)
		}
	}
}

func TestAGameMayUseTheNamesOfLaterFlagsAndWords(t *testing.T) {
	for _, name := range []string{"versus", "seat", "date", "check", "share", "resign", "leaderboard"} {
		info := games.Info{
			ID: "old", Name: "Old", Options: []games.Option{{Name: name, Default: "false"}},
			Controls: []games.Control{{Name: name, Keys: "c", Move: name}},
		}
		if err := info.Validate(); err != nil {
			t.Error(err)
		}
	}
}

func TestFaultySeatsMeasuresAndDraftsAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*games.Info){
		"one seat":         func(info *games.Info) { info.Seats = []string{"Black"} },
		"twin seats":       func(info *games.Info) { info.Seats = []string{"Black", "Black"} },
		"a taken measure":  func(info *games.Info) { info.Measures = []games.Measure{{Name: "points"}} },
		"a measure twice":  func(info *games.Info) { info.Measures = []games.Measure{{Name: "moves"}, {Name: "moves"}} },
		"endless decimals": func(info *games.Info) { info.Measures = []games.Measure{{Name: "moves", Decimals: 99}} },
		"no such ranking":  func(info *games.Info) { info.RankBy = games.Score },
		"a level's too":    func(info *games.Info) { info.Levels = []games.Level{{Name: "easy", RankBy: "moves"}} },
		"an empty draft":   func(info *games.Info) { info.Controls[0].Move = "guess {draft}" },
	} {
		info := games.Info{ID: "x", Name: "X", Controls: []games.Control{{Name: "go", Keys: "g", Move: "go"}}}
		spoil(&info)
		if info.Validate() == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}

type limitedGame struct{ games.Curator }

func (limitedGame) Has(ability string) bool { return ability == "Proxy" }
func (limitedGame) Expect([]games.Move)     {}

func TestAProxyHasOnlyWhatItDeclares(t *testing.T) {
	_, declared := games.As[games.Proxy](limitedGame{})
	_, undeclared := games.As[games.Curator](limitedGame{})
	_, plain := games.As[games.Curator](struct{ games.Curator }{})
	if !declared || undeclared || !plain {
		t.Errorf("declared %v, undeclared %v, with no proxy %v", declared, undeclared, plain)
	}
}
