package storage

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"strings"
)

type adoption int

const (
	wasAdded adoption = iota
	wasExtended
	wasKnown
)

// A branch's UID is its origin's, this mark and a hash. All branches of one
// origin are compared, so that one which travels back to the machine it came
// from is recognised there and does not pay twice.
const branchMark = "~"

func (c *conn) adopt(j Journal) (adoption, error) {
	r := j.Round
	r.ID = 0
	if r.UID == "" {
		r.UID = j.hash()
	}
	origin, _, _ := strings.Cut(r.UID, branchMark)
	branches, err := c.branches(origin)
	if err != nil {
		return 0, err
	}
	var old stored
	taken := false
	for _, b := range branches {
		taken = taken || b.UID == r.UID
		if b.Player != r.Player || b.Game != r.Game || b.Seed != r.Seed || b.Seat != r.Seat || b.Opponent != r.Opponent || !maps.Equal(b.Options, r.Options) {
			continue
		}
		ours, err := c.journal(b.ID)
		switch {
		case err != nil:
			return 0, err
		case !agree(ours, j.Moves):
		case len(ours) >= len(j.Moves):
			return wasKnown, nil
		case len(ours) == b.length: // a journal with moves missing is no base to build on
			old = b
		}
	}
	what := wasExtended
	if old.ID == 0 {
		what = wasAdded
		if taken {
			r.UID = origin + branchMark + j.hash()
		}
	}
	r = merge(old.Round, r)
	return what, c.store(old, &r, j.Moves[old.length:], cmp.Or(j.WonAt, r.Elapsed))
}

func (c *conn) branches(origin string) (found []stored, err error) {
	var row roundRow
	err = c.each("SELECT "+roundColumns+" FROM rounds WHERE uid = ?1 OR uid >= ?2 AND uid < ?3",
		[]any{origin, origin + branchMark, origin + branchMark + "\xff"}, row.fields(), func() { found = append(found, row.decode()) })
	return found, err
}

// agree reports whether one journal is the start of the other. Times are left
// out: the same moves are the same round.
func agree(a, b []Move) bool {
	for i := range min(len(a), len(b)) {
		if a[i].Text != b[i].Text || a[i].By != b[i].By {
			return false
		}
	}
	return true
}

func (j Journal) hash() string {
	h, r := sha256.New(), j.Round
	h.Write(fmt.Appendf(nil, "%q %q %s %d %d\n", r.Player, r.Game, encodeOptions(r.Options), r.Seed, r.Started.UnixMilli()))
	for _, m := range j.Moves {
		h.Write(fmt.Appendf(nil, "%d %q\n", m.By, m.Text))
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:16])
}
