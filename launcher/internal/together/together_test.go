package together

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/hall"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/toys"
	"github.com/arcade/arcade/storage"
)

// hands deals each seat a secret card, and another after each of its moves. It never ends.
type hands struct {
	cards       [3]string // by seat
	turn, moves int
}

func (*hands) Info() games.Info {
	return games.Info{ID: "hands", Name: "Hands", Hidden: true, Seats: []string{"North", "South"}, Controls: []games.Control{{Name: "swap", Keys: "s", Move: "swap"}}}
}
func (*hands) Start(games.Options) (games.State, error) { return &hands{turn: 1}, nil }
func (h *hands) Draw(c *games.Canvas)                   { c.Notice = games.Textf("%d:%s", h.moves, h.cards[c.Viewer]) }
func (h *hands) empty() int                             { return slices.Index(h.cards[1:], "") + 1 }

func (*hands) Deal(_ context.Context, rng *rand.Rand) (string, error) {
	return fmt.Sprint("card", rng.Uint64()), nil
}

func (h *hands) Status() games.Status {
	if h.empty() > 0 {
		return games.Status{Phase: games.Dealing}
	}
	return games.Status{Turn: h.turn}
}

func (h *hands) Play(move string) error {
	switch {
	case h.empty() > 0:
		h.cards[h.empty()] = move
	case move == "swap":
		h.cards[h.turn], h.turn, h.moves = "", 3-h.turn, h.moves+1
	default:
		return games.UnknownMove(move)
	}
	return nil
}

// A visitor follows the guide as a front end would.
type visitor struct {
	*testing.T
	*Guide
	page  func() Page
	table *referee.Table
	live  *lobby.Live
}

