package plain

import (
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/launcher/internal/lobby"
)

func TestLeavingKeepsTheTimeSinceTheLastMove(t *testing.T) {
	// The last is the end of input.
	for _, word := range []string{"q", "quit", "menu", "back", "new", ""} {
		a := newArcade(t)
		l := a.lobby()
		t.Run(word, func(t *testing.T) {
			t.Parallel()
			a.TB = t
			r, err := l.Start(l.Games.ByID("pit"), nil)
			a.must(err)
			var screen strings.Builder
			lines := []string{"step 1 1", word}
			a.must(run(t.Context(), l, lobby.Opening{Round: r}, &typist{screen: &screen, next: func() (line string, ok bool) {
				if len(lines) == 1 {
					time.Sleep(time.Second) // the least that is worth storing
				}
				if len(lines) > 0 {
					line, lines = lines[0], lines[1:]
				}
				return line, line != ""
			}}, &screen))

			stored, tape, err := l.Load(r.Record.ID)
			a.must(err)
			last := tape.Moves[len(tape.Moves)-1]
			if last.Text != "leave" || stored.Elapsed < time.Second {
				t.Errorf("the journal ends with %+v, and the clock is at %v", last, stored.Elapsed)
			}
		})
	}
}
