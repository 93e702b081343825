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
}

// progress is what playing the history's line gives.
type progress struct {
	state  games.State
	status games.Status
	length int // of the line
	result int // the line's length when it was last won or lost
	deals  int
	begun  bool // the player has moved
	won    bool // stays true when the player goes on
	wonAt  time.Duration
	points int
}

// Load plays a journal from the start, checking that each move was its maker's to make.
func Load(game *registry.Game, options games.Options, journal []games.Move) (*Position, error) {
	options, err := game.Resolve(options)
	if err != nil {
		return nil, err
	}
	p := &Position{Game: game, Options: options}
	p.history.line = make([]games.Move, 0, len(journal))
	for i, entry := range journal {
		if err := p.history.add(entry); err != nil {
			return nil, games.Errorf("move %d: %v", i+1, err)
		}
	}
	if err := p.rebuild(); err != nil {
		return nil, err
	}
	return p, nil
}

// rebuild starts the game afresh and plays the line.
func (p *Position) rebuild() error {
	return registry.Guard(func() error {
		state, err := p.Game.Impl.Start(p.Options)
		if err != nil {
			return p.Game.OwnError(err)
		}
		fresh := progress{state: state}
		fresh.observe()
		for i, move := range p.history.line {
			if err := fresh.play(move); err != nil {
				return games.Errorf("move %d: %v", i+1, p.Game.OwnError(err))
			}
		}
		p.progress = fresh
		return nil
	})
}

// Apply adds one journal entry. A refused move changes nothing.
func (p *Position) Apply(entry games.Move) error {
	if p.history.ended {
		return games.Errorf("the round is over")
	}
	if !isCommand(entry) {
		if err := registry.Guard(func() error { return p.play(entry) }); err != nil {
			return err
		}
		return p.history.add(entry)
	}
	before := p.history
	err := p.history.add(entry)
	if err == nil && len(p.history.line) != len(before.line) {
		err = p.rebuild()
	}
	if err != nil {
		p.history = before
	}
	return err
}

func (p *progress) play(move games.Move) error {
	if err := p.permits(move); err != nil {
		return err
	}
	if err := p.state.Play(move.Text); err != nil {
		return err
	}
	if p.status.Phase == games.Dealing {
		p.deals++
	}
	p.length++
	p.begun = p.begun || move.By == games.ByPlayer
	if !p.won {
		p.wonAt = move.At
	}
	p.observe()
	return nil
}

func (p *progress) permits(move games.Move) error {
	phase := p.status.Phase
	switch {
	case move.By < games.ByPlayer || move.By > games.ByLauncher:
		return games.Errorf("%.24q is out of turn", move.Text)
	case phase == games.Won && move.By == games.ByPlayer && move.Text != "" && move.Text == p.status.Encore:
		return nil
	case phase.Over():
		return games.Errorf("the round is over")
	case move.By == games.ByChance && (phase == games.Dealing || !p.begun):
		return nil
	case move.By == games.ByChance || phase == games.Dealing:
		return games.Errorf("%.24q is out of turn", move.Text)
	case move.By == games.ByPlayer && move.Text == games.TickMove, move.By == games.ByLauncher && p.status.Tick <= 0:
		return games.UnknownMove(move.Text)
	}
	return nil
}

func (p *progress) observe() {
	p.status = p.state.Status()
	if p.status.Phase.Over() {
		p.result = p.length
		p.won = p.won || p.status.Phase == games.Won
		p.points = max(p.points, p.status.Points)
	}
}

// Status returns the game's status after the last move.
func (p *Position) Status() games.Status { return p.status }

// Outcome returns the result so far. A win stays a win when the player goes on.
func (p *Position) Outcome() storage.Outcome {
	switch {
	case p.won:
		return storage.Won
	case p.status.Phase == games.Lost:
		return storage.Lost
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

// Puzzle returns the moves that set the same puzzle for another round.
func (p *Position) Puzzle() []games.Move { return p.history.puzzle() }

// Tally writes into a record what follows from the journal.
func (p *Position) Tally(record *storage.Round) {
	record.Outcome = p.Outcome()
	record.Closed = p.status.Phase.Over() || p.history.ended
	record.Practice = record.Practice || p.history.helped || p.Game.Hidden && p.history.rewound
	record.Points, record.Score, record.Moves = p.points, p.status.Score, p.history.moves
	if record.Practice {
		record.Points = 0
	}
}

// Draw fills the canvas and hands it to use, which may call the grid's functions:
// those belong to the game too, and so need the same guard.
func (p *Position) Draw(canvas *games.Canvas, use func()) error {
	return registry.Guard(func() error {
		p.state.Draw(canvas)
		use()
		return nil
	})
}

// Summary returns the game's closing words, if the round is over and it has any.
func (p *Position) Summary(elapsed time.Duration) (summary games.Summary, err error) {
	if summarizer, ok := p.state.(games.Summarizer); ok && p.status.Phase.Over() {
		err = registry.Guard(func() error { summary = summarizer.Summary(elapsed); return nil })
	}
	return summary, err
}

// Fatal reports whether an error from a round means that it cannot go on.
func Fatal(err error) bool {
	return errors.Is(err, registry.ErrCrash) || errors.Is(err, ErrTaken)
}
