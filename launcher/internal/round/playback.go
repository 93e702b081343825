package round

import (
	"context"
	"slices"
	"sort"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// A Tape is a round to watch: a stored one, or a recording from a file.
type Tape struct {
	Game *registry.Game
	games.Record

	// Ration, if set, waits until a review may take a shared machine's time.
	Ration func(context.Context) (_ context.Context, done func())
}

// A Playback moves to and fro through a tape.
type Playback struct {
	*Position
	Tape Tape

	// Finished says that the tape ends in a result. Only then may its moves be
	// reviewed: a review of a round that can still be resumed is a free hint.
	Finished bool

	// Notice, if set, tells the viewer what watching has cost them.
	Notice games.Text

	// Leave is to be called when the watching ends, since looking at a puzzle
	// that is still to be solved runs its clock.
	Leave func()

	end      *Position
	played   int           // entries of the tape
	reviewed time.Duration // spent of reviewBudget
}

// NewPlayback checks that the tape plays to its end, and winds it to the start.
func NewPlayback(tape Tape) (*Playback, error) {
	end, err := Load(tape.Game, tape.Options, tape.Moves)
	if err != nil {
		return nil, err
	}
	p := &Playback{Position: end, end: end, Tape: tape, Finished: end.status.Phase.Over(), Leave: func() {}, played: len(tape.Moves)}
	return p, p.Seek(0)
}

// Content returns the tape's [storage.Round.Content].
func (p *Playback) Content(seed uint64) string { return p.end.content(seed) }

// Played returns how many of the tape's entries have been played.
func (p *Playback) Played() int { return p.played }

// Done reports whether the tape is at its end.
func (p *Playback) Done() bool { return p.played == len(p.Tape.Moves) }

// Length returns the time that the tape takes.
func (p *Playback) Length() time.Duration { return p.timeAfter(len(p.Tape.Moves)) }

// Time returns the round's clock at the last entry played.
func (p *Playback) Time() time.Duration { return p.timeAfter(p.played) }

func (p *Playback) timeAfter(played int) time.Duration {
	if played == 0 {
		return 0
	}
	return p.Tape.Moves[played-1].At
}

// Seek plays the first count entries, and the deals that follow them.
func (p *Playback) Seek(count int) error {
	moves := p.Tape.Moves
	count = min(max(count, 0), len(moves))
	for count < len(moves) && isSetUp(moves[count]) {
		count++
	}
	// Each undo on the way may replay the line; one load does it once.
	rewinds := func(entry games.Move) bool { return isCommand(entry) && entry.Text != entryLeave }
	if count < p.played || count > p.played+1 && slices.ContainsFunc(moves[p.played:count], rewinds) {
		position, err := Load(p.Game, p.Options, moves[:count])
		if err != nil {
			return err
		}
		p.Position, p.played = position, count
	}
	for ; p.played < count; p.played++ {
		if err := p.Apply(moves[p.played]); err != nil {
			return games.Errorf("move %d: %v", p.played+1, err)
		}
	}
	return p.Ready()
}

// SeekTime plays every entry made up to the given time.
func (p *Playback) SeekTime(at time.Duration) error {
	return p.Seek(sort.Search(len(p.Tape.Moves), func(i int) bool { return p.Tape.Moves[i].At > at }))
}

// Step plays the next entry.
func (p *Playback) Step() error { return p.Seek(p.played + 1) }

// Back takes back the last entry that was not a deal.
func (p *Playback) Back() error { return p.Seek(p.Last()) }

// Last returns the index of the last entry played that was not a deal, or -1.
func (p *Playback) Last() int {
	i := p.played - 1
	for i >= 0 && isSetUp(p.Tape.Moves[i]) {
		i--
	}
	return i
}

// isSetUp tells the entries that are no step of their own to watch.
func isSetUp(entry games.Move) bool { return entry.By == games.ByChance || IsSeating(entry) }
