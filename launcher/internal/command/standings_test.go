package command

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/storage"
)

// friday is the 25th of December.
var friday = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

// strollAt plays a round some days before friday.
func (m *machine) strollAt(daysAgo int, player string, steps int, flags string) {
	m.Helper()
	m.now = friday.AddDate(0, 0, -daysAgo)
	m.play(strings.Repeat("step\n", steps)+"home\n", "play stroll "+flags+" --player", player)
	m.now = friday
}

func (m *machine) standings(flags string) string {
	m.Helper()
	board := decode[struct {
		By        string
		Standings []map[string]any
	}](m, m.ok("leaderboard "+flags+" --format json"))
	line := board.By + ":"
	for _, s := range board.Standings {
		line += fmt.Sprint(" ", s["rank"], ".", s["player"], "=", s["value"])
	}
	return line
}

func strolled(t *testing.T) *machine {
	m := newMachine(t, stroll{})
	m.strollAt(25, "ada", 1, "--level short") // in November
	m.strollAt(5, "ada", 4, "--level short")  // on Sunday
	m.strollAt(4, "bo", 3, "--level short")   // on Monday
	m.strollAt(0, "cy", 3, "--level short")
	m.strollAt(0, "cy", 5, "--level long")
	return m
}

func TestLeaderboardsByPointsLevelAndPeriod(t *testing.T) {
	m := strolled(t)
	for flags, want := range map[string]string{
		"":                      "points: 1.ada=20 1.cy=20 3.bo=10",
		"--period month":        "points: 1.cy=20 2.ada=10 2.bo=10",
		"--period WEEK":         "points: 1.cy=20 2.bo=10",
		"--limit 1":             "points: 1.ada=20",
		"stroll":                "steps: 1.ada=1 2.bo=3 2.cy=3",
		"stroll --period month": "steps: 1.bo=3 1.cy=3 3.ada=4",
		"stroll --period day":   "steps: 1.cy=3",
		"stroll --level long":   "steps: 1.cy=5",
		"stroll --shoes 7":      "steps:",
	} {
		equal(t, m.standings(flags), want)
	}
	equal(t, strings.Count(m.standings("stroll --by Seconds"), "="), 3)
	equal(t, m.ok("leaderboard stroll --limit 1 --player cy"), "Stroll (short): Steps, all time\n\nRank  Player  Steps  ID\n   1  ada         1   1\n   2  cy          3   4\n")
	equal(t, m.ok("leaderboard stroll --limit 1 --format csv"), "rank,player,value,round\n1,ada,1,1\n")
	equal(t, m.ok("leaderboard --limit 1 --format json"), `{"by":"points","standings":[`+"\n"+`{"rank":1,"player":"ada","value":20}]}`+"\n")
	equal(t, newMachine(t).ok("leaderboard"), "Points, all time\nNobody has a place here yet.\n")
}

func TestALateDailyPaysAndTakesNoPlace(t *testing.T) {
	m := newMachine(t, stroll{})
	m.strollAt(1, "ada", 4, "--daily")
	m.strollAt(0, "bo", 1, "--daily --date 2026-12-24")
	m.strollAt(0, "bo", 2, "--daily --date 2026-12-25")
	equal(t, m.standings("stroll --daily --date 2026-12-24"), "steps: 1.ada=4")
	equal(t, m.standings("stroll --daily"), "steps: 1.bo=2")
	equal(t, m.standings("stroll"), "steps: 1.bo=2 2.ada=4")
	equal(t, m.scores("--player bo").Total, 20)

	away := newMachine(t, stroll{})
	away.now = friday
	away.play(m.ok("export"), "import -")
	equal(t, away.standings("stroll --daily --date 2026-12-24"), "steps: 1.ada=4")
}

