package referee

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
)

var errNotYet = &games.Error{Reason: games.Textf("it is not your turn"), Quiet: true}

// Play makes a move for the person whose turn it is.
func (t *Table) Play(move string) error {
	if busy := t.Busy(); busy == Dealing || busy == Replying || t.Round.AwaitsOther() {
		return t.conclude(errNotYet)
	}
	return t.change(func() error { return t.play(move) })
}

func (t *Table) play(move string) error {
	r := t.Round
	if err := t.payForStep(move); err != nil {
		return err
	}
	waited := !r.Running()
	if err := r.Play(move); err != nil {
		t.pilot = nil
		return err
	}
	t.Draft, t.held = "", false
	t.judging = r.Record.Title == report.MistakeTitle && t.pilot == nil && !t.over()
	if waited {
		t.tickAt, t.wakeAt = r.Elapsed()+r.Status().Tick, time.Now()
	}
	return nil
}

// judge tells a player who practises a mistake whether they did better.
func (t *Table) judge() {
	t.judging = false
	if t.over() { // the computer's reply has ended it, and the result has a review
		return
	}
	think(t, t.Round.ReviewLast, func(review games.Review) {
		t.Advice = Advice{Text: review.Reason, Marks: review.Marks}
		if review.Verdict == games.Sound && review.Reason.Format == "" {
			t.Advice.Text = games.Textf("That move was no mistake.")
		}
	})
}

// payForStep makes a real-time round practice when it is played line by line. The
// move may end the round, so that comes first; but a refused move costs nothing.
func (t *Table) payForStep(move string) error {
	r := t.Round
	if t.style != Lines || !t.realTime() || !r.HelpCosts() {
		return nil
	}
	trial, err := round.Load(r.Game, r.Options, r.Tape().Moves)
	if err != nil {
		return err
	}
	if err := trial.Apply(games.Move{Text: move, At: r.Elapsed().Truncate(time.Millisecond)}); err != nil {
		return err
	}
	return r.TakeHelp()
}

// Step lets one tick pass in a real-time round that is played line by line.
func (t *Table) Step() error {
	if !t.realTime() || t.Round.Status().Phase != games.Playing {
		return nil
	}
	if err := t.change(t.Round.TakeHelp); err != nil {
		return err
	}
	return t.tick()
}

// Press acts on one of the game's controls, with the values of its placeholders.
func (t *Table) Press(control games.Control, at, from games.Cell, key string) error {
	if strings.Contains(control.Move, "{draft}") {
		key = t.Draft
	}
	move := control.Expand(at, from, key)
	switch {
	case t.over():
	case control.Draft > 0:
		if utf8.RuneCountInString(t.Draft+move) <= control.Draft {
			t.Draft += move
		}
	case control.Confirm:
		t.ask(&Question{
			Text: games.Textf("%v: are you sure?", games.Text{Format: cmp.Or(control.Help, control.Name)}),
			yes:  func() error { return t.Play(move) },
		})
	default:
		return t.Play(strings.TrimSpace(move))
	}
	return nil
}

// Erase shortens the draft, and reports whether there was one.
func (t *Table) Erase() bool {
	_, size := utf8.DecodeLastRuneInString(t.Draft)
	t.Draft = t.Draft[:len(t.Draft)-size]
	return size > 0
}

// The words that no game may have as a move, and those that came later. A later
// one is the launcher's only if the game refuses it.
var (
	reservedWords = []Command{Undo, Redo, Retry, New, Hint, Odds, Help, Quit}
	laterWords    = []Command{Check, Share, Resign, Back}
	shortWords    = map[string]Command{"q": Quit, "exit": Quit, "?": Help}
)

const menu Command = "menu" // another word for Back

// Type acts on a typed line, in English or the player's language. It returns the
// command that the line was, if any: Help, Share, Back and Quit are left to the caller.
func (t *Table) Type(line string) (Command, error) {
	line = round.Tidy(line)
	spelt := func(word Command) bool { return line == string(word) || line == t.lobby.Printer.Word(string(word)) }
	if i := slices.IndexFunc(reservedWords, spelt); i >= 0 {
		return reservedWords[i], t.Do(reservedWords[i])
	}
	err := t.playTyped(line)
	if err == nil || t.closed {
		return "", err
	}
	if i := slices.IndexFunc(laterWords, spelt); i >= 0 {
		return laterWords[i], t.Do(laterWords[i])
	}
	if spelt(menu) {
		return Back, nil
	}
	if command, known := shortWords[line]; known {
		return command, nil
	}
	return "", err
}

// playTyped plays a line as it stands or, failing that, a lone word as a draft.
func (t *Table) playTyped(line string) error {
	info := t.Round.Game.Info
	move := round.Typed(info, t.inEnglish(line))
	err := t.Play(move)
	verb := func(control games.Control) bool { return strings.HasPrefix(control.Move, line+" ") }
	drafted, drafts := round.Drafted(info, line)
	if err != nil && !t.closed && drafts && !strings.Contains(line, " ") {
		refusal := err
		move = drafted
		err = t.Play(move)
		if err != nil && !t.closed && slices.ContainsFunc(info.Controls, verb) {
			err = refusal // the word was meant as a verb
		}
	}
	if err == nil {
		t.LastMove = move
	}
	return err
}

// inEnglish lets a control's translated help stand for its move's first word.
func (t *Table) inEnglish(line string) string {
	first, _, _ := strings.Cut(line, " ")
	printer := t.lobby.Printer.For(t.Round.Game.Info)
	for _, control := range t.Round.Game.Controls {
		verb, _, _ := strings.Cut(control.Move, " ")
		if first != control.Help && first == printer.Word(control.Help) && verb != "" && !strings.Contains(verb, "{") {
			return verb + line[len(first):]
		}
	}
	return line
}
