package command

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/storage"
)

func climbed(goal string, outcome storage.Outcome, seconds float64, points int) storage.Round {
	return storage.Round{
		Player: "ada", Game: "climb", Options: map[string]string{"goal": goal, "route": "north", "rope": "false"}, Variant: goal,
		Outcome: outcome, Closed: true, Elapsed: time.Duration(seconds * float64(time.Second)), Points: points, Moves: 4,
	}
}

func withHistory(t *testing.T) *machine {
	m := newMachine(t)
	practice := climbed("2", storage.Won, 0.5, 0)
	practice.Practice, practice.Daily, practice.Title = true, "2026-12-25", "山顶"
	m.store(
		climbed("3", storage.Won, 31.25, 30),
		climbed("2", storage.Won, 8, 20),
		climbed("2", storage.Won, 2, 20),
		climbed("2", storage.Lost, 1, 0),
		climbed("2", storage.Won, 4, 20),
		practice,
		storage.Round{Player: "ada", Game: "bare", Outcome: storage.Lost, Score: 3, Points: 1},
		storage.Round{Player: "ada", Game: "gone", Outcome: storage.Won, Points: 100, Elapsed: 200 * time.Second},
		storage.Round{Player: "bob", Game: "climb", Outcome: storage.Won, Points: 1000},
	)
	return m
}

// undated takes the local time zone out of a table.
func undated(table string) string {
	for minute := range 9 {
		started := time.Date(2026, 12, 25, 10, minute, 0, 0, time.UTC)
		table = strings.ReplaceAll(table, started.Local().Format("2006-01-02 15:04"), "yyyy-mm-dd hh:mm")
	}
	return table
}

func TestScoresWhenThereAreNone(t *testing.T) {
	m := newMachine(t)
	equal(t, m.ok("scores"), "No rounds yet. Start one with: arcade play\n\nPoints: 0 in total for ada\n")
	contains(t, m.ok("scores climb --best"), "No records yet", "arcade play climb")
	contains(t, m.ok("scores --stats"), "No statistics yet")
	equal(t, m.ok("scores --format json"), `{"player":"ada","total":0,"rounds":[]}`+"\n")
	equal(t, m.ok("scores --format csv"), "id,game,level,options,outcome,points,score,practice,seconds,moves,started,daily,title,player,measures,assisted,late,seat,opponent\n")
	equal(t, m.run("", "export"), result{stderr: "arcade: " + m.path("arcade.db") + " has no rounds to export\n"})
	if files, _ := os.ReadDir(m.dir); len(files) > 0 {
		t.Errorf("reading created %v", files)
	}
	contains(t, withHistory(t).ok("scores --player eve"), "(choose with --player): ada, bob")
}

func TestHistory(t *testing.T) {
	m := withHistory(t)
	equal(t, undated(m.ok("scores --limit 4")), `ID  Started           Game   Level   Result   Time  Score  Points
 8  yyyy-mm-dd hh:mm  gone   custom  won      3:20            100
 7  yyyy-mm-dd hh:mm  Bare           lost    0.00s      3       1
 6  yyyy-mm-dd hh:mm  Climb  hill    won     0.50s              0  practice, daily, 山顶
 5  yyyy-mm-dd hh:mm  Climb  hill    won     4.00s             20

Points: 191 in total for ada
`)
	contains(t, m.ok("scores --format json --lang zh"), `{"player":"ada","total":191,"rounds":[`,
		`{"id":1,"game":"climb","level":"alp","options":{"goal":"3","rope":"false","route":"north"},"outcome":"won","points":30,`+
			`"score":0,"practice":false,"seconds":31.25,"moves":4,"started":"2026-12-25T10:00:00Z","daily":"","title":"",`+
			`"measures":{},"assisted":false,"late":false,"seat":0,"opponent":""}]}`)
	contains(t, m.ok("scores --format csv --lang zh"), "\n1,climb,alp,goal=3 rope=false route=north,won,30,0,false,31.25,4,2026-12-25T10:00:00Z,,,ada,,false,false,0,\n")
	for filter, want := range map[string]int{"": 8, "CLIMB": 6, "Gone": 1, "--limit 0": 8, "climb --limit 02": 2} {
		scores := m.scores(filter)
		equal(t, len(scores.Rounds), want)
		equal(t, scores.Total, 191)
	}
}

func TestTheLimitIsTwentyAndZeroListsAll(t *testing.T) {
	m := newMachine(t)
	m.store(slices.Repeat([]storage.Round{climbed("2", storage.Lost, 1, 0)}, 2500)...)
	equal(t, len(m.scores("").Rounds), 20)
	equal(t, len(m.scores("--limit 0").Rounds), 2500)
	equal(t, strings.Count(m.ok("scores --limit 0"), "Climb"), 2500)
}

func TestBestListsTheRoundsThatHoldRecords(t *testing.T) {
	m := withHistory(t)
	equal(t, undated(m.ok("scores --best")), `Game   Level   Record  ID  Started
Climb  hill     2.00s   3  yyyy-mm-dd hh:mm
Climb  alp     31.25s   1  yyyy-mm-dd hh:mm
Bare                3   7  yyyy-mm-dd hh:mm
gone   custom    3:20   8  yyyy-mm-dd hh:mm

Points: 191 in total for ada
`)
	best := m.scores("climb --best --limit 1").Rounds
	equal(t, fmt.Sprint(len(best), best[0]["id"], best[0]["seconds"]), "1 3 2")
}

func TestStats(t *testing.T) {
	m := withHistory(t)
	equal(t, m.ok("scores climb --stats"), `Game   Level  Played  Wins  Win rate  Streak/best  Record  Median  Latest
Climb  hill        4     3       75%          1/2   2.00s   4.00s  █▂x▄
Climb  alp         1     1      100%          1/1  31.25s  31.25s  █

Points: 191 in total for ada
`)
	contains(t, m.ok("scores --stats --theme ascii"), "#.x=")
	contains(t, m.ok("scores --stats --format json"),
		`"played":4,"won":3,"win_rate":0.75,"streak":1,"best_streak":2,"best_seconds":2,"median_seconds":4,"best_score":0,"drawn":0,"left":0,"best_measures":{}}`,
		`"played":1,"won":0,"win_rate":0,"streak":0,"best_streak":0,"best_seconds":null,"median_seconds":null,"best_score":3,`)
	contains(t, m.ok("scores --stats --format csv"), "\nbare,custom,,false,1,0,0,0,0,,,3,ada,0,0,\n")
}

func TestNamesAndTitlesStayText(t *testing.T) {
	const name = "=1+1 \"张三\",\x1b[2J\u009b\u202e'"
	m := newMachine(t)
	round := climbed("2", storage.Won, 1, 20)
	round.Player, round.Title, round.Game = name, name, name
	m.store(round)
	for _, line := range []string{"scores", "scores --best", "scores --stats", "scores --format json", "scores --format csv", "export"} {
		out := m.ok(line+" --player", name)
		if contains(t, out, "张三"); strings.ContainsAny(out, "\x1b\u009b\u202e") {
			t.Errorf("%s printed %q", line, out)
		}
	}
	scores := m.scores("--player", name)
	equal(t, scores.Player, name)
	equal(t, scores.Rounds[0]["title"], any(name))
	rows, err := csv.NewReader(strings.NewReader(m.ok("scores --format csv --player", name))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	equal(t, rows[1][firstRoundFields], `'=1+1 "张三",?[2J??'`)
}
