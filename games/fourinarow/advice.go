package fourinarow

import (
	"context"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/fourinarow/internal/engine"
	"github.com/arcade/arcade/games/internal/duel"
)

func (r *round) Hint(ctx context.Context) (games.Hint, error) {
	if r.Status().Phase != games.Playing {
		return games.Hint{}, duel.ErrOver()
	}
	p := r.position
	best, err := engine.Choose(ctx, p, skills[duel.Expert], nil)
	if err != nil {
		return games.Hint{}, err
	}
	reason, evidence := purpose(p, best.Move)
	if p.Wins() == 0 {
		reason = games.Textf("%v %v", reason, outlook(p, best))
	}
	marks := marked(evidence, games.Related)
	marks[cellOf(best.Move)] = games.Target
	return games.Hint{Moves: []string{moveOf(best.Move)}, Reason: reason, Marks: marks}, nil
}

// purpose says what a good move does, and returns the cells that show it.
func purpose(p board.Position, move board.Set) (reason games.Text, evidence board.Set) {
	col, next := columnOf(move), p.Play(move)
	threats := next.Foe.Threats() & next.Empty()
	urgent, fresh := threats&next.Moves(), threats&^p.Own.Threats()
	traps := p.Moves() &^ p.Safe(p.Foe.Threats())
	switch {
	case next.Lost():
		return games.Textf("Column %d makes four in a row.", col), next.Foe.Fours()
	case p.Foe.Threats()&move != 0:
		return games.Textf("Column %d blocks four in a row.", col), (p.Foe | move).Fours()
	case urgent.Len() > 1:
		return games.Textf("Column %d threatens in two places, and only one can be blocked.", col), urgent
	case urgent<<1&threats != 0:
		return games.Textf("Column %d forces a block, and you win on top of it.", col), urgent | urgent<<1
	case urgent != 0:
		return games.Textf("Column %d forces a block in column %d.", col, columnOf(urgent)), urgent
	case fresh != 0:
		return games.Textf("Column %d sets a trap in column %d.", col, columnOf(fresh)), fresh & board.Column(columnOf(fresh)-1)
	case traps != 0 && traps&move == 0:
		return games.Textf("Play column %d; column %d would let the other side win on top.", col, columnOf(traps)), traps << 1
	case col == 4:
		return games.Textf("Column 4 lies on the most lines."), 0
	}
	return games.Textf("Column %d is the best waiting move.", col), 0
}

func outlook(p board.Position, best engine.Choice) games.Text {
	switch {
	case best.Lower > 0:
		return games.Textf("You can force a win within %d moves.", engine.MovesToWin(p, best.Lower))
	case best.Upper < 0:
		return games.Textf("Perfect play would beat you, so make it hard.")
	case best.Lower == 0:
		return games.Textf("You can hold at least a draw.")
	}
	return games.Textf("The outcome is too far off to prove.")
}

// Odds shows what each move leads to with perfect play.
func (r *round) Odds(ctx context.Context) (games.Odds, error) {
	if r.Status().Phase != games.Playing {
		return games.Odds{}, duel.ErrOver()
	}
	tiles := map[games.Cell]games.Tile{}
	for move := range r.position.Moves().All() {
		next := r.position.Play(move)
		reply, err := engine.Choose(ctx, next, engine.Skill{SolvePositions: 2e6}, nil)
		if err != nil {
			return games.Odds{}, err
		}
		tile := games.Tile{Text: "?", Words: "unknown", Role: games.Solid, Fill: games.Gray, Ink: games.White}
		switch {
		case reply.Upper < 0:
			tile.Text, tile.Words, tile.Fill = "+"+strconv.Itoa(engine.MovesToWin(r.position, -reply.Upper)), "wins", games.Green
		case reply.Lower > 0:
			tile.Text, tile.Words, tile.Fill = "-"+strconv.Itoa(engine.MovesToWin(next, reply.Lower)), "loses", games.Maroon
		case reply.Exact():
			tile.Text, tile.Words = "=", "draws"
		}
		tiles[cellOf(move)] = tile
	}
	return duel.Overlay(games.Textf("+3 wins within three moves, -3 loses, = draws, ? is not proven"), tiles), nil
}

func marked(cells board.Set, mark games.Mark) map[games.Cell]games.Mark {
	marks := map[games.Cell]games.Mark{}
	for cell := range cells.All() {
		marks[cellOf(cell)] = mark
	}
	return marks
}
