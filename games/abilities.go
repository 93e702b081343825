package games

import (
	"context"
	"math/rand/v2"
	"time"
)

// A Dealer is a State that needs chance. Whenever its phase is Dealing, the
// launcher calls Deal, records the move that it returns and plays it. Stored
// rounds thus never run a generator, which may improve in any release. Play
// must accept a deal in the Dealing phase only, so that nobody can type one.
//
// A game may deal at any time, and several times running. Undo takes back a
// move of the player's with the deals after it, but nothing up to the end of
// the first run of deals: that is the puzzle, to which a retry returns. The
// nth deal's generator depends on the round's seed and n alone.
//
// Like every method that takes a context, Deal leaves the round as it is, may
// run beside Status and Draw but never beside Play, and returns the context's
// error soon after a cancel. Bound its effort by work, never by time, so that
// a seed gives the same deal on every machine.
type Dealer interface {
	Deal(context.Context, *rand.Rand) (move string, err error)
}

// A Hinter is a State that can advise the player. Asking makes a round practice.
type Hinter interface {
	Hint(context.Context) (Hint, error)
}

// A Hint is advice for the present position.
type Hint struct {
	Moves  []string // legal in this order; none if there is only something to say
	Reason Text     // a sentence or two
	Marks  map[Cell]Mark
}

// An Autoplayer is a State that can play itself faster or better than by
// following its hints, which is how any other Hinter is autoplayed. It returns
// the next moves; any that remain once the phase has left Playing are dropped.
// In a real-time game a tick follows, and no moves is a fine answer.
type Autoplayer interface {
	Autoplay(context.Context) (moves []string, err error)
}

// An Oddsmaker is a State that can lay chances over its board. Looking at them
// makes a round practice.
type Oddsmaker interface {
	Odds(context.Context) (Odds, error)
}

// Odds is an overlay for the present position.
type Odds struct {
	Caption Text

	// Tile returns what to show in place of a cell, or false to leave it.
	Tile func(Cell) (Tile, bool)
}

// A Reviewer is a State that can judge a move before it is played, from what
// the player could see. The launcher asks about the move that lost a round,
// and about each move of a replay.
type Reviewer interface {
	Review(ctx context.Context, move string) (Review, error)
}

// A Review is the judgement of one move. The zero Review says nothing.
type Review struct {
	Verdict Verdict
	Reason  Text
	Marks   map[Cell]Mark
}

// A Verdict sorts moves by the risk that they took.
type Verdict int

// The verdicts.
const (
	Sound   Verdict = iota // no risk
	Guess                  // a risk where nothing was certain
	Blunder                // a needless risk
)

// A Summarizer is a State with more to say once it is won or lost. A state has
// no clock, so the launcher passes the time played.
type Summarizer interface {
	Summary(elapsed time.Duration) Summary
}

// A Summary closes a round. The launcher adds the outcome, time and points.
type Summary struct {
	Figures []Figure
	Note    Text // may be long

	// Map, if set, gives the final map that line mode prints after the board.
	Map func(Cell) Text
}
