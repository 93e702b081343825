package screen

import (
	"context"
	"fmt"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A replayView plays a round back at its real pace.
type replayView struct {
	stage
	tape *round.Playback

	playing bool
	speed   float64
	at      time.Duration // on the tape, as of since
	since   time.Time

	reviews     map[int]games.Review // of the moves that took a risk, by place on the tape
	stopReviews context.CancelFunc
	bar         rect
}

func (a *app) watch(tape round.Tape) {
	playback, err := round.NewPlayback(tape)
	if err != nil {
		a.fail(games.Errorf("this round no longer replays: %v", err))
		return
	}
	a.push(newReplay(a, playback))
}

func newReplay(a *app, tape *round.Playback) *replayView {
	v := &replayView{stage: newStage(a, tape.Game), tape: tape, playing: true, speed: 1, since: time.Now(), reviews: map[int]games.Review{}}
	var ctx context.Context
	ctx, v.stopReviews = context.WithCancel(a.ctx)
	if tape.Finished && tape.CanReview() {
		go v.reviewAll(ctx, tape.Tape)
	}
	return v
}

// reviewAll judges each move on a playback of its own, and reports as it goes.
func (v *replayView) reviewAll(ctx context.Context, tape round.Tape) {
	p, err := round.NewPlayback(tape)
	for ; err == nil && !p.Done() && ctx.Err() == nil; err = p.Step() {
		index := p.Played()
		if move := tape.Moves[index]; move.By == games.ByPlayer {
			// A review that fails is only a mark less.
			if review, err := p.Review(ctx, move.Text); err == nil && review.Verdict != games.Sound {
				v.a.post(ctx, func() { v.reviews[index] = review })
			}
		}
	}
}

func (v *replayView) close() { v.stopReviews() }

func (v *replayView) show(visible bool) {
	if !visible {
		v.run(false)
	}
}

func (v *replayView) now() time.Duration {
	if !v.playing {
		return v.at
	}
	return min(v.tape.Length(), v.at+time.Duration(float64(time.Since(v.since))*v.speed))
}

func (v *replayView) run(playing bool) { v.at, v.since, v.playing = v.now(), time.Now(), playing }

func (v *replayView) due() time.Time {
	const fastestFrame, slowestFrame = 15 * time.Millisecond, 250 * time.Millisecond
	if !v.playing {
		return time.Time{}
	}
	wait := time.Duration(0)
	if !v.tape.Done() {
		wait = time.Duration(float64(v.tape.Tape.Moves[v.tape.Played()].At-v.now()) / v.speed)
	}
	return time.Now().Add(min(max(wait, fastestFrame), slowestFrame))
}

func (v *replayView) wake() {
	now := v.now()
	if v.moved(v.tape.SeekTime(now)); v.tape.Done() {
		v.run(false)
	}
}

// moved follows a seek with the cursor, or stops at a fault in the tape.
func (v *replayView) moved(err error) {
	if err == nil {
		err = v.settle(v.tape.Position)
	}
	if err != nil {
		v.run(false)
		v.a.fail(v.game.OwnError(err))
	}
	if last := v.tape.Last(); last >= 0 {
		if at, ok := cellOf(v.game.Info, v.tape.Tape.Moves[last].Text); ok {
			v.origin = v.layout.origin
			v.moveCursor(at)
		}
	}
}

// stepped pauses at the move that a step has reached.
func (v *replayView) stepped(err error) {
	v.playing, v.at = false, v.tape.Time()
	v.moved(err)
}

func (v *replayView) seek(to time.Duration) {
	v.at, v.since = min(max(to, 0), v.tape.Length()), time.Now()
	v.moved(v.tape.SeekTime(v.at))
}

func (v *replayView) key(k key) {
	const slowest, fastest = 0.25, 64
	tape := v.tape
	switch action := v.a.keys.Action(k.name); {
	case k.pasted:
	case k.name == "space" || k.name == "enter" || action == keymap.Pause:
		if tape.Done() && !v.playing {
			v.stepped(tape.Seek(0))
		}
		v.run(!v.playing)
	case k.name == keyEscape || action == keymap.Back:
		v.a.pop()
	case action == keymap.Right:
		v.stepped(tape.Step())
	case action == keymap.Left:
		v.stepped(tape.Back())
	case action == keymap.RowStart:
		v.stepped(tape.Seek(0))
	case action == keymap.RowEnd:
		v.stepped(tape.Seek(len(tape.Tape.Moves)))
	case action == keymap.Top:
		v.seek(v.now() - tape.Length()/10)
	case action == keymap.Bottom:
		v.seek(v.now() + tape.Length()/10)
	case '0' <= k.char && k.char <= '9':
		v.seek(tape.Length() / 10 * time.Duration(k.char-'0'))
	case action == keymap.Faster || action == keymap.Up:
		v.run(v.playing)
		v.speed = min(v.speed*2, fastest)
	case action == keymap.Slower || action == keymap.Down:
		v.run(v.playing)
		v.speed = max(v.speed/2, slowest)
	case action == keymap.Next:
		v.toReview(1)
	case action == keymap.Previous:
		v.toReview(-1)
	case action == keymap.Help:
		v.a.push(newReplayHelp(v.a))
	}
}

// toReview goes to the next move that took a risk, or to the one before.
func (v *replayView) toReview(direction int) {
	for i := v.tape.Last() + direction; 0 <= i && i < len(v.tape.Tape.Moves); i += direction {
		if _, ok := v.reviews[i]; ok {
			v.stepped(v.tape.Seek(i + 1))
			return
		}
	}
}

func (v *replayView) point(p pointer) {
	switch {
	case p.gesture == wheeled:
		v.scroll(p.dx, p.dy)
	case p.y == v.bar.y && v.bar.w > 1 && p.gesture != released:
		v.seek(time.Duration(float64(v.tape.Length()) * float64(p.x-v.bar.x) / float64(v.bar.w-1)))
	}
}

func (v *replayView) draw(f *frame) {
	tape, a, word := v.tape, v.a, v.printer.Word
	review := v.reviews[tape.Last()]
	v.marks = review.Marks
	sc := scene{
		detail:   a.join(word("replay"), tape.Tape.Title, tape.Tape.Author, v.game.Describe(v.printer, tape.Options)),
		figures:  []figure{{label: word("Time"), value: text.Clock(v.now())}},
		messages: []line{a.notice, {v.printer.Text(review.Reason), verdictTone(review.Verdict)}},
		cursor:   tape.Last() >= 0 && !tape.Status().Phase.Over(),
	}
	var err error
	if tape.Status().Phase.Over() {
		if sc.card, err = newCard(v.printer, tape.Position, tape.Time()); tape.Status().Phase == games.Won {
			sc.card.title.text = word("Won")
		}
	}
	// The timeline takes one of the message lines, so that a board keeps its size.
	sc.reserved = 1
	if err == nil {
		err = v.stage.draw(f, tape.Position, sc)
	}
	if err != nil {
		a.pop()
		if a.fail(err); a.done {
			a.err = err
		}
		return
	}
	v.drawTimeline(f)
	tips := []tip{
		a.keyTip("space", word("play/pause")),
		{key: a.arrows(a.keys, keymap.Left, keymap.Right), help: word("step")},
		{key: a.arrows(a.keys, keymap.Faster, keymap.Slower), help: word("speed")},
		{key: "0-9", help: word("seek")},
	}
	if len(v.reviews) > 0 {
		tips = append(tips, a.actionTip(a.keys, keymap.Next, word("next risk")))
	}
	f.footer(tips, a.actionTip(a.keys, keymap.Help, ""), a.actionTip(a.keys, keymap.Back, ""))
}

func verdictTone(verdict games.Verdict) theme.Tone {
	if verdict == games.Blunder {
		return theme.Bad
	}
	return theme.Accent
}

// drawTimeline marks each guess with ? and each needless risk with !.
func (v *replayView) drawTimeline(f *frame) {
	t, y, tape := f.theme, f.h-2, v.tape
	state := t.Paused
	if v.playing {
		state = t.Playing
	}
	left := text.PadRight(fmt.Sprintf("%s %gx", state, v.speed), 9)
	right := text.Clock(v.now()) + "/" + text.Clock(tape.Length())
	v.bar = rect{1 + text.Width(left), y, f.w - text.Width(left) - 2*len(text.Clock(tape.Length())) - 4, 1}
	f.write(1, y, left, t.UI(theme.Accent, theme.Page))
	f.write(f.w-1-len(right), y, right, t.UI(theme.Dim, theme.Page))
	column := func(at time.Duration) int {
		return int(float64(v.bar.w-1) * float64(at) / float64(max(1, tape.Length())))
	}
	f.fill(v.bar, t.Track, t.UI(theme.Line, theme.Page))
	f.fill(rect{v.bar.x, y, column(v.now()) + 1, 1}, t.Thumb, t.UI(theme.Dim, theme.Page))
	for _, verdict := range []games.Verdict{games.Guess, games.Blunder} { // the worse on top
		for index, review := range v.reviews {
			if review.Verdict == verdict {
				mark := map[games.Verdict]string{games.Guess: "?", games.Blunder: "!"}[verdict]
				f.set(v.bar.x+column(tape.Tape.Moves[index].At), y, mark, t.UI(verdictTone(verdict), theme.Page).With(theme.Bold))
			}
		}
	}
}
