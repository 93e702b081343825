// Package games is the contract between a game and the arcade.
//
// A round is its options plus a list of text moves, and chance is a move too.
// A game supplies rules and a picture: it implements [Game] and [State]. The
// launcher supplies the rest, once, for every game: flags, menu, cursor, mouse,
// scrolling, clock, pause, help, line mode, saving, undo, replay, daily
// puzzles and points. A game never touches the terminal or the database.
//
// Further abilities are small optional interfaces. A State may be a [Dealer],
// [Hinter], [Autoplayer], [Oddsmaker], [Reviewer] or [Summarizer]; a Game may
// be a [Generator], [Reader], [Preparer] or [Analyzer].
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

	// Points is what the round pays once it is won or lost: about 50 for an
	// easy win and 400 for a hard one. The launcher withholds it from practice
	// rounds and from puzzles that have paid before. A puzzle is known by its
	// options and seed, or by its deals if it came from a file.
	Points int

	// Score is the game's own score, if it keeps one.
	Score int

	// Tick, if positive, makes the game real-time: from the player's first
	// move on, the launcher plays [TickMove] at this interval, which may change
	// with any move. The round pauses unless its whole grid fits the window. In
	// line mode a tick follows every line, and the round is practice.
	Tick time.Duration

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
)

// Over reports whether the round is won or lost.
func (p Phase) Over() bool { return p == Won || p == Lost }
