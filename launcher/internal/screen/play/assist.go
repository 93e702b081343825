package play

import (
	"cmp"
	"context"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A question waits for yes or no. Repeating the key that raised it is a yes.
type question struct {
	text    string
	action  keymap.Action
	yes, no func()
}

func (v *View) ask(q *question) {
	v.question = q
	v.setClock()
}

func (v *View) answer(k ui.Key) {
	q := v.question
	v.question, v.tickAt = nil, time.Now().Add(grace)
	v.setClock()
	switch {
	case k.Name == "y" || k.Name == "Y" || k.Name == "enter" || q.action != "" && v.keys.Action(k.Name) == q.action:
		q.yes()
	case q.no != nil:
		q.no()
	}
}

// atAPrice runs do, once the player has agreed if it makes the round practice.
func (v *View) atAPrice(costs bool, action keymap.Action, do func()) {
	if !costs {
		do()
		return
	}
	text := v.Printer.Word("This makes the round practice: no points and no record. Go on?")
	if v.round.Status().Phase.Over() || v.round.Record.Points > 0 {
		text = v.Printer.Word("The result stays on record, and what follows is practice: no points. Go on?")
	}
	v.ask(&question{text: text, action: action, yes: do})
}

// assist carries out the actions that take moves back or give help.
func (v *View) assist(action keymap.Action) {
	r := v.round
	rewind := func(possible bool, do func() error) {
		v.atAPrice(possible && r.UndoCosts(), action, func() {
			v.change(func() error {
				err := do()
				v.held = v.realTime() && (v.held || err == nil)
				return err
			})
		})
	}
	help := func(possible bool, missing error, do func()) {
		switch {
		case !possible:
			v.win.Fail(missing)
		case v.over():
			v.win.Fail(games.Errorf("the round is over"))
		default:
			v.atAPrice(r.HelpCosts(), action, func() {
				if v.change(r.TakeHelp); !v.closed {
					do()
				}
			})
		}
	}
	switch {
	case action == keymap.Undo:
		rewind(r.CanUndo(), r.Undo)
	case action == keymap.Redo:
		rewind(false, r.Redo)
	case action == keymap.Retry:
		rewind(r.CanRetry(), r.Retry)
	case action == keymap.Hint && len(v.hinted) > 0:
		v.playHint(v.hinted)
	case action == keymap.Hint:
		help(r.CanHint(), games.Errorf("this game has no hints"), v.askHint)
	case action == keymap.Odds && v.showOdds:
		v.showOdds, v.Odds = false, games.Odds{}
		v.stopThinking()
	case action == keymap.Odds:
		help(r.CanShowOdds(), games.Errorf("this game has no odds to show"), func() { v.showOdds = true; v.askOdds() })
	case action == keymap.Autoplay:
		help(r.CanAutoplay(), games.Errorf("this game cannot play itself"), func() {
			v.pilot, v.held = &pilot{pace: pilotPace, stepAt: time.Now()}, false
			v.setClock()
		})
	}
}

// think runs one of the game's solvers, and hands on its answer unless it failed.
func think[T any](v *View, solve func(context.Context) (T, error), use func(T)) {
	if !v.stopThinking() {
		return
	}
	v.win.StartJob(&v.thinking, func(ctx context.Context) func() {
		answer, err := solve(ctx)
		return func() {
			if err != nil {
				v.showOdds, v.pilot = false, nil
				v.proceed(err)
				return
			}
			use(answer)
		}
	})
}

func (v *View) askHint() {
	v.held = v.realTime()
	v.setClock()
	think(v, v.round.Hint, func(hint games.Hint) {
		v.advice, v.hinted, v.Marks = ui.Line{Text: v.Printer.Text(hint.Reason), Tone: theme.Plain}, hint.Moves, hint.Marks
		if at, ok := hintCell(v.game.Info, hint); ok {
			v.MoveCursor(at)
		}
	})
}

// hintCell returns where a hint says to act: at its first move, or else at its
// first target in reading order.
func hintCell(info games.Info, hint games.Hint) (at games.Cell, found bool) {
	if len(hint.Moves) > 0 {
		if at, found = cellOf(info, hint.Moves[0]); found {
			return at, true
		}
	}
	for cell, mark := range hint.Marks {
		if mark >= games.Target && (!found || cmp.Or(cell.Row-at.Row, cell.Col-at.Col) < 0) {
			at, found = cell, true
		}
	}
	return at, found
}

func (v *View) playHint(moves []string) {
	for _, move := range moves {
		if v.closed || v.round.Status().Phase != games.Playing {
			return
		}
		v.moveAt(move)
	}
}

func (v *View) askOdds() {
	think(v, v.round.Odds, func(odds games.Odds) { v.Odds = odds })
}

// A pilot plays the round by itself, slowly enough to watch.
type pilot struct {
	pace   time.Duration
	stepAt time.Time
	moves  []string
}

const pilotPace = 120 * time.Millisecond

func (v *View) piloting() bool { return v.pilot != nil && v.thinking == nil && v.dealing == nil }

func (v *View) steer() {
	p := v.pilot
	p.stepAt = time.Now().Add(p.pace)
	if len(p.moves) > 0 {
		v.pilotMove()
		return
	}
	think(v, v.round.Autoplay, func(moves []string) {
		if !v.realTime() {
			p.moves = moves
			v.pilotMove()
			return
		}
		if v.playHint(moves); !v.closed && v.round.Status().Phase == games.Playing {
			v.change(v.round.Tick)
		}
	})
}

func (v *View) pilotMove() {
	p := v.pilot
	move := p.moves[0]
	p.moves = p.moves[1:]
	v.moveAt(move)
}

func (v *View) pilotKey(action keymap.Action) {
	switch action {
	case keymap.Faster:
		v.pilot.pace = max(v.pilot.pace/2, pilotPace/32)
	case keymap.Slower:
		v.pilot.pace = min(v.pilot.pace*2, pilotPace*16)
	default:
		v.pilot, v.held = nil, v.realTime()
		if v.setClock(); v.stopThinking() && action == keymap.Back {
			v.win.Pop()
		}
	}
}
