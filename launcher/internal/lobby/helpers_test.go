package lobby

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/toys"
)

// A home is a directory with one player's settings and database.
type home struct {
	*testing.T
	dir string
	now time.Time
}

func newHome(t *testing.T) *home {
	h := &home{T: t, dir: t.TempDir(), now: time.Date(2026, 3, 1, 23, 0, 0, 0, time.FixedZone("west", -8*3600))}
	return h
}

func (h *home) path(name string) string { return filepath.Join(h.dir, name) }

func (h *home) write(name, content string) string {
	h.must(os.WriteFile(h.path(name), []byte(content), 0o600))
	return h.path(name)
}

// open starts one run of the program.
func (h *home) open() *Lobby {
	h.Helper()
	all, err := registry.New(toys.All()...)
	h.must(err)
	l := Open(&host.Host{
		SettingsPath: h.path("settings.toml"), DataDir: h.dir, Player: "ada", May: host.Owner(), Zone: h.now.Location(),
		Clock: func() time.Time { h.now = h.now.Add(time.Millisecond); return h.now },
	}, all)
	h.Cleanup(func() { l.Close() })
	return l
}

func (h *home) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

// dealt takes what one of the lobby's ways to start returns.
func (h *home) dealt(r *round.Round, err error) *round.Round {
	h.Helper()
	h.must(err)
	h.must(r.Settle(h.Context()))
	return r
}

func (h *home) play(r *round.Round, moves ...string) *round.Round {
	h.Helper()
	for _, move := range moves {
		h.dealt(r, r.Play(move))
	}
	return r
}

func (h *home) wantError(err error, part string) {
	h.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		h.Errorf("error = %v, want one with %q", err, part)
	}
}

func (h *home) wantTotal(l *Lobby, want int) {
	h.Helper()
	if got := l.Total(nil); got != want {
		h.Errorf("total = %d, want %d", got, want)
	}
}

// record is zero if the player has none under that key.
func (h *home) record(l *Lobby, game *registry.Game, key string) report.Record {
	h.Helper()
	records, err := l.Reporter().Records(game.ID)
	h.must(err)
	for _, record := range records {
		if record.Variant == key {
			return record
		}
	}
	return report.Record{}
}

var (
	pitWin  = []string{"step 1 1", "step 1 2", "step 1 3"}
	pitLoss = []string{"step 1 1", "step 3 3"}
)
