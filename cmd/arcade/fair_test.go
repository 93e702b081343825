//go:build unix

package main

import (
	"strings"
	"testing"
)

func (h *home) wantTotal(want int) {
	h.Helper()
	if got := h.scores(); got.Total != want {
		h.Errorf("the total is %d, want %d: %+v", got.Total, want, got.Rounds)
	}
}

// A solution is found in another home, as somebody who knows the puzzle would have it.
func solutionOf(t testing.TB, args ...string) string {
	other := newHome(t)
	other.followHints(1000, args...)
	var moves []string
	for _, entry := range other.export()[0].Moves {
		if _, move, found := strings.Cut(entry, " p "); found {
			moves = append(moves, move)
		}
	}
	return lines(moves...)
}

func TestAPuzzlePaysOnceBySeedAndByFile(t *testing.T) {
	for _, id := range []string{"sudoku", "sokoban", "nonogram"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			bySeed := []string{"play", id, "--seed=7"}
			solution := solutionOf(t, bySeed...)
			for _, fileFirst := range []bool{false, true} {
				h := newHome(t)
				first, second := bySeed, []string{"play", id, "--file", h.write("puzzle", h.run("generate", id, "--seed=7"))}
				if fileFirst {
					first, second = second, first
				}
				expect(h, h.feed(solution, first...), "You won!", "You earn")
				paid := h.scores().Total
				expect(h, h.feed(solution, second...), "You won!", "A repeat earns 0 points")
				h.wantTotal(paid)
			}
		})
	}
}

func TestAMinefieldPaysOnceBySeedAndByFile(t *testing.T) {
	t.Parallel()
	w, bySeed := seeded(t, "minesweeper", nil, 5)
	w.play("open 5 5") // where generate starts
	w.sweep()
	for _, fileFirst := range []bool{false, true} {
		h := newHome(t)
		first, second := bySeed, []string{"play", "--file", h.write("board", h.run("generate", "minesweeper", "--seed=5"))}
		if fileFirst {
			first, second = second, first
		}
		for i, args := range [][]string{first, second} {
			moves := w.moves
			if fileFirst == (i == 0) {
				moves = moves[1:] // the file's first cell is open already
			}
			expect(h, h.feed(lines(moves...), args...), "You won!")
			h.wantTotal(47)
		}
	}
}

func TestHelpInALaterAttemptCostsTheFirstItsPoints(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	w, args := seeded(t, "sudoku", nil, 3)
	moves := w.solve()
	h.feed(lines(moves[0]), args...)
	h.feed("hint\n", args...)
	expect(h, h.feed(lines(moves[1:]...), "play", "--resume=1"), "You won!", "Practice earns 0 points")
	h.wantTotal(0)
}

func TestAFriendsRoundShowsBothResultsUnlessItWasWatched(t *testing.T) {
	t.Parallel()
	friend := newHome(t).with("ARCADE_PLAYER=bo")
	w, args := seeded(t, "sudoku", nil, 3)
	solution := lines(w.solve()...)
	friend.feed(solution, args...)
	round := friend.write("round.jsonl", friend.run("export"))

	h := newHome(t)
	expect(h, h.feed(solution, "play", "--file", round), "To beat: ", "(bo)", "You earn", "You: won, Time", "bo: won, Time")

	h = newHome(t)
	expect(h, h.run("replay", "--file", round), "from now on it is practice")
	expect(h, h.feed(solution, args...), "Practice earns 0 points")
	h.wantTotal(0)
}

func TestOnlyTheFasterOfTwoIsToldOfARecord(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	solution := solutionOf(t, "play", "sudoku", "--daily")
	first := h.feed(solution, "play", "sudoku", "--daily")
	bo := h.with("ARCADE_PLAYER=bo")
	bo.run("play", "sudoku", "--daily")
	h.edit("UPDATE memos SET value = '3600000000000' WHERE player = 'bo' AND name LIKE 'looked %'") // an hour's look
	second := bo.feed(solution, "play", "sudoku", "--daily")
	expect(h, second, "To beat: ", "(ada)", "Place 2 of 2. First is ada", "Streak: 1 (best: 1).", "The next daily is")
	if strings.Contains(first+second, "record!") {
		t.Errorf("there was no record to break, and then none was broken:\n%s\n%s", tail(first), tail(second))
	}
	if seconds := bo.onlyRound().Seconds; seconds < 3600 {
		t.Errorf("the round took %v s, without the hour spent looking", seconds)
	}
	expect(h, h.run("leaderboard", "sudoku", "--daily"), "ada", "bo", "1:00:00")
}

func TestADailyDoneWithHelpIsMarkedAndAddsToNoStreak(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	daily := []string{"play", "sokoban", "--daily"}
	expect(h, h.feed("hint\n"+solutionOf(t, daily...), daily...), "You won!", "adds to no streak", "Streak: 0")
	expect(h, h.feed("calendar\n"), "won, assisted")
	expect(h, h.run("leaderboard", "sokoban", "--daily"), "Nobody has a place")
}
