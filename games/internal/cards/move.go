package cards

import "github.com/arcade/arcade/games"

// A Move takes cards from one of a table's Piles to another.
type Move struct{ From, To, Count int }

// DrawMove is the move that takes from the stock.
func DrawMove() Move { return Move{} }

func (m Move) isDraw() bool { return m.Count == 0 }

// Play makes a move and all that follows by itself, or says why it cannot.
func (t *Table) Play(move Move) error {
	if err := t.playAlone(move); err != nil {
		return err
	}
	t.settle()
	return nil
}

// after returns the table after a typed move, before anything follows by itself.
func (t *Table) after(text string) (*Table, error) {
	move, err := t.parse(text)
	if err != nil {
		return nil, err
	}
	t = t.Clone()
	return t, t.playAlone(move)
}

func (t *Table) playAlone(move Move) error {
	refusal := Allowed
	if !move.isDraw() {
		refusal = t.check(move)
	}
	if refusal == Allowed {
		refusal = t.makeAlone(move)
	}
	if refusal != Allowed {
		return &games.Error{Reason: games.Text{Format: string(refusal)}}
	}
	return nil
}

// check judges a move that is no draw.
func (t *Table) check(move Move) Refusal {
	from := &t.Piles[move.From]
	switch {
	case from.Empty():
		return "there is no card there"
	case from.Kind == Home && !t.rules.TakeBack:
		return "a card that is home stays there"
	case move.Count > t.Run(from):
		return "those cards do not move together"
	}
	return t.checkTarget(move)
}

// checkTarget judges a move whose cards can be lifted.
func (t *Table) checkTarget(move Move) Refusal {
	run, to := t.Piles[move.From].Last(move.Count), &t.Piles[move.To]
	switch {
	case move.From == move.To:
		return "the card is there already"
	case to.Kind == Column:
		return t.rules.OnColumn(t, run, to)
	case to.Kind == Home:
		return t.rules.OnHome(t, run, to)
	case to.Kind != Cell:
		return "no card can be put there"
	case !to.Empty() || len(run) > 1:
		return "a cell holds one card"
	}
	return Allowed
}

// make plays a move that is known to be legal, and all that follows by itself.
func (t *Table) make(move Move) {
	t.makeAlone(move)
	t.settle()
}

// makeAlone plays a draw, which may be refused, or a move that has been checked.
func (t *Table) makeAlone(move Move) Refusal {
	if !move.isDraw() {
		t.carry(move)
	} else if refusal := t.rules.Draw(t); refusal != Allowed {
		return refusal
	}
	t.Moves++
	t.earn(t.rules.Scoring.Move)
	return Allowed
}

// settle makes the moves that make themselves.
func (t *Table) settle() {
	for t.rules.Automatic != nil {
		next, found := t.rules.Automatic(t)
		if !found {
			break
		}
		t.carry(next)
	}
}

// carry moves the cards and keeps the score.
func (t *Table) carry(move Move) {
	from, to, scoring := &t.Piles[move.From], &t.Piles[move.To], &t.rules.Scoring
	unseen := from.Unseen
	to.Put(from.Take(move.Count)...)
	if from.Unseen < unseen {
		t.earn(scoring.Turn)
	}
	switch {
	case to.Kind == Home:
		t.earn(scoring.Home)
		t.takenBack &^= 1 << to.Top()
	case from.Kind == Home:
		t.earn(scoring.TakeBack)
		t.takenBack |= 1 << to.Top()
	case from.Kind == Waste:
		t.earn(scoring.Play)
	}
}

func (t *Table) earn(score int) { t.Score = max(0, t.Score+score) }

// finished returns the table after the obvious moves, if they win the game.
func (t *Table) finished() (*Table, bool) {
	if t.rules.Obvious == nil || Unseen(t.Columns()) > 0 {
		return nil, false
	}
	t = t.Clone()
	for idle := 0; !t.Won(); {
		if move, found := t.rules.Obvious(t); found {
			t.make(move)
			idle = 0
			continue
		}
		idle++
		hasGoneRound := !t.rules.Waste || idle > 2*(len(t.Stock().Cards)+len(t.Waste().Cards)+1)
		if hasGoneRound {
			return nil, false
		}
		t.make(DrawMove())
	}
	return t, true
}
