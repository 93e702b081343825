package round

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/storage"
)

// A failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

func wantError(t failer, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Fatalf("error = %v, want one with %q", err, part)
	}
}

func register(t failer, game games.Game) *registry.Game {
	t.Helper()
	all, err := registry.New(game)
	must(t, err)
	return all[0]
}

// A desk is a real database that can be made to fail, and a clock to set.
type desk struct {
	db     *storage.DB
	player string
	broken bool
	saves  int
	time   time.Time
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	db, err := storage.Open(filepath.Join(t.TempDir(), "arcade.db"))
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return &desk{db: db, player: "ada", time: time.Unix(1e9, 0)}
}

func (d *desk) Save(record *storage.Round, seq int, moves []storage.Move, claim storage.Claim) error {
	if d.saves++; d.broken {
		return errors.New("the disk is full")
	}
	return d.db.Save(record, seq, moves, claim)
}

func (d *desk) Past(*Round) Past { return Past{} }

func (d *desk) Leave(r *Round) { _ = r.Save() }

func (d *desk) pass(time time.Duration) { d.time = d.time.Add(time) }

func (d *desk) take(t failer, game *registry.Game, record storage.Round, journal []games.Move) *Round {
	t.Helper()
	r, err := New(d, game, record, journal)
	must(t, err)
	r.clock.now, r.clock.since = func() time.Time { return d.time }, d.time
	must(t, r.Settle(context.Background()))
	return r
}

func (d *desk) start(t failer, game games.Game, seed uint64, options games.Options) *Round {
	t.Helper()
	registered := register(t, game)
	options, err := registered.Resolve(options)
	must(t, err)
	record := storage.Round{Player: d.player, Options: options, Seed: seed, Puzzle: SeedKey(registered, options, seed), Started: d.time}
	return d.take(t, registered, record, nil)
}

func (d *desk) resume(t failer, r *Round) *Round {
	t.Helper()
	record, journal := d.stored(t, r.Record.ID)
	return d.take(t, r.Game, record, journal)
}

func (d *desk) stored(t failer, id int64) (storage.Round, []games.Move) {
	t.Helper()
	record, err := d.db.Round(id)
	must(t, err)
	moves, err := d.db.Moves(id)
	must(t, err)
	return record, FromStorage(moves)
}

// rows returns the player's stored rounds, oldest first.
func (d *desk) rows(t failer) (rows []storage.Round) {
	t.Helper()
	for row, err := range d.db.Rounds(storage.Filter{Player: d.player}) {
		must(t, err)
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b storage.Round) int { return int(a.ID - b.ID) })
	return rows
}

// wantRows checks the stored rounds, each spelt as "won 30" or "lost 0 practice".
func (d *desk) wantRows(t failer, want ...string) {
	t.Helper()
	var got []string
	for _, row := range d.rows(t) {
		spelt := fmt.Sprint(row.Outcome, " ", row.Points)
		if row.Practice {
			spelt += " practice"
		}
		got = append(got, spelt)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("stored rounds = %q, want %q", got, want)
	}
}

// step does one thing that a player can do, and the deals that follow.
func step(r *Round, action string) error {
	act, ok := map[string]func() error{
		"undo": r.Undo, "redo": r.Redo, "retry": r.Retry, "help": r.TakeHelp, "tick": r.Tick, "end": r.End,
	}[action]
	if !ok {
		act = func() error { return r.Play(action) }
	}
	if err := act(); err != nil {
		return err
	}
	return r.Settle(context.Background())
}

func play(t failer, r *Round, actions ...string) {
	t.Helper()
	for _, action := range actions {
		if err := step(r, action); err != nil {
			t.Fatalf("%s: %v", action, err)
		}
	}
}

// picture spells all that can be seen of a position.
func picture(t failer, p *Position) string {
	t.Helper()
	var canvas games.Canvas
	var seen strings.Builder
	must(t, p.Draw(&canvas, func() {
		fmt.Fprint(&seen, p.Status(), canvas.Counters, canvas.Panel)
		for i := range canvas.Grid.Rows * canvas.Grid.Cols {
			seen.WriteString(canvas.Grid.Tile(games.Cell{Row: i / canvas.Grid.Cols, Col: i % canvas.Grid.Cols}).ASCII + ",")
		}
	}))
	return seen.String()
}
