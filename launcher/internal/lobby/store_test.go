package lobby

import (
	"database/sql"
	"os"
	"testing"
	"time"
)

// spoil makes the database unusable until the returned function mends it.
func (h *home) spoil(l *Lobby) (mend func()) {
	h.must(l.Close())
	_ = os.Rename(h.path("arcade.db"), h.path("aside.db")) // there may be none yet
	h.write("arcade.db", "These are somebody's notes, and must not be written over.")
	return func() {
		h.must(os.Remove(h.path("arcade.db")))
		_ = os.Rename(h.path("aside.db"), h.path("arcade.db"))
		l.reopen = time.Time{}
	}
}

func TestPlayGoesOnWithoutADatabase(t *testing.T) {
	h := newHome(t)
	l := h.open()
	mend := h.spoil(l)
	for range 2 {
		r := h.play(h.dealt(l.StartSeed(l.Games.ByID("pit"), nil, 5)), pitWin...)
		if got := l.Total(r); got != 30 {
			t.Errorf("the total shown with the result is %d", got)
		}
		l.Leave(r)
		h.wantTotal(l, 30)
	}
	h.wantError(l.Trouble(), "arcade.db")

	mend()
	l.Retry()
	h.must(l.Trouble())
	h.wantTotal(l, 30)
	h.wantTotal(h.open(), 30)
}

func TestCloseCountsTheRoundsThatAreLost(t *testing.T) {
	h := newHome(t)
	l := h.open()
	h.spoil(l)
	l.Leave(h.play(h.dealt(l.Start(l.Games.ByID("pit"), nil)), "step 1 1"))
	l.Leave(h.dealt(l.Start(l.Games.ByID("pit"), nil)))
	h.wantError(l.Close(), "rounds not saved: 1")
}

func TestResumeTakesUpMovesThatWaitToBeSaved(t *testing.T) {
	h := newHome(t)
	l := h.open()
	r := h.play(h.dealt(l.Start(l.Games.ByID("pit"), nil)), "step 1 1")
	// The trigger lets the lobby read but not save, as a lock would, and with no wait.
	other, err := sql.Open("sqlite3", h.path("arcade.db"))
	h.must(err)
	defer other.Close()
	_, err = other.Exec("CREATE TRIGGER jam BEFORE UPDATE ON rounds BEGIN SELECT RAISE(ABORT, 'jammed'); END")
	h.must(err)
	l.Leave(h.play(r, "step 1 2"))
	h.wantError(l.Trouble(), "jammed")
	r = h.dealt(l.Resume(r.Record.ID))
	_, err = other.Exec("DROP TRIGGER jam")
	h.must(err)
	h.play(r, "step 1 3")
	h.wantTotal(h.open(), 30)
}
