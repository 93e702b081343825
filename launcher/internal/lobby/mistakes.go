package lobby

import (
	"context"
	"errors"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// mistakeRounds is how many of the latest finished rounds are searched for mistakes.
const mistakeRounds = 50

// CanPractise reports whether a game judges moves, and so can tell mistakes.
func CanPractise(game *registry.Game) bool {
	position, err := round.Load(game, nil, nil)
	return err == nil && position.CanReview() && position.Status().Tick <= 0
}

// A Mistake is a move that its game's review called a blunder.
type Mistake struct {
	Move string

	from  storage.Round
	game  *registry.Game
	setUp []games.Move // the position before it
}

// Mistakes goes through the player's blunders in one game, latest first.
type Mistakes struct {
	rounds   []storage.Round
	tapes    []round.Tape
	playback *round.Playback // of the first tape
	entry    int             // the last of its entries that was looked at
	found    int
}

// Mistakes gathers the rounds to search. Only finished ones are reviewed, and
// none that began as practice of this kind.
func (l *Lobby) Mistakes(game *registry.Game) (*Mistakes, error) {
	if !CanPractise(game) {
		return nil, games.Errorf("%s does not judge moves, so it cannot tell mistakes", game.ID)
	}
	m := &Mistakes{}
	for record, err := range l.Reporter().History(storage.Filter{Game: game.ID, Finished: true}) {
		if err != nil {
			return nil, err
		}
		if record.Title == report.MistakeTitle || record.Opponent != "" {
			continue
		}
		// One that no longer loads has nothing to teach.
		if _, tape, err := l.Load(record.ID); err == nil {
			m.rounds, m.tapes = append(m.rounds, record), append(m.tapes, tape)
		}
		if len(m.rounds) == mistakeRounds {
			break
		}
	}
	return m, nil
}

// Next finds the next mistake. That runs a solver, and is safe on any goroutine.
func (m *Mistakes) Next(ctx context.Context) (Mistake, error) {
	for ; len(m.tapes) > 0; m.rounds, m.tapes, m.playback = m.rounds[1:], m.tapes[1:], nil {
		if m.playback == nil {
			playback, err := round.NewPlayback(m.tapes[0])
			if err != nil {
				continue
			}
			m.playback, m.entry = playback, len(playback.Tape.Moves)
		}
		for m.entry > 0 {
			m.entry--
			review, err := m.playback.ReviewEntry(ctx, m.entry)
			switch {
			case ctx.Err() != nil:
				return Mistake{}, ctx.Err()
			case err != nil && !errors.Is(err, round.ErrTooSlow):
				m.entry = 0
			case review.Verdict == games.Blunder:
				m.found++
				return Mistake{m.tapes[0].Moves[m.entry].Text, m.rounds[0], m.tapes[0].Game, m.playback.SetUp()}, nil
			}
		}
	}
	if m.found > 0 {
		return Mistake{}, games.Errorf("that was the last mistake in your latest rounds")
	}
	return Mistake{}, games.Errorf("there is no mistake to practise in your latest finished rounds")
}

// Practise begins a round at the position before a mistake. It is an assisted
// attempt at the puzzle that it comes from.
func (l *Lobby) Practise(m Mistake) (*round.Round, error) {
	record := storage.Round{
		Options: m.from.Options, Seed: m.from.Seed, Puzzle: m.from.Puzzle, Content: m.from.Content, Title: report.MistakeTitle, Assisted: true,
	}
	r, err := l.begin(m.game, record, slices.Concat(round.Seating{Seat: m.from.Seat}.Entries(), m.setUp), true)
	if err == nil {
		r.Intro = games.Textf("In round %d you played %s here, which was a mistake. Find a better move.", m.from.ID, m.Move)
	}
	return r, err
}
