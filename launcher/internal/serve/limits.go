package serve

import (
	"net"
	"net/netip"
	"sync"
	"time"
)

// Limits keep one visitor from costing the others anything. docs/serving.md lists them.
type Limits struct {
	Players    int // visits at once
	PerAddress int // connections from one address
	PerKey     int // visits at once with one key

	Handshake time.Duration // from connecting to the start of a visit
	Idle      time.Duration // without input
	Stall     time.Duration // of one write that the visitor does not take
	Silence   time.Duration // between asking whether the client is there, and for its answer
	Recheck   time.Duration // between looks for a ban or a new name
	Farewell  time.Duration // for a visit to end in order

	InputRate, InputBurst int // bytes a second, and at once
}

// DefaultLimits suit a small machine.
func DefaultLimits() Limits {
	return Limits{
		Players: 500, PerAddress: 40, PerKey: 4,
		Handshake: 30 * time.Second, Idle: time.Hour, Stall: 30 * time.Second, Silence: 30 * time.Second,
		Recheck: time.Second, Farewell: 3 * time.Second,
		InputRate: 2 << 10, InputBurst: 16 << 10,
	}
}

const (
	// A window costs some 250 bytes a cell. A larger one is used in part.
	maxWidth, maxHeight = 250, 80

	maxCommand  = 1024 // bytes
	maxVariable = 64   // bytes of a value

	// spareConnections are those past a limit that are let in far enough to be told so.
	spareConnections = 16
)

// A tally counts what is in use, in all and for each holder.
type tally struct {
	mu    sync.Mutex
	total int
	each  map[string]int
}

// add returns the new counts.
func (t *tally) add(holder string, change int) (total, own int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.each == nil {
		t.each = map[string]int{}
	}
	t.total += change
	t.each[holder] += change
	own = t.each[holder]
	if own == 0 {
		delete(t.each, holder)
	}
	return t.total, own
}

// origin names where a connection comes from. One IPv6 household has a whole /64.
func origin(remote net.Addr) string {
	parsed, _ := netip.ParseAddrPort(remote.String()) // anything else counts as one address
	address := parsed.Addr().Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

// An allowance refills at a steady rate, up to a burst.
type allowance struct {
	rate, burst int
	paidUp      time.Time // when all that was spent will have been refilled
}

// spend returns how long the spender is ahead of the allowance, if that is more than 0.
func (a *allowance) spend(amount int, now time.Time) time.Duration {
	each := time.Second / time.Duration(a.rate)
	if a.paidUp.Before(now) {
		a.paidUp = now
	}
	a.paidUp = a.paidUp.Add(time.Duration(amount) * each)
	return a.paidUp.Sub(now) - time.Duration(a.burst)*each
}
