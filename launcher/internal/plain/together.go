package plain

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/together"
)

// errChanged ends the wait for a line, since what other people did has changed the question.
var errChanged = errors.New("the question has changed")

// A vigil is what a question keeps an eye on while it waits.
type vigil struct {
	changed func() bool // asked whenever the bell rings
	until   time.Time   // if set, the question changes then
}

// keepVigil has the next questions end with errChanged when the vigil says so, until stop is called.
func (s *session) keepVigil(v vigil) (stop func()) {
	outer := s.vigil
	s.vigil = v
	return func() { s.vigil = outer }
}

// together holds the dialogue about other people, until the player goes back from its first page.
func (s *session) together() error {
	pages := []func() together.Page{s.guide.Home}
	for len(pages) > 0 {
		step, err := s.chooseItem(pages[len(pages)-1])
		for err == nil && step.Work != nil {
			step, err = step.Work(s.ctx)()
		}
		if errors.Is(err, errBack) {
			pages = pages[:len(pages)-1]
			continue
		}
		if err == nil {
			if step.Home {
				pages = pages[:1]
			}
			if step.Page != nil {
				pages = append(pages, step.Page)
			}
			err = s.openStep(step)
		}
		if s.ends(err) {
			return err
		}
		if err != nil && !errors.Is(err, errBack) {
			s.complain(err)
		}
	}
	return errBack
}

func (s *session) openStep(step together.Step) error {
	switch {
	case step.Round != nil:
		return s.play(step.Round)
	case step.Live != nil:
		return s.watchLive(step.Live)
	case step.Playback != nil:
		defer func() { s.p = s.Printer }()
		return s.replay(step.Playback)
	}
	return nil
}

// chooseItem prints a page, and again when it changes, until one of its items is taken.
func (s *session) chooseItem(build func() together.Page) (together.Step, error) {
	for {
		page := build()
		if page.Then != nil {
			step, err := page.Then()
			if err != nil {
				s.complain(err)
				err = errBack
			}
			return step, err
		}
		choices := s.printPage(page)
		stop := s.keepVigil(vigil{until: page.Changes, changed: func() bool {
			now := build()
			return now.Then != nil || now.Note != page.Note || !slices.EqualFunc(now.Items, page.Items, readsAlike)
		}})
		word, err := s.ask(question{prompt: s.p.Word("Choice (its number, or back):")})
		stop()
		i, listed := place(word, len(choices))
		switch {
		case errors.Is(err, errChanged):
		case err != nil:
			return together.Step{}, err
		case listed:
			return choices[i].Take()
		default:
			s.complain(games.Errorf("there is no choice %.24q", word))
		}
	}
}

func readsAlike(a, b together.Item) bool { return a.Label == b.Label && a.Detail == b.Detail }

// printPage returns the items that it has numbered.
func (s *session) printPage(page together.Page) (choices []together.Item) {
	s.say("%s", page.Title)
	var rows [][]string
	for _, item := range page.Items {
		number := ""
		if item.Take != nil {
			choices = append(choices, item)
			number = strconv.Itoa(len(choices))
		}
		if item.Label != "" && !item.Heading {
			rows = append(rows, []string{number, item.Label, item.Detail})
		}
	}
	s.out.table(rows)
	if page.Note != "" {
		s.say("%s", page.Note)
	}
	return choices
}

// watchLive prints each position of another player's, until a line is typed.
func (s *session) watchLive(live *lobby.Live) error {
	defer live.Close()
	var shown, now string
	var ended error
	look := func() bool {
		ended = live.Look()
		if ended == nil {
			now = s.out.capture(func() { ended = s.printLive(live) })
		}
		return ended != nil || now != shown
	}
	defer s.keepVigil(vigil{changed: look})()
	for look(); ended == nil; {
		s.out.write(now)
		shown = now
		if _, err := s.words(s.p.Sprintf("Watching %s (Enter stops):", live.Name)); !errors.Is(err, errChanged) {
			return err
		}
	}
	return ended
}

func (s *session) printLive(live *lobby.Live) error {
	if live.Position == nil {
		s.tell(live.Instead)
		return nil
	}
	s.p = s.Printer.For(live.Position.Game.Info)
	defer func() { s.p = s.Printer }()
	s.say("%s (%s)", s.p.Word(live.Position.Game.Name), live.Detail())
	var canvas games.Canvas
	var v view
	v.follow(live.Position.Latest().Text)
	err := live.Draw(&canvas, func() { s.printCanvas(&canvas, v) })
	s.tell(live.Seats())
	return err
}

// hearTable catches up with the other people of a match or a race, and reports
// whether there is something to tell.
func (t *table) hearTable() bool {
	r, depth, result := t.Round, t.Round.Depth(), t.Result()
	t.heard = t.Hear()
	t.changed = t.changed || t.Round.Depth() != depth
	return t.heard != nil || t.changed || t.Round != r || t.Result() != result || t.finishers() != t.finished
}

// finishers counts the players of the round's race who are done.
func (t *table) finishers() (count int) {
	if race := t.RaceOf(t.Round.Record); race != nil {
		for _, racer := range race.Racers {
			if racer.Done {
				count++
			}
		}
	}
	return count
}

func (t *table) tellField() {
	var field []string
	entries, _ := t.Field()
	for _, entry := range entries {
		field = append(field, t.p.Text(entry))
	}
	t.finished = t.finishers()
	if len(field) > 0 {
		t.say("Race: %s", t.list(field))
	}
}
