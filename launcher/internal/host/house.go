package host

import (
	"cmp"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"github.com/rivo/uniseg"
)

// A House is what the visitors of one server have in common.
type House struct {
	Zone   *time.Location // in which its day begins
	Secret []byte         // from which its deals come

	MaxCells   int           // of a board
	SolverTime time.Duration // of one hint, deal or move of the computer's

	lanes sync.Map // for each Lane, a channel with room for the work that may run at once
}

// NewHouse returns a house with the usual limits.
func NewHouse(zone *time.Location, secret []byte) *House {
	return &House{Zone: zone, Secret: secret, MaxCells: 10_000, SolverTime: 10 * time.Second}
}

// Today returns the date that names the daily puzzles.
func (h *Host) Today() time.Time {
	if h.House != nil {
		return h.Now().In(h.House.Zone)
	}
	return h.Now()
}

// Dedicate readies the process for many visitors, before the first comes.
func (h *Host) Dedicate() {
	// What the owner has said of their own terminal is true of no visitor's.
	Conceal("TCELL_ALTSCREEN")
	uniseg.EastAsianAmbiguousWidth = 1
	if h.Env["GOGC"] == "" {
		debug.SetGCPercent(30) // the windows are most of the heap, and would otherwise cost twice their size
	}
	// A solver and the collector can each hold a thread for long. With threads to
	// spare, the system interrupts them for a key; Go would let it wait its turn.
	if h.Env["GOMAXPROCS"] == "" {
		runtime.GOMAXPROCS(2 * cores)
	}
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a log that nobody reads any more is no reason to stop
}

// MachineName returns the name by which others may know this machine.
func MachineName() string {
	name, _ := os.Hostname() // the stand-in says what to put there
	return cmp.Or(name, "HOST")
}
