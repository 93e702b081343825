package pages_test

import (
	"testing"
	"time"

	"github.com/arcade/arcade/games/reversi"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
	"github.com/arcade/arcade/storage"
)

func TestLeaderboardByPointsMeasureAndPeriod(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	lacks(t, p, "Rank")
	now := setDay(p, 18)
	win := func(player string, daysAgo, points, seconds int, speed float64) {
		store(t, p, storage.Round{
			Player: player, Game: "minesweeper", Outcome: storage.Won, Started: now.AddDate(0, 0, -daysAgo), Points: points,
			Elapsed: time.Duration(seconds) * time.Second, Measures: map[string]float64{p.Lobby.Games[0].Measures[0].Name: speed},
		})
	}
	win("ada", 0, 40, 10, 1)
	win("bob", 7, 80, 20, 2)
	p.Open(lobby.Opening{})
	p.Sees("Rank 2 of 2")
	p.Press("#")
	p.Sees("1 bob 80 ━{24}", "2 ada 40 ━{12} ")
	p.Press("p p")
	p.Sees("this week", "1 ada 40")
	lacks(t, p, "bob")
	p.Press("p tab")
	p.Sees("this month", "1 ada 10.00s", "2 bob 20.00s", "Rank 1 of 2")
	p.ClickText("Time  ")
	p.Sees("1 bob 2.00", "2 ada 1.00")
	p.Press("v")
	p.Sees("intermediate", "Nobody has a place")
	p.Press("V G")
	p.Sees("◂ Snake")
}

func TestALeaderIsReplayedUnlessThatSpoilsADaily(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	setDay(p, 18)
	as(p, "bob", "y 7 space !")
	p.Press("y end # enter")
	p.Sees("2026-03-18", "1 bob", "a daily that you have yet to finish")
	p.Press("p")
	p.Sees("2026-03-17", "Nobody")
	p.Press("P P left enter") // the same round leads its level
	p.Sees("1 bob", "a daily that you have yet to finish")
	as(p, "ada", "y 7 space !")
	p.Sees("Points: 50") // the refusal cost nothing
	p.Press("y end #")
	p.ClickText("bob")
	p.Sees("Toy replay")
}

func TestMatchesShowEachRivalry(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, reversi.New())
	for _, outcome := range []storage.Outcome{storage.Won, storage.Won, storage.Drawn} {
		store(t, p, storage.Round{Player: "bob", Opponent: "ada", Seat: 1, Game: "reversi", Outcome: outcome, Started: time.Now()})
	}
	p.Press("#")
	p.ClickText("Matches")
	p.Sees("1 bob 2 1 0", "2 ada 0 1 2", "You against bob: 0 won, 1 drawn, 2 lost")
	p.Press("g")
	p.Sees("◂ Reversi", "1 bob 2 1 0")
}

func TestTheCalendarShowsThePastAndOpensIt(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	for _, day := range []int{1, 2, 3, 5} {
		now := setDay(p, day)
		store(t, p, storage.Round{Player: "ada", Game: "sudoku", Daily: p.Lobby.Today(), Outcome: storage.Won, Started: now, Elapsed: time.Duration(day) * time.Second})
	}
	p.Press("y right")
	p.Sees("2026-03-05", "Streak 1 Best 3", "March 2026", "2✓ 3✓ 4 5✓ 6", "Sudoku ✓ won, 5.00s")
	p.ClickText("3✓")
	p.Sees("Sudoku ✓ won, 3.00s", "counts for no streak")
	p.Press("right 7 space ! q")
	p.Sees("Points: 50", "1-day streak")
	p.Press("y left")
	p.Sees("3✓ 4~ 5✓", "Toy ~ won, .*late")
	p.Press("[")
	p.Sees("2026-02-04", "February")
	p.Press("] ] home down down")
	p.Resize(160, 48)
	p.Sees("2026-03-05", "2.00s 3.00s")
}

func TestEveryDailyShowsInTheLeastWindow(t *testing.T) {
	p := screentest.New(t, lobby.Choices{}, manyGames(13)...)
	setDay(p, 31) // a month of six weeks
	p.Press("y")
	p.Sees("1 Minesweeper", "13 Reversi", "Mo Tu", "30 31")
	p.Press("[")
	p.Sees("2026-02-28")
}

func TestScoresHaveStatisticsAndChartAnyMeasure(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	for day, seconds := range []int{30, 10, 20} {
		store(t, p, storage.Round{
			Player: "ada", Game: "minesweeper", Outcome: storage.Won, Started: setDay(p, day+1), Elapsed: time.Duration(seconds) * time.Second,
			Measures: map[string]float64{p.Lobby.Games[0].Measures[0].Name: 3 / float64(seconds)},
		})
	}
	store(t, p, storage.Round{Player: "ada", Game: "minesweeper", Outcome: storage.Lost, Started: setDay(p, 4)})
	p.Press("i tab")
	p.Sees("Minesweeper beginner 4 3 10.00s 75%", "Streak/best 0/3", "Median 20.00s", "0.30")
	p.Press("tab g")
	p.Sees("30s │─+█", "2026-03-01", "rounds: 3 · best 10.00s", "2026-03-03")
	p.Press("m")
	p.Sees(`0\.3 │`, "best 0.30")
}

func TestRoundsThatWereLeftCanBeHidden(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	p.Press("7 1 space x q 7 1 space q i")
	p.Sees("unfinished", "lost")
	p.ClickText("all rounds")
	p.Sees("lost")
	lacks(t, p, "unfinished")
}
