package command

import (
	"context"
	"reflect"
	"strings"
	"testing"

	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// played has a win, a loss, a win with an undo, an unfinished round and another player's daily.
func played(t *testing.T) *machine {
	m := newMachine(t)
	m.play("step\nstep\n", "play climb --level hill --seed 18446744073709551615")
	m.play("step\nfall\n", "play climb --level alp")
	m.play("step\nundo\nstep\nstep\n", "play climb --level hill")
	m.play("step\n", "play climb --level alp")
	m.play("step\nstep\n", "play climb --daily --player 张三")
	return m
}

func TestHistoryMovesBetweenMachines(t *testing.T) {
	home, away := played(t), newMachine(t)
	exported := home.ok("export")
	equal(t, away.play(exported, "import -"), "Rounds added: 5, continued: 0, already here: 0\nPoints: 20 in total for ada\nPoints: 20 in total for 张三\n")
	equal(t, away.ok("export"), exported)
	for _, view := range []string{"", "--best", "--stats", "--player 张三"} {
		if got, want := away.scores(view), home.scores(view); !reflect.DeepEqual(got, want) {
			t.Errorf("scores %s: got %v, want %v", view, got, want)
		}
	}
	contains(t, away.play(exported+exported, "import -"), "added: 0, continued: 0, already here: 10")

	away.play("step\nstep\n", "play climb")
	contains(t, home.play(away.ok("export"), "import -"), "added: 0, continued: 1, already here: 4", "Points: 50 in total for ada")
}

func TestExportCoversEveryPlayerUnlessTheFlagNamesOne(t *testing.T) {
	m := played(t)
	t.Setenv("ARCADE_PLAYER", "ada")
	for line, want := range map[string]int{"export": 5, "export --player ada": 4, "export 5 2": 2} {
		equal(t, strings.Count(m.ok(line), "\n"), want)
	}
	m.refuses(statusFailed, "there is no round 6", "export 1 6")
	m.refuses(statusFailed, "belongs to 张三", "export 5 --player ada")
}

func TestImportIsAllOrNothing(t *testing.T) {
	lines := strings.SplitAfter(played(t).ok("export"), "\n")
	m := newMachine(t)
	for _, edit := range []struct {
		line              int
		old, new, message string
	}{
		{0, `"points":20`, `"points":2000`, `states "points": 2000, but its moves give 20`},
		{0, `"score":2`, `"score":3`, `states "score": 3, but its moves give 2`},
		{0, `"practice":false`, `"practice":true`, `states "points": 20, but its moves give 0`},
		{1, `"lost"`, `"won"`, `states "outcome": won, but its moves give lost`},
		{2, `"practice":true`, `"practice":false`, `states "practice": false, but its moves give true`},
		{1, "p fall", "p fly", `does not replay: move 3: "fly" is not a move`},
		{1, "p fall", "c fall", "out of turn"},
		{1, `"goal":"3"`, `"goal":"0"`, "from 1 to 1000"},
		{1, `"goal"`, `"gaol"`, `no option "gaol"`},
		{1, `"climb"`, `"gone"`, `no game "gone"`},
		{1, `"ada"`, `"` + strings.Repeat("a", 101) + `"`, "a player's name"},
		{1, "]}", "", "cut short"},
	} {
		path := m.file("edited", lines[4]+"\n"+strings.Replace(lines[edit.line], edit.old, edit.new, 1)+lines[3])
		m.refuses(statusFailed, path+": line 3: ", "import", path)
		m.refuses(statusFailed, edit.message, "import", path)
	}
	m.refuses(statusFailed, "holds no round", "import", m.file("blank", "\n\n"))
	m.refuses(statusFailed, "no such file", "import", m.path("missing"))
	m.refuses(statusFailed, "this is a directory", "import", m.dir)
	equal(t, m.run("", "export").stdout, "")

	r := m.run(strings.Replace(lines[0], `"climb"`, `"gone"`, 1)+lines[4], "import - --skip-refused")
	equal(t, r.status, statusDone)
	contains(t, r.stderr, `line 1: this arcade has no game "gone"`)
	contains(t, r.stdout, "added: 1", "left out: 1", "You play as ada here")
}

func TestAnInterruptedImportAddsNothing(t *testing.T) {
	exported, m := played(t).ok("export"), newMachine(t)
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	var out strings.Builder
	equal(t, m.app(exported, &out, &out).run(ctx, []string{"import", "-"}), statusFailed)
	equal(t, out.String(), "arcade: interrupted\n")
	equal(t, m.run("", "export").stdout, "")
}

func TestImportUnderAnotherName(t *testing.T) {
	exported, m := played(t).ok("export"), newMachine(t)
	contains(t, m.play(exported, "import - --as eve"), "added: 5", "Points: 40 in total for eve")
	contains(t, m.play(exported, "import - --as eve"), "added: 0", "Points: 40 in total for eve")
}

func TestARoundFromBeforeAnOptionExistedKeepsItsIdentity(t *testing.T) {
	old := strings.Replace(played(t).ok("export 1"), `"rope":"false",`, "", 1)
	m := newMachine(t)
	m.play(old, "import -")
	equal(t, m.ok("export"), old)
	m.play("step\nstep\n", "play climb --level hill")
	equal(t, len(m.scores("--stats").Stats), 1)
}

func TestExportTakesTheSummaryThatGoesWithTheMoves(t *testing.T) {
	m := played(t)
	db, err := storage.Open(m.path("arcade.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	stale, err := db.Round(4)
	if err != nil {
		t.Fatal(err)
	}
	m.play("step\nstep\n", "play --resume 4")
	journal, err := readJournal(db, stale)
	if err != nil || journal.Round.Outcome != storage.Won || len(journal.Moves) != 4 {
		t.Errorf("got %+v, %v", journal, err)
	}
}

func TestRoundsOfTheBuiltInGamesSurviveTheJourney(t *testing.T) {
	home, away := newMachine(t, builtin.Games()...), newMachine(t, builtin.Games()...)
	a := home.app("", nil, nil)
	if err := a.choose(); err != nil {
		t.Fatal(err)
	}
	for _, game := range home.games {
		r, err := a.StartSeed(game, nil, 1)
		if err != nil {
			t.Fatal(err)
		}
		for turn := 0; turn < 30 && r.Settle(t.Context()) == nil && !r.Status().Phase.Over(); turn++ {
			autoplayTurn(t.Context(), r)
		}
		a.Leave(r)
	}
	equal(t, a.Close(), nil)
	exported := home.ok("export")
	away.play(exported, "import -")
	equal(t, away.ok("export"), exported)
	equal(t, away.ok("scores --format json"), home.ok("scores --format json"))
}

// autoplayTurn goes as far as the game lets it: any journal will do.
func autoplayTurn(ctx context.Context, r *round.Round) {
	moves, _ := r.Autoplay(ctx)
	for _, move := range moves {
		_ = r.Play(move)
	}
	_ = r.Tick()
}
