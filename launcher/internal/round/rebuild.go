package round

import (
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// A state cannot be copied, so going back means playing the line afresh. To keep
// a run of undos from doing so each time, the first one leaves a trail of the
// progress on the way. The rest follow the trail, and the state catches up when
// somebody needs it.

// longestTrail bounds a trail's memory, to about 10 MB.
const longestTrail = 1 << 16

// obey carries out one of the launcher's entries.
func (p *Position) obey(entry games.Move) error {
	before := p.history
	err := p.history.add(entry)
	if err == nil && len(p.history.line) != p.length {
		err = p.followLine()
	}
	if err != nil {
		p.history = before
	}
	p.concede()
	return err
}

// followLine goes to the end of a line that undo or redo has changed.
func (p *Position) followLine() error {
	line := p.history.line
	if len(line) > p.length && !p.stale {
		return registry.Guard(func() error { return p.playAll(line[p.length:], func() {}) })
	}
	if len(p.trail) > 0 {
		// A result is summed up at once, which takes the state.
		if i := len(line) - p.trail[0].length; 0 <= i && i < len(p.trail) && !p.trail[i].status.Phase.Over() {
			p.progress, p.stale = p.trail[i], true
			return nil
		}
	}
	trail := make([]progress, 0, min(len(line), longestTrail)+1)
	fresh, err := p.replay(len(line), func(at *Position) {
		if len(line)-at.length <= longestTrail {
			trail = append(trail, at.progress)
		}
	})
	if err == nil {
		p.state, p.progress, p.stale, p.trail = fresh.state, fresh.progress, false, trail
	}
	return err
}

// Ready brings the game's state up to date after undos. Moves and drawing do so
// by themselves; call it before handing the position to another goroutine.
func (p *Position) Ready() error {
	if !p.stale {
		return nil
	}
	if err := p.rebuild(); err != nil {
		return games.Errorf("%v: it refused moves that it had taken before: %v", registry.ErrCrash, err)
	}
	return nil
}

func (p *Position) rebuild() error {
	fresh, err := p.replay(len(p.history.line), func(*Position) {})
	if err == nil {
		p.state, p.progress, p.stale = fresh.state, fresh.progress, false
		p.concede()
	}
	return err
}

// replay starts the game afresh and plays the first moves of the line. It visits
// the start and the position after each move, and leaves p as it is.
func (p *Position) replay(length int, visit func(*Position)) (*Position, error) {
	line := slices.Clip(p.history.line[:length])
	fresh := &Position{Game: p.Game, Options: p.Options, history: history{
		line: line, choices: slices.Clip(p.history.choicesBefore(length)), second: p.history.second, versus: p.history.versus,
	}}
	return fresh, registry.Guard(func() (err error) {
		if fresh.state, err = p.Game.Impl.Start(p.Options); err != nil {
			return p.Game.OwnError(err)
		}
		fresh.observe(0)
		visit(fresh)
		return fresh.playAll(line, func() { visit(fresh) })
	})
}

func (p *Position) playAll(moves []games.Move, after func()) error {
	if proxy, ok := p.state.(games.Proxy); ok && len(moves) > 0 {
		proxy.Expect(moves)
	}
	for _, move := range moves {
		if err := p.play(move); err != nil {
			return games.Errorf("move %d: %v", p.length+1, p.Game.OwnError(err))
		}
		after()
	}
	return nil
}

// Retrace visits the present position and those to which the next undos would
// lead, up to count in all and oldest first, for the cost of one undo. Each is
// good only during its visit.
func (p *Position) Retrace(count int, visit func(*Position)) error {
	stops := map[int]bool{}
	for at := p.length; at >= p.history.puzzleLength && len(stops) < count; at = p.history.lastChoice(at) {
		stops[at] = true
	}
	_, err := p.replay(p.length, func(at *Position) {
		if stops[at.length] {
			visit(at)
		}
	})
	return err
}