func visitors(t *testing.T, names ...string) (all []*visitor) {
	db, err := storage.Open(filepath.Join(t.TempDir(), "served.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	list, err := registry.New(&hands{}, toys.Dice{})
	if err != nil {
		t.Fatal(err)
	}
	everyone, house := hall.New(), host.NewHouse(time.UTC, []byte("secret"))
	for _, name := range names {
		l := lobby.Visit(&host.Host{Player: name, House: house}, list, db)
		t.Cleanup(l.Enter(everyone))
		guide := New(l)
		all = append(all, &visitor{T: t, Guide: guide, page: guide.Home})
	}
	return all
}

func (v *visitor) must(err error) {
	v.Helper()
	if err != nil {
		v.Fatal(err)
	}
	for v.table != nil && v.table.Busy() != referee.Idle {
		task := v.table.NextTask()
		task.Run(v.Context())
		v.must(v.table.Finish(task))
	}
}

func (v *visitor) try(label string) error {
	v.Helper()
	page := v.page()
	at := slices.IndexFunc(page.Items, func(item Item) bool { return item.Take != nil && strings.HasPrefix(item.Label, label) })
	if at < 0 {
		v.Fatalf("no %q in %+v", label, page)
	}
	return v.follow(page.Items[at].Take())
}

func (v *visitor) follow(step Step, err error) error {
	switch {
	case err != nil:
		return err
	case step.Work != nil:
		return v.follow(step.Work(v.Context())())
	case step.Page != nil:
		v.page = step.Page
	case step.Home:
		v.page = v.Home
	}
	if step.Round != nil {
		v.table = referee.Open(v.lobby, step.Round, referee.Lines)
	}
	v.live = step.Live
	v.page() // as it is shown
	return nil
}

func (v *visitor) take(labels ...string) {
	v.Helper()
	for _, label := range labels {
		v.must(v.try(label))
	}
}

func (v *visitor) sees(source interface {
	Draw(*games.Canvas, func()) error
}) string {
	var canvas games.Canvas
	v.must(source.Draw(&canvas, func() {}))
	return canvas.Notice.String()
}

func TestEachSeatSeesItsOwnSecretsAndAnOnlookerNone(t *testing.T) {
	all := visitors(t, "ada", "bea", "cy")
	ada, bea, cy := all[0], all[1], all[2]
	ada.take("bea", "Invite to Hands")
	// Both sit down before the deal, and so both make it.
	bea.take("Hands with ada")
	if err := bea.try("Accept"); err != nil {
		t.Fatal(err)
	}
	ada.must(ada.follow(ada.page().Then()))
	bea.must(nil)
	cy.take("ada", "Watch")

	adas := ada.sees(ada.table)
	if err := ada.table.Play("swap"); err == nil {
		t.Error("ada moved out of turn")
	}
	bea.must(bea.table.Play("swap"))
	ada.must(ada.table.Hear())
	cy.must(cy.live.Look())
	hers, theirs := ada.sees(ada.table), bea.sees(bea.table)
	if hers != "1"+adas[1:] || theirs == hers || !strings.HasPrefix(theirs, "1:card") || cy.sees(cy.live) != "1:" {
		t.Errorf("ada saw %q and sees %q, bea sees %q, and the onlooker %q", adas, hers, theirs, cy.sees(cy.live))
	}

	if got := cy.live.Seats().String(); got != "ada (South) to move" {
		t.Errorf("the onlooker is told %q", got)
	}

	// A resignation that crosses a move is not lost in silence, and stores nothing twice.
	ada.must(ada.table.Play("swap"))
	if err := bea.table.Do(referee.Resign); err == nil || bea.table.Closed() || bea.table.Result() != nil {
		t.Errorf("the crossed resignation gave %v", err)
	}
	bea.must(bea.table.Do(referee.Resign))
	ada.must(ada.table.Hear())
	if result := ada.table.Result(); result == nil || !result.Won || bea.table.Result().Won {
		t.Errorf("ada's result is %+v", result)
	}
	cy.must(cy.live.Look())
	if got := cy.live.Seats().String(); got != "bea (North) resigned." {
		t.Errorf("the onlooker is told %q", got)
	}
}

func TestARaceTakesTwoToEightAndRanksByTheGamesMeasure(t *testing.T) {
	all := visitors(t, strings.Fields("a b c d e f g h late")...)
	all[0].take("Open a race", "Dice")
	for _, v := range all[1:8] {
		v.take("Race: Dice")
	}
	if err := all[8].try("Race: Dice"); err == nil {
		t.Error("a ninth joined")
	}
	all[0].take("Leave the race")
	all[1].must(all[1].lobby.Guest.StartRace(time.Now(), games.Text{}))
	if parts, _ := all[8].Summary(); slices.Contains(parts, "a race is open") {
		t.Error("a race that has started is still open")
	}
	for i, moves := range []string{"roll fold", "roll roll roll", "roll roll roll", "roll roll undo"} {
		v := all[1+i]
		v.must(v.follow(v.page().Then()))
		for move := range strings.FieldsSeq(moves) {
			_, err := v.table.Type(move)
			v.must(err)
		}
	}
	all[5].must(all[5].follow(all[5].Race(), nil))
	all[5].take("Give up")

	var got []string
	for _, s := range all[1].lobby.Standings(all[1].lobby.Guest.Race()) {
		got = append(got, fmt.Sprint(s.Place, s.Name))
	}
	// c and d have the same rolls, so the time decides.
	if order := strings.Join(got, " "); order != "1c 2d 3b 0g 0h 0e 0f" {
		t.Errorf("the standings are %s", order)
	}
	if c, d := all[2].table.Round.Record, all[3].table.Round.Record; c.Score != d.Score || c.Practice || c.Points == 0 {
		t.Errorf("the same moves gave %+v and %+v", c, d)
	}

	b := all[1]
	b.take("Watch the others", "g")
	if b.live == nil || b.live.Name != "g" {
		t.Errorf("b watches %+v", b.live)
	}
	for _, v := range all[2:8] {
		if note := b.Race().Page().Note; note != "" {
			t.Errorf("before the end, the page says %q", note)
		}
		v.lobby.Guest.QuitRace()
	}
	if note := b.Race().Page().Note; note != "c wins!" {
		t.Errorf("at the end, the page says %q", note)
	}
}

func TestWatchersAndInvitationsHaveLimits(t *testing.T) {
	var names []string
	for i := range hall.MaxWatchers + 2 {
		names = append(names, fmt.Sprintf("p%02d", i))
	}
	all := visitors(t, names...)
	star, last := all[0], all[len(all)-1]
	var watching, invited int
	for _, v := range all[1:] {
		if _, err := v.lobby.WatchLive("p00"); err == nil {
			watching++
		}
		if _, err := star.lobby.Invite(v.lobby.Player, star.lobby.Games[0], nil, 1); err == nil {
			invited++
		}
	}
	if watching != hall.MaxWatchers || invited != 20 {
		t.Errorf("%d watch and %d are invited", watching, invited)
	}
	all[1].lobby.Guest.Leave()
	if _, err := last.lobby.WatchLive("p00"); err != nil {
		t.Errorf("a place came free, but: %v", err)
	}
}
