package round

import (
	"fmt"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/toys"
)

func TestPointsRules(t *testing.T) {
	one := games.Options{"size": "1"}
	win := []string{"step 1 1", "step 1 2", "step 1 3"}
	tests := []struct {
		name    string
		game    games.Game
		options games.Options
		rounds  [][]string // all of one seed
		want    []string
	}{
		{"a win pays", toys.Pit{}, nil, [][]string{win}, []string{"won 30"}},
		{"a loss is stored", toys.Pit{}, nil, [][]string{{"step 1 1", "step 3 3"}}, []string{"lost 0"}},
		{"no move, no round", toys.Lamps{}, nil, [][]string{{"help"}}, nil},
		{"only the first attempt pays where something is hidden", toys.Pit{}, nil,
			[][]string{{"step 1 1"}, win}, []string{"unfinished 0", "won 0 practice"}},
		{"only the first win pays where nothing is", toys.Lamps{}, one,
			[][]string{{"switch 1 1"}, {"switch 1 1"}}, []string{"won 10", "won 0 practice"}},
		{"help makes practice", toys.Lamps{}, one, [][]string{{"help", "switch 1 1"}}, []string{"won 0 practice"}},
		{"help after the end adds no row", toys.Pit{}, nil, [][]string{append(win[:3:3], "help")}, []string{"won 30"}},
		{"undo makes practice where something is hidden", toys.Pit{}, nil,
			[][]string{{"step 1 1", "step 2 2", "undo", "step 1 2", "step 1 3"}}, []string{"won 0 practice"}},
		{"undoing a loss leaves it on record", toys.Pit{}, nil,
			[][]string{{"step 1 1", "step 3 3", "undo", "step 1 2", "step 1 3"}}, []string{"lost 0", "won 0 practice"}},
		{"retry after a loss is practice", toys.Pit{}, nil,
			[][]string{{"step 1 1", "step 3 3", "retry", "step 1 2", "step 1 3"}}, []string{"lost 0", "won 0 practice"}},
		{"undoing a win takes nothing back", toys.Lamps{}, one,
			[][]string{{"switch 1 1", "undo", "switch 1 1"}}, []string{"won 10", "won 0 practice"}},
		{"a real-time game pays when lost", toys.Drift{}, nil, [][]string{{"paddle", "tick", "tick", "jump"}}, []string{"lost 2"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			d := newDesk(t)
			for _, actions := range test.rounds {
				play(t, d.start(t, test.game, 1, test.options), actions...)
			}
			d.wantRows(t, test.want...)
		})
	}
}

func TestUndoAndRetryAreFreeWhereNothingIsHidden(t *testing.T) {
	d := newDesk(t)
	r := d.start(t, toys.Lamps{}, 1, games.Options{"size": "3"})
	play(t, r, "switch 1 1", "undo", "redo", "retry")
	if r.UndoCosts() {
		t.Error("undo is said to cost")
	}
	for r.Status().Phase == games.Playing {
		moves, err := r.Autoplay(t.Context())
		must(t, err)
		play(t, r, moves...)
	}
	d.wantRows(t, "won 90")
}

func TestGoingOnAfterAWin(t *testing.T) {
	for name, test := range map[string]struct {
		after []string
		grows bool
		rows  int
	}{
		"and stopping":    {[]string{"more", "roll"}, false, 1},
		"and losing":      {[]string{"more", "roll", "fold"}, true, 1},
		"and taking help": {[]string{"more", "help", "roll", "fold"}, false, 2},
		"and undoing":     {[]string{"more", "roll", "undo", "fold"}, false, 2},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			r := d.start(t, toys.Dice{}, 1, nil)
			play(t, r, "roll", "roll", "roll")
			points := r.Record.Points
			play(t, r, test.after...)
			if test.grows {
				points = r.Status().Score
			}
			want := []string{fmt.Sprint("won ", points), "won 0 practice"}
			d.wantRows(t, want[:test.rows]...)
		})
	}
}

// openDice pays for a loss although it hides nothing, so no claim in the database guards it.
type openDice struct{ toys.Dice }

func (openDice) Info() games.Info {
	info := toys.Dice{}.Info()
	info.Hidden = false
	return info
}

func TestALossThatPaidCannotBeUndoneToPayAgain(t *testing.T) {
	d := newDesk(t)
	r := d.start(t, openDice{}, 1, nil)
	play(t, r, "fold")
	points := r.Record.Points
	play(t, r, "undo", "fold")
	d.wantRows(t, fmt.Sprint("lost ", points), "lost 0 practice")
}
