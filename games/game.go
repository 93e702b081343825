// Package games is the contract between a game and the arcade.
//
// A round is its options plus a list of text moves, and chance is a move too.
// A game supplies rules and a picture: it implements [Game] and [State]. The
// launcher supplies the rest, once, for every game: flags, menu, cursor, mouse,
// scrolling, clock, pause, help, line mode, saving, undo, replay, daily
// puzzles and points. A game never touches the terminal or the database.
//
// Further abilities are small optional interfaces. A State may be a [Dealer],
// [Opponent], [Timer], [Hinter], [Checker], [Autoplayer], [Oddsmaker],
// [Reviewer], [Measurer] or [Summarizer]; a Game may be a [Generator],
// [Reader], [Explainer], [Preparer], [Identifier], [Analyzer] or [Curator].
//
// Structs in this package gain fields over time, so write their literals with
// field names. Interfaces never gain methods.
//
// Package gametest checks an implementation in one call, and the repository's
// docs/adding-a-game.md builds a whole game.
package games

import "time"

// A Game describes itself and starts rounds. Its methods may be called from
// several goroutines at once.
type Game interface {
	// Info returns the same description every time.
	Info() Info

	// Start begins a round. Every option is present and within its own range
	// (see [Info.Resolve]); Start refuses combinations that make no sense.
	// It is fast and uses no chance: see [Dealer].
	Start(Options) (State, error)
}

// A State is one round: a pure function of its options and moves. Undo, resume
// and replay all start afresh and play the moves again, so a released move
// must keep its meaning, and solvers belong outside these three methods.
type State interface {
	// Play makes a move, such as "open 3 4". An error, which the player reads,
	// changes nothing. An accepted move is stored and is one step of undo, even
	// if it did nothing. Typed moves arrive in lower case, with single spaces
	// and no commas, and may be anything. Once the round is over, the only move
	// that can arrive is Status.Encore.
	Play(move string) error

	// Status says where the round stands. It is called after every move.
	Status() Status

	// Draw describes the picture, in any phase, even before the first deal. It
	// does not change the round.
	Draw(*Canvas)
}

// Status is where a round stands.
type Status struct {
	Phase Phase

	// Points is what the round pays once it is over: about 50 for an easy win
	// and 400 for a hard one. The launcher withholds it from practice rounds
	// and from puzzles that have paid before. In a game with seats it is paid
	// only to a winner, and only for beating the computer.
	Points int

	// FormerPoints is for a game that has changed how it pays: what the round
	// paid under the earlier rule. An exported round may state either sum.
	FormerPoints int

	// Score is the game's own score, if it keeps one.
	Score int

	// Tick, if positive, makes the game real-time: from the player's first
	// move on, the launcher plays [TickMove] at this interval, which may change
	// with any move. The round pauses unless its whole grid fits the window. In
	// line mode a tick follows every line, and the round is practice.
	Tick time.Duration

	// Due, in a real-time [Timer], is the time on the round's clock at which
	// the next tick comes. Zero leaves it to Tick.
	Due time.Duration

	// In a game with [Info.Seats], counted from 1, Turn is the seat to move in
	// the Playing phase, and Winner the seat that won in the Won phase. Such a
	// game ends Won or Drawn, and the launcher tells each player what that
	// means for them. A seat may move several times running.
	Turn, Winner int

	// Encore, in the Won phase, is the move that lets the player go on. The
	// win stays on record whatever follows, and its points can only grow.
	Encore string
}

// TickMove is the move by which time passes in a real-time game.
const TickMove = "tick"

// A Phase says whose turn it is, or how the round ended.
type Phase int

// The phases of a round.
const (
	Playing Phase = iota // the player moves
	Dealing              // chance moves: see Dealer
	Won
	Lost
	Drawn // no seat won
	Ended // a run with no goal to win or to miss, such as one against the clock
)

// Over reports whether the round has its result.
func (p Phase) Over() bool { return Won <= p && p <= Ended }
