package minesweeper

import (
	"slices"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/minesweeper/internal/formats"
)

// A mouse turns a replay's presses and releases into moves. What a click means
// depends on the board at that moment, so it plays the round as it goes.
type mouse struct {
	round                     *round
	questionMarks, leftChords bool

	left, right, middle bool // the buttons held
	shift               bool // the left button went down with Shift
	spent               bool // the left button has already made a chord
	idle                bool // the right button went down and marked nothing
	idleMove            int  // the move that it made

	event   formats.Event
	moves   []games.Move
	running bool          // the first cell is open
	started time.Duration // when that happened
	opening int           // by which move
}

// replayOn plays a recording on a deal. If the file leaves question marks in
// doubt, they were on only if that alone brings the game to its end.
func replayOn(s size, deal string, replay formats.Replay) (*mouse, error) {
	attempt := func() (*mouse, error) {
		r := newRound(s, firstGiven)
		if err := r.Play(deal); err != nil {
			return nil, err
		}
		return replayEvents(r, &replay)
	}
	m, err := attempt()
	if replay.MaybeQuestionMarks && (err != nil || !m.round.phase.Over()) {
		replay.QuestionMarks = true
		if marked, err := attempt(); err == nil && marked.round.phase.Over() {
			return marked, nil
		}
	}
	return m, err
}

// replayEvents makes the player's moves on a round that has had its deal.
func replayEvents(r *round, replay *formats.Replay) (*mouse, error) {
	m := &mouse{round: r, questionMarks: replay.QuestionMarks, leftChords: replay.LeftChords}
	for _, m.event = range replay.Events {
		m.act(m.event.Action)
		if r.phase.Over() {
			break
		}
	}
	if replay.Outcome.Over() && replay.Outcome != r.phase {
		return nil, games.Errorf("the clicks do not lead to the result that the replay states; it is damaged, or was played by other rules")
	}
	if !r.phase.Over() && m.running {
		m.event.At = replay.End
		m.play("wait")
	}
	return m, nil
}

func (m *mouse) act(action formats.Action) {
	switch action {
	case formats.LeftDown, formats.ShiftLeftDown:
		m.left, m.shift = true, action == formats.ShiftLeftDown
	case formats.LeftUp:
		m.releaseLeft()
	case formats.RightDown:
		m.pressRight()
	case formats.RightUp:
		if m.left && m.right {
			m.chordWithBoth()
			m.spent = true
		}
		m.right, m.idle = false, false
	case formats.MiddleDown:
		m.middle = true
	case formats.MiddleUp:
		m.middle = false
		m.chord()
	case formats.BothDown:
		m.left, m.right = true, true
	case formats.LeftToggle:
		m.toggle(m.left, formats.LeftDown, formats.LeftUp)
	case formats.RightToggle:
		m.toggle(m.right, formats.RightDown, formats.RightUp)
	case formats.MiddleToggle:
		m.toggle(m.middle, formats.MiddleDown, formats.MiddleUp)
	case formats.EarlyFlag:
		if i, ok := m.target(); ok && m.round.marks[i] == unmarked {
			m.click("flag")
		}
	case formats.SwitchQuestionMarks:
		m.questionMarks = !m.questionMarks
	}
}

func (m *mouse) toggle(held bool, down, up formats.Action) {
	if held {
		m.act(up)
	} else {
		m.act(down)
	}
}

func (m *mouse) releaseLeft() {
	i, onBoard := m.target()
	switch {
	case !m.left:
	case m.right:
		m.chordWithBoth()
	case m.spent:
	case m.shift:
		m.chord()
	case !onBoard:
		m.play("miss left")
	case m.round.view[i] > 0 && !m.leftChords:
		m.click("tap")
	default:
		m.click("open")
	}
	m.left, m.shift, m.spent = false, false, false
}

// pressRight names the mark that results, so that the moves mean the same
// whatever the viewer's own setting for question marks.
func (m *mouse) pressRight() {
	m.right = true
	if m.left {
		return
	}
	i, onBoard := m.target()
	m.idle = !onBoard || m.round.view[i] != hidden
	switch {
	case !onBoard:
		m.play("miss right")
	case m.round.marks[i] == unmarked:
		m.click("flag")
	case m.round.marks[i] == flagged && m.questionMarks:
		m.click("question")
	default:
		m.click("unflag")
	}
	if m.idle {
		m.idleMove = len(m.moves) - 1
	}
}

func (m *mouse) chordWithBoth() {
	if m.idle { // that press was half of this chord, not a click of its own
		m.moves, m.idle = slices.Delete(m.moves, m.idleMove, m.idleMove+1), false
	}
	m.chord()
}

func (m *mouse) chord() {
	if _, onBoard := m.target(); onBoard {
		m.click("chord")
	}
}

func (m *mouse) target() (i int, onBoard bool) {
	cell := m.event.Cell
	return m.round.index(cell), cell.Row >= 0 && cell.Row < m.round.rows && cell.Col >= 0 && cell.Col < m.round.cols
}

func (m *mouse) click(verb string) { m.play(verb + " " + m.event.Cell.String()) }

// play makes a move, timed from the click that opened the first cell.
func (m *mouse) play(text string) {
	_ = m.round.Play(text) // any move on the board is legal until the round is over
	move := games.Move{Text: text, By: games.ByPlayer}
	if m.running {
		move.At = max(m.event.At-m.started, m.moves[len(m.moves)-1].At)
	} else if m.round.begun() {
		m.running, m.started, m.opening = true, m.event.At, len(m.moves)
	}
	m.moves = append(m.moves, move)
}
