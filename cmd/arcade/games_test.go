//go:build unix

package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
)

// gameIDs is spelt out, so that adding a game asks nothing of these tests.
var gameIDs = []string{"minesweeper", "2048", "sudoku", "sokoban", "nonogram", "snake"}

// shortRounds holds options with which each game soon comes to an end.
var shortRounds = map[string]games.Options{
	"minesweeper": {"no-guess": "true"},
	"2048":        {"size": "3"},
	"sudoku":      {},
	"sokoban":     {},
	"nonogram":    {"rows": "5", "cols": "5"},
	"snake":       {"rows": "4", "cols": "4"},
}

// checkStored compares the one stored round with its twin.
func (h *home) checkStored(w *twin, points int) {
	h.Helper()
	if r := h.onlyRound(); r.Outcome != w.outcome() || r.Points != points || r.Score != w.Status().Score {
		h.Errorf("stored %+v, want %s with %d points and the score %d", r, w.outcome(), points, w.Status().Score)
	}
}

func TestEveryGameEndsInLineMode(t *testing.T) {
	for _, id := range gameIDs {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			h := newHome(t)
			w, args := seeded(t, id, shortRounds[id], 1)
			script, points := lines(w.solve()...), w.Status().Points
			said := fmt.Sprintf("You earn %d points. Your total is %[1]d.", points)
			if id == "snake" {
				points, said = 0, "Practice earns 0 points."
			}
			output := h.feed(script, args...)
			expect(t, output, "You "+w.outcome(), said)
			if strings.Contains(output, "Sorry") || strings.Contains(output, escape) {
				t.Errorf("a refusal or an escape code in:\n%s", tail(output))
			}
			h.checkStored(w, points)

			expect(t, h.feed(script, args...), "You know this puzzle already", fmt.Sprintf("Your total is %d.", points))
		})
	}
}

// keysFor returns the keys that a player would press for a move.
func keysFor(id, move string) string {
	var c games.Cell
	var digit string
	arrows := strings.NewReplacer("left", left, "right", right, "up", up, "down", down, "l", left, "r", right, "u", up, "d", down)
	if _, err := fmt.Sscanf(move, "set %d %d %s", &c.Row, &c.Col, &digit); err == nil {
		return cursorTo(cellAt(c.Row, c.Col)) + digit
	} else if id == "2048" || id == "sokoban" {
		return arrows.Replace(strings.ToLower(move))
	}
	return typed(move)
}

func TestTurnBasedGamesEndOnTheScreen(t *testing.T) {
	for _, id := range []string{"2048", "sudoku", "sokoban", "nonogram"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			h := newHome(t)
			w, args := seeded(t, id, shortRounds[id], 2)
			var keys string
			for _, move := range w.solve() {
				keys += keysFor(id, move)
			}
			points, verdict := w.Status().Points, map[string]string{"won": "You win!", "lost": "Game over"}[w.outcome()]
			s := h.start(args...).atBoard().send(keys).see(verdict, fmt.Sprint("Points +", points), fmt.Sprint("Total ", points))
			s.send("q").see(pointsLine(points)).send("q").ends()
			h.checkStored(w, points)
		})
	}
}

func TestSnakeRunsIntoTheWallByItself(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	s := h.start("play", "snake", "--level", "frantic").atBoard().send(up).see("Game over", "Total")
	r := h.onlyRound()
	if r.Outcome != "lost" || r.Practice || r.Moves != 1 {
		t.Errorf("want a loss after one move that counts, got %+v", r)
	}
	s.see(fmt.Sprint("Score ", r.Score), fmt.Sprint("Points +", r.Points)).quit()
}

func TestSnakePausesUnattendedAndResumesPaused(t *testing.T) {
	t.Parallel()
	const focusOut = "\x1b[O"
	h := newHome(t)
	s := h.start("play", "snake", "--level", "easy").atBoard()
	s.send(up, focusOut).see("Paused").send(" ").seeNo("Paused")
	s.resize(30, 8)
	s.see("Paused", "window")
	s.resize(80, 24)
	s.see("The clock is stopped").quit()
	h.start("play", "snake").see("The clock is stopped").quit()
}

func TestAnInterruptedRoundContinuesFromTheMenu(t *testing.T) {
	for name, interrupt := range map[string]func(*session){
		"Ctrl-C":          (*session).quit,
		"kill -9":         (*session).kill,
		"closed terminal": (*session).hangUp,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHome(t)
			w, args := seeded(t, "minesweeper", nil, 3)
			w.play("open 5 5")
			interrupt(h.start(args...).atBoard().send(typed("5 5"), typed("flag "+w.mines()[0].String())).see("Mines 9"))

			s := h.start().see("Continue Minesweeper").atMenu().send(enter).see("Mines 9", "esc menu")
			for _, c := range w.sweep() {
				s.send(typed(c.String()))
			}
			s.see("You win!", "Points +47").quit()
			h.checkStored(w, 47)
		})
	}
}
