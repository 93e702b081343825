// Package round runs a round: its state, journal, clock and points. It knows no
// terminal. Every call into a game is guarded, so a panic arrives as an error.
package round

import (
	"errors"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/storage"
)

// A Position is where a journal leads. It has no clock and stores nothing.
type Position struct {
	Game    *registry.Game
	Options games.Options

	history history
	progress
	state games.State
	stale bool       // undo or redo has left the state behind: see Ready
	trail []progress // at each of the line's last lengths, while only undo and redo follow
}

// Load plays a journal from the start, checking that each move was its maker's to make.
func Load(game *registry.Game, options games.Options, journal []games.Move) (*Position, error) {
	options, err := game.Resolve(options)
	if err != nil {
		return nil, err
	}
	if len(journal) > MaxSteps {
		return nil, ErrLong
	}
	p := &Position{Game: game, Options: options}
	p.history.line = make([]games.Move, 0, len(journal))
	for i, entry := range journal {
		if err := p.history.add(entry); err != nil {
			return nil, games.Errorf("move %d: %v", i+1, err)
		}
	}
	if len(game.Seats) == 0 && (p.history.second || p.history.versus) {
		return nil, games.Errorf("%s is a game for one player", game.ID)
	}
	if err := p.rebuild(); err != nil {
		return nil, err
	}
	return p, nil
}

// Apply adds one journal entry. A refused move changes nothing.
func (p *Position) Apply(entry games.Move) error {
	if p.history.ended {
		return errOver
	}
	if isCommand(entry) {
		return p.obey(entry)
	}
	if err := p.Ready(); err != nil {
		return err
	}
	if err := registry.Guard(func() error { return p.play(entry) }); err != nil {
		return err
	}
	p.trail = nil
	return p.history.add(entry)
}

// Status returns the game's status after the last move.
func (p *Position) Status() games.Status { return p.status }

// Outcome returns the player's result so far. A win stays a win when they go on.
func (p *Position) Outcome() storage.Outcome {
	switch phase := p.status.Phase; {
	case p.won:
		return storage.Won
	case phase == games.Lost, phase == games.Won:
		return storage.Lost
	case phase == games.Drawn:
		return storage.Drawn
	case phase == games.Ended:
		return storage.Ended
	}
	return storage.Unfinished
}

// WonAt returns the time of the first win, or 0 if there is none.
func (p *Position) WonAt() time.Duration {
	if !p.won {
		return 0
	}
	return p.wonAt
}

// FormerPoints returns what the round paid under its game's earlier rule, or 0.
func (p *Position) FormerPoints() int { return p.formerPoints }

// NextTick returns when a real-time game's next tick comes, on the round's
// clock: when the game says, or else at the usual time.
func (p *Position) NextTick(usual time.Duration) time.Duration {
	if p.status.Due <= 0 {
		return usual
	}
	return (p.status.Due + time.Millisecond - 1).Truncate(time.Millisecond)
}

// Puzzle returns the moves that set the same puzzle for another round.
func (p *Position) Puzzle() []games.Move { return p.history.puzzle() }

// DealtAfter returns the player's move on which the puzzle's deals waited, or "".
func (p *Position) DealtAfter() string {
	if last := p.history.lastChoice(p.history.puzzleLength); last >= 0 {
		return p.history.line[last].Text
	}
	return ""
}

// Depth returns the number of moves that stand.
func (p *Position) Depth() int { return p.length }

// Latest returns the last move that stands, if there is one.
func (p *Position) Latest() games.Move {
	if p.length == 0 {
		return games.Move{}
	}
	return p.history.line[p.length-1]
}

// Tally writes into a record what follows from the journal.
func (p *Position) Tally(record *storage.Round) {
	record.Outcome = p.Outcome()
	record.Closed = p.status.Phase.Over() || p.history.ended
	record.Assisted = record.Assisted || p.history.helped || p.Hides() && p.history.rewound
	record.Practice = record.Practice || record.Assisted
	record.Points, record.Score, record.Moves = p.points, p.status.Score, p.history.moves
	record.Seat, record.Turn, record.Measures = p.Seat(), p.status.Turn, p.measures
	if record.Content == "" {
		record.Content = p.content(record.Seed)
	}
	if record.Practice {
		record.Points = 0
	}
}

// Draw fills the canvas and hands it to use, which may call the grid's functions:
// those belong to the game too, and so need the same guard.
func (p *Position) Draw(canvas *games.Canvas, use func()) error {
	if err := p.Ready(); err != nil {
		return err
	}
	return registry.Guard(func() error {
		p.state.Draw(canvas)
		use()
		return nil
	})
}

// Summary returns the game's closing words, if the round is over and it has any.
func (p *Position) Summary(elapsed time.Duration) (games.Summary, error) {
	summarizer, ok := games.As[games.Summarizer](p.state)
	if !ok || !p.status.Phase.Over() || p.Resigned() != 0 {
		return games.Summary{}, nil
	}
	return guarded(func() (games.Summary, error) { return summarizer.Summary(elapsed), nil })
}

// Fatal reports whether an error from a round means that it cannot go on.
func Fatal(err error) bool {
	return errors.Is(err, registry.ErrCrash) || errors.Is(err, ErrTaken)
}
