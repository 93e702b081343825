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

// An Opponent is a State with seats that can take either of them. Choose
// returns a move for the seat whose turn it is, at the strength that the
// round's options give (see [Option.Strength]). The move is recorded, as a deal
// is, so the computer may play better in any release. It should use only what
// that seat can see, and vary its play by the generator.
type Opponent interface {
	Choose(context.Context, *rand.Rand) (move string, err error)
}

// A Timer is a real-time State that needs to know when its moves are made, to
// set [Status.Due]. The launcher calls PlayAt in place of Play, with the time
// on the round's clock in whole milliseconds. That time is recorded with the
// move and never goes back, and a tick is never earlier than it was due. The
// clock need not read zero at the first move.
type Timer interface {
	PlayAt(move string, at time.Duration) error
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

	// Nudge, if set, is a smaller hint with no moves, which is shown first.
	Nudge *Hint
}

// A Checker is a State that can point out the player's mistakes so far, as a
// Hint with no moves. Asking makes a round practice.
type Checker interface {
	Check(context.Context) (Hint, error)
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
// and about each move of a replay. Where there are seats, it looks for the
// loser's last Blunder, which should thus be a move that gave the game away,
// and whose reason should name it as a player would.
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

// A Measurer is a State that gives its [Info.Measures] once it is over, by
// name. It leaves out those that mean nothing for this result, such as the
// number of moves in a round that was lost.
type Measurer interface {
	Measure(elapsed time.Duration) map[string]float64
}

// A Summarizer is a State with more to say once it is over. A state has no
// clock, so the launcher passes the time played.
type Summarizer interface {
	Summary(elapsed time.Duration) Summary
}

// A Summary closes a round. The launcher adds the outcome, time and points.
type Summary struct {
	Figures []Figure
	Note    Text // may be long

	// Picture is a few short lines that show how the round went. Players share
	// it as plain text, so it gives nothing away and needs no colour.
	Picture [][]Span

	// Map, if set, gives the final map that line mode prints after the board.
	Map func(Cell) Text
}

// A Curator is a [Reader] with a sequence of puzzles of its own, easiest first.
// The launcher opens it as it does a player's file, and shows their progress.
type Curator interface {
	Sequence() File
}
