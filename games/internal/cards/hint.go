package cards

import (
	"context"

	"github.com/arcade/arcade/games"
)

// Hint implements [games.Hinter]. It works on a copy of the table from which
// the unseen cards are wiped, so it cannot use them.
func (r *Round) Hint(ctx context.Context) (games.Hint, error) {
	if r.phase != games.Playing {
		return games.Hint{Reason: games.Textf("There is nothing to move.")}, ctx.Err()
	}
	known := r.table.visible()
	turns, err := r.hints.Follow(ctx, known, known.lookAhead)
	if len(turns) == 0 {
		return games.Hint{Reason: games.Textf("No move that gains anything is in sight. Undo, or start a new game.")}, err
	}
	return Advise(turns), err
}

// Advise returns the hint for the first turn of a plan.
func Advise(plan []Turn) games.Hint {
	turn := plan[0]
	t := turn.Before
	hint := games.Hint{Moves: []string{t.Spell(turn.Move)}}
	if turn.isDraw() {
		hint.Reason = whyDraw(plan)
		hint.Marks = map[games.Cell]games.Mark{t.place(t.stockIndex()): games.Target}
		return hint
	}
	hint.Reason = games.Textf("%v: %v.", turn.action(), why(plan))
	hint.Marks = map[games.Cell]games.Mark{t.place(turn.From): games.Target, t.place(turn.To): games.Related}
	return hint
}

func (turn Turn) card() Card { return turn.Before.Piles[turn.From].Last(turn.Count)[0] }

func (turn Turn) action() games.Text {
	card, to := turn.card().Name(), turn.Before.Piles[turn.To]
	switch to.Kind {
	case Home:
		return games.Textf("Send the %v home", card)
	case Cell:
		return games.Textf("Put the %v in a cell", card)
	}
	return games.Textf("Move the %v to column %d", card, to.Number+1)
}

func whyDraw(plan []Turn) games.Text {
	for _, turn := range plan {
		if !turn.isDraw() {
			return games.Textf("Draw on to the %v, which has a place.", turn.card().Name())
		}
	}
	if plan[0].Before.hasNews() {
		return games.Textf("Draw: no move in sight gains anything, and new cards may.")
	}
	return games.Textf("Draw: the stock holds a card that can go home.")
}

// why says what the first turn gains, or else what later gain it prepares.
func why(plan []Turn) games.Text {
	for i, turn := range plan {
		gain, gains := turn.gain()
		switch {
		case i == 0 && gain.Format == sendsHome:
			return games.Textf("it is the next of its suit")
		case gains && i == 0:
			return games.Textf("that %v", gain)
		case gains && i == 1:
			return games.Textf("the next move %v", gain)
		case gains:
			return games.Textf("%d moves later, another %v", i, gain)
		}
	}
	if plan[len(plan)-1].isDraw() {
		return games.Textf("every column needs a card before you draw")
	}
	return games.Textf("that puts the columns in better order")
}

const sendsHome = "sends the %v home"

// gain says what a turn achieves by itself, if anything.
func (turn Turn) gain() (games.Text, bool) {
	if turn.isDraw() {
		return games.Text{}, false
	}
	before, after := turn.Before, turn.After
	from, to := &before.Piles[turn.From], &before.Piles[turn.To]
	if after.Piles[turn.From].Unseen < from.Unseen {
		return games.Textf("turns up a card in column %d", from.Number+1), true
	}
	if to.Kind == Home {
		return games.Textf(sendsHome, turn.card().Name()), true
	}
	for i, home := range after.Homes() {
		switch had := len(before.Homes()[i].Cards); {
		case len(home.Cards) == had+King:
			return games.Textf("completes a run"), true
		case len(home.Cards) > had:
			return games.Textf("lets the %v go home", home.Cards[had].Name()), true
		}
	}
	switch {
	case from.Kind == Waste:
		return games.Textf("brings a card from the waste into play"), true
	case Vacant(after.Columns()) > Vacant(before.Columns()):
		return games.Textf("empties column %d", from.Number+1), true
	case from.Kind == Cell:
		return games.Textf("frees a cell"), true
	case to.Kind == Column && !to.Empty() && to.Top().Suit() == turn.card().Suit() && after.Run(&after.Piles[turn.To]) > before.Run(from):
		return games.Textf("makes a run of %d in one suit", after.Run(&after.Piles[turn.To])), true
	}
	return games.Text{}, false
}