func TestABadDateOrMeasureGetsOneLineThatSaysWhatIsAllowed(t *testing.T) {
	m := strolled(t)
	for line, message := range map[string]string{
		"leaderboard stroll --by pushes":               `no measure "pushes"; its measures are seconds, steps`,
		"leaderboard stroll --by matches":              "its measures are seconds, steps",
		"leaderboard --by steps":                       "go by points or matches",
		"leaderboard --period year":                    "one of day, week, month, all",
		"leaderboard --daily":                          "--daily goes after a game's name",
		"leaderboard stroll --daily --level long":      "cannot be used together",
		"leaderboard stroll --daily --period week":     "cannot be used together",
		"leaderboard stroll --level far":               "its levels are short, long",
		"leaderboard stroll --daily --date 2026-02-30": "YYYY-MM-DD, no later than today (2026-12-25)",
		"play stroll --daily --date 2026-12-26":        "YYYY-MM-DD, no later than today (2026-12-25)",
		"play stroll --daily --date yesterday":         "YYYY-MM-DD",
		"play stroll --date 2026-12-24":                "needs --daily",
		"play stroll --versus bo":                      "stroll has no --versus",
		"play stroll --sequence":                       "stroll has no --sequence",
	} {
		m.refuses(statusUsage, message, line)
	}
}

func TestMeasuresMakeRecordsAndLeftRoundsAreCounted(t *testing.T) {
	m := strolled(t)
	m.play("step\n", "play stroll --level short")
	m.play("step\n", "play stroll --level long")
	equal(t, fmt.Sprint(m.scores("--best").Rounds[0]["measures"]), "map[steps:1]")
	contains(t, m.ok("scores --format csv"), ",ada,steps=4,")
	contains(t, m.ok("scores --best"), "Steps 1", "Other bests", "Time 0.")
	var stats []string
	for _, s := range m.scores("--stats").Stats {
		stats = append(stats, fmt.Sprintf("%v %v %v %v", s["level"], s["played"], s["left"], s["best_measures"]))
	}
	equal(t, strings.Join(stats, "; "), "short 2 1 map[steps:1]; long 0 1 map[]")
	contains(t, m.ok("scores --stats"), "Wins  Left  Win rate")
	equal(t, fmt.Sprint(len(m.scores("").Rounds), len(m.scores("--finished").Rounds)), "4 2")
}

func TestAnExportMayStateWhatAnEarlierRulePaid(t *testing.T) {
	line, m := strolled(t).ok("export 1"), newMachine(t, stroll{})
	m.refuses(statusFailed, "its moves give 10", "import", m.file("forged", strings.Replace(line, `"points":10`, `"points":71`, 1)))
	old := strings.Replace(line, `"points":10`, `"points":70`, 1)
	contains(t, m.play(old, "import -"), "Points: 70")
	equal(t, m.ok("export"), old)
}

func TestAGamesOwnOptionWinsOverANewFlag(t *testing.T) {
	m := newMachine(t, stroll{clashing: true})
	const own = "--versus 2 --seat 3 --date 4 --sequence 5 --mistakes 6 --by 7 --period 8 --limit 9"
	m.strollAt(0, "ada", 1, own)
	equal(t, fmt.Sprint(m.scores("").Rounds[0]["options"]), "map[by:7 date:4 limit:9 mistakes:6 period:8 seat:3 sequence:5 shoes:1 versus:2]")
	equal(t, m.standings("stroll "+own), "steps: 1.ada=1")
}

func TestShareGivesTheCommandForTheSamePuzzle(t *testing.T) {
	m := newMachine(t, stroll{})
	m.refuses(statusFailed, "nothing to share", "share")
	m.strollAt(1, "ada", 2, "--daily")
	m.strollAt(0, "ada", 3, "--shoes 5 --seed 7")
	m.play("step\n", "play stroll --level long")
	for line, want := range map[string][]string{
		"share":   {"Stroll (shoes 5), 2026-12-25\nwon, 0.", "s, Steps 3\noooH\narcade play stroll --shoes=5 --seed 7\n"},
		"share 1": {"Stroll (the daily of 2026-12-24)\n", "\nooH\narcade play stroll --daily --date 2026-12-24\n"},
	} {
		contains(t, m.ok(line), want...)
	}
	m.refuses(statusFailed, "no result to share", "share 3")
	m.refuses(statusFailed, "there is no round 9", "share 9")
}

func TestShareNamesTheMoveOnWhichTheDealDepends(t *testing.T) {
	m := newMachine(t, builtin.Games()...)
	m.play("2 3\n", "play minesweeper --rows 3 --cols 3 --mines 8 --seed 1")
	contains(t, m.ok("share"), "Efficiency 100%\n", "\nFor the same puzzle, begin with open 2 3.\narcade play minesweeper ")
}

