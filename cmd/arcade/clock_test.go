//go:build unix

package main

import (
	"strings"
	"testing"
	"time"
)

// The clock is compared with the time that really passed outside the break, so
// a slow machine cannot fail this test.
func TestBreaksAddNothingToTheClock(t *testing.T) {
	const rest = 500 * time.Millisecond
	inView := func(key, shows, back string) func(*home, func()) *session {
		return func(h *home, rest func()) *session {
			s := h.begin().send(key).see(shows)
			rest()
			return s.send(back)
		}
	}
	betweenRuns := func(leave func(*session)) func(*home, func()) *session {
		return func(h *home, rest func()) *session {
			leave(h.begin())
			rest()
			return h.start("play", "minesweeper")
		}
	}
	for name, takeBreak := range map[string]func(h *home, rest func()) *session{
		"pause":       inView("p", "Paused", " "),
		"help":        inView("?", "Rules", "q"),
		"menu":        inView("q", "Continue", enter),
		"after a run": betweenRuns((*session).quit),
		"after kill":  betweenRuns((*session).kill),
		"suspend": func(h *home, rest func()) *session {
			s := h.under(jobControl).begin().send(ctrlZ).see("job stopped")
			rest()
			return s.send("\n")
		},
		"suspend in line mode": func(h *home, rest func()) *session {
			s := h.under(jobControl).start(append(expert, "--plain")...).send("8 8\nflag 1 1\n").see("Mines 98")
			s.send(ctrlZ).see("job stopped")
			rest()
			return s.send("\n")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h, began := newHome(t), time.Now()
			var rested time.Duration
			s := takeBreak(h, func() {
				from := time.Now()
				time.Sleep(rest)
				rested = time.Since(from)
			})
			move := lines("flag 1 2")
			if !strings.HasSuffix(name, "line mode") {
				move = typed("flag 1 2")
				s.see("Mines 98", "f flag", "esc menu")
			}
			s.send(move).see("Mines 97")
			most := (time.Since(began) - rested).Seconds()
			if r := h.onlyRound(); r.Seconds > most || r.Moves != 3 {
				t.Errorf("stored %+v, but only %.3f s passed outside the break", r, most)
			}
		})
	}
}

// begin starts an expert round's clock.
func (h *home) begin() *session {
	h.Helper()
	return h.start(expert...).atBoard().send(typed("8 8"), typed("flag 1 1")).see("Mines 98")
}

func TestTheClockRunsFromTheFirstClickAndGoesOnInTheNextRun(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	s := h.start(expert...).see("Time 0:00", "esc menu").settle()
	clicked := time.Now()
	s.send(typed("8 8")).seeNo("Time 0:00").send(typed("flag 1 1")).see("Mines 98").kill()
	first := h.onlyRound().Seconds
	if first < 1 || first > time.Since(clicked).Seconds() {
		t.Errorf("%.3f s are stored, after the clock showed a second and %v passed", first, time.Since(clicked))
	}
	// A start that lies years ahead is what a system clock that was set back leaves.
	h.edit("UPDATE rounds SET started = started + 100000000000")
	resumed := time.Now()
	h.feed("flag 1 2\n", "play", "minesweeper")
	if added := h.onlyRound().Seconds - first; added < 0 || added > time.Since(resumed).Seconds() {
		t.Errorf("the second run added %.3f s", added)
	}
}
