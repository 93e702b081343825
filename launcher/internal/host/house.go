package host

import (
	"time"
)

// A House is what the visitors of one server have in common.
type House struct {
	Zone   *time.Location // in which its day begins
	Secret []byte         // from which its deals come

	MaxCells   int           // of a board
	SolverTime time.Duration // of one hint, deal or move of the computer's

	lanes lanes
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
