package play

import (
	"context"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Replay plays a round back at its real pace.
type Replay struct {
	stage
	tape *round.Playback

	playing bool
	speed   float64
	at      time.Duration // on the tape, as of since
	since   time.Time

	reviews     map[int]games.Review // those that say something, by place on the tape
	stopReviews context.CancelFunc
	bar         ui.Rect
}

// NewReplay plays a checked tape from its start.
func NewReplay(win *ui.Window, tape *round.Playback) *Replay {
	v := &Replay{stage: newStage(win, tape.Game), tape: tape, playing: true, speed: 1, since: time.Now(), reviews: map[int]games.Review{}}
	if tape.Notice.Format != "" {
		win.Say(v.Printer.Text(tape.Notice), theme.Accent)
	}
	var ctx context.Context
	ctx, v.stopReviews = context.WithCancel(context.Background())
	if tape.Finished && tape.CanReview() {
		go v.reviewAll(ctx, tape.Tape)
	}
	return v
}

// Close stops the reviews, and ends the watching.
func (v *Replay) Close() {
	v.stopReviews()
	v.tape.Leave()
}

// Show pauses a replay that is covered.
func (v *Replay) Show(visible bool) {
	if !visible {
		v.run(false)
	}
}

func (v *Replay) now() time.Duration {
	if !v.playing {
		return v.at
	}
	return min(v.tape.Length(), v.at+time.Duration(float64(time.Since(v.since))*v.speed))
}

func (v *Replay) run(playing bool) { v.at, v.since, v.playing = v.now(), time.Now(), playing }

// Due returns when the next move shows.
func (v *Replay) Due() time.Time {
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

// Wake plays the moves whose time has come.
func (v *Replay) Wake() {
	now := v.now()
	v.moved(v.tape.SeekTime(now))
	if v.tape.Done() {
		v.run(false)
	}
}

// moved follows a seek with the cursor, or stops at a fault in the tape.
func (v *Replay) moved(err error) {
	if err == nil {
		err = v.Settle(v.tape.Position)
	}
	if err != nil {
		v.run(false)
		v.win.Fail(v.game.OwnError(err))
	}
	if last := v.tape.Last(); last >= 0 {
		v.follow(v.tape.Tape.Moves[last].Text)
	}
}

// stepped pauses at the move that a step has reached.
func (v *Replay) stepped(err error) {
	v.playing, v.at = false, v.tape.Time()
	v.moved(err)
}

func (v *Replay) seek(to time.Duration) {
	v.at, v.since = min(max(to, 0), v.tape.Length()), time.Now()
	v.moved(v.tape.SeekTime(v.at))
}

// Key implements [ui.View].
func (v *Replay) Key(k ui.Key) { v.win.Offer(k, v.take) }

func (v *Replay) take(k ui.Key) bool {
	const slowest, fastest = 0.25, 64
	tape := v.tape
	switch action := v.win.Keys.Action(k.Name); {
	case k.Name == "space" || k.Name == "enter" || action == keymap.Pause:
		if tape.Done() && !v.playing {
			v.stepped(tape.Seek(0))
		}
		v.run(!v.playing)
	case k.Name == ui.KeyEscape || action == keymap.Back:
		v.win.Pop()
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
	case '0' <= k.Char && k.Char <= '9':
		v.seek(tape.Length() / 10 * time.Duration(k.Char-'0'))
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
		v.win.Push(newReplayHelp(v.win))
	default:
		return false
	}
	return true
}

// Point scrolls, or seeks along the timeline.
func (v *Replay) Point(p ui.Pointer) {
	switch {
	case p.Gesture == term.Wheeled:
		v.Scroll(p.DX, p.DY)
	case p.Y == v.bar.Y && v.bar.W > 1 && p.Gesture != term.Released:
		v.seek(time.Duration(float64(v.tape.Length()) * float64(p.X-v.bar.X) / float64(v.bar.W-1)))
	}
}

// Draw implements [ui.View].
func (v *Replay) Draw(f *ui.Frame) {
	tape, win, word := v.tape, v.win, v.Printer.Word
	review := v.reviews[tape.Last()]
	v.Marks = review.Marks
	sc := board.Scene{
		Title:    v.Printer.Word(v.game.Name),
		Detail:   win.Join(word("replay"), report.Title(v.Printer, tape.Tape.Title), tape.Tape.Author, v.game.Describe(v.Printer, tape.Options)),
		Figures:  []ui.Figure{{Label: word("Time"), Value: text.Clock(v.now())}},
		Messages: []ui.Line{win.Notice, {Text: v.Printer.Text(review.Reason), Tone: verdictTone(review.Verdict)}},
		Cursor:   tape.Last() >= 0 && !tape.Status().Phase.Over(),
	}
	var err error
	if tape.Status().Phase.Over() {
		var result card
		result, err = newCard(v.Printer, tape.Position, tape.Time())
		sc.Card = &result.Card
	}
	// The timeline takes one of the message lines, so that a board keeps its size.
	sc.Reserved = 1
	if err == nil {
		err = v.stage.Draw(f, tape.Position, sc)
	}
	if err != nil {
		win.Pop()
		win.Fail(err)
		if win.Done {
			win.Err = err
		}
		return
	}
	v.drawTimeline(f)
	tips := []ui.Tip{
		win.KeyTip("space", word("play/pause")),
		{Key: win.Arrows(win.Keys, keymap.Left, keymap.Right), Help: word("step")},
		{Key: win.Arrows(win.Keys, keymap.Faster, keymap.Slower), Help: word("speed")},
		{Key: "0-9", Help: word("seek")},
	}
	if v.hasRisks() {
		tips = append(tips, win.ActionTip(win.Keys, keymap.Next, word("next risk")))
	}
	f.Footer(tips, win.ActionTip(win.Keys, keymap.Help, ""), win.ActionTip(win.Keys, keymap.Back, ""))
}