func TestASlowerRoundKeepsThePlaceOfTheBest(t *testing.T) {
	m := strolled(t)
	contains(t, m.play(strings.Repeat("step\n", 9)+"home\n", "play stroll --level short"), "Your best keeps place 1 of 3: Steps 1.")
	contains(t, m.play("step\nstep\nhome\n", "play stroll --level short --player bo"), "Your best yet.", "Place 2 of 3. First is ada: Steps 1.")
}

func TestEveryGamesLevelIsSharedByItsName(t *testing.T) {
	m := newMachine(t, builtin.Games()...)
	for _, game := range m.games {
		if len(game.Levels) == 0 {
			continue
		}
		options, err := game.Resolve(game.Levels[0].Options)
		if err != nil {
			t.Fatal(err)
		}
		m.store(storage.Round{UID: game.ID, Player: "ada", Game: game.ID, Options: options, Seed: 1<<63 + 5, Outcome: storage.Lost})
		words := strings.Fields(m.ok("share"))
		equal(t, strings.Join(words[len(words)-6:], " "), "play "+game.ID+" --level "+game.Levels[0].Name+" --seed 9223372036854775813")
	}
}

func TestAMatchIsInBothHistoriesAndTravels(t *testing.T) {
	m := newMachine(t, builtin.Games()...)
	const firstWins = "1\n2\n1\n2\n1\n2\n1\n"
	m.play(firstWins, "play fourinarow --versus bo")
	m.play(firstWins, "play fourinarow --versus bo --seat 2")
	m.play(firstWins, "play fourinarow --versus cy --player bo")
	away := newMachine(t, builtin.Games()...)
	away.play(m.ok("export --player bo"), "import -")
	for _, m := range []*machine{m, away} {
		var seen []string
		for _, r := range m.scores("--player bo").Rounds {
			seen = append(seen, fmt.Sprintf("%v %v %v %v", r["outcome"], r["opponent"], r["seat"], r["points"]))
		}
		equal(t, strings.Join(seen, "; "), "won cy 1 0; won ada 1 0; lost ada 2 0")
		equal(t, m.ok("leaderboard fourinarow --by matches --format csv"), "rank,player,value,won,drawn,lost\n1,bo,2,2,0,1\n2,ada,1,1,0,1\n3,cy,0,0,0,1\n")
		equal(t, len(m.scores("--best").Rounds), 0)
	}
	m.refuses(statusUsage, "no level and no daily", "leaderboard fourinarow --by matches --daily")
	m.refuses(statusUsage, "no level and no daily", "leaderboard fourinarow --by matches --level hard")
	m.refuses(statusUsage, "cannot take both seats", "play fourinarow --versus ADA")
	m.refuses(statusUsage, "one of 1, 2", "play fourinarow --seat 3")
	m.refuses(statusUsage, "play fourinarow --versus", "play --versus bo")
	m.refuses(statusFailed, `"opponent" is missing`, "import",
		m.file("edited", strings.NewReplacer(`"opponent":"bo",`, "", `"puzzle":""`, `"puzzle":"p"`).Replace(m.ok("export 1"))))
}

func TestAnOutsidersProgramHasItsOwnNameAndVersion(t *testing.T) {
	m := strolled(t)
	for line, want := range map[string]string{"--version": "tavern v7\n", "share": "\ntavern play stroll", "help share": "  tavern share 12", "nonsense": "tavern: "} {
		var out strings.Builder
		Run(context.Background(), Program{Name: "tavern", Version: "v7", Games: m.games}, m.app("", &out, &out).Host, nil, strings.Fields(line))
		contains(t, out.String(), want)
	}
}

func TestTheShellCompletesTheNewFlags(t *testing.T) {
	m := newMachine(t, append(builtin.Games(), stroll{})...)
	for line, want := range map[string]string{
		"leaderboard": "stroll", "leaderboard stroll --by": "seconds\nsteps\n", "leaderboard --by": "points\nmatches\n",
		"leaderboard --period": "day\nweek\nmonth\nall\n", "leaderboard stroll --level": "short\nlong\n", "play reversi --seat": "1\n2\n",
	} {
		contains(t, m.run("", "__complete "+line, "").stdout, want)
	}
}
