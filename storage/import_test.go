//go:build cgo

package storage

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func imported(t failer, db *DB, journals ...Journal) [3]int {
	t.Helper()
	added, extended, known, err := db.Import(stream(journals...))
	check(t, err)
	return [3]int{added, extended, known}
}

func TestImportMergesByJournal(t *testing.T) {
	db := fresh(t)
	r := newRound("ada")
	r.ID, r.UID, r.Puzzle = 99, "u", "p"
	otherPlayer, anonymous := r, newRound("ada")
	otherPlayer.Player = "bo"
	branch := append(numbered(0, 2), numbered(50, 60)...)
	for _, step := range []struct {
		name    string
		journal Journal
		want    [3]int
		total   int
	}{
		{"new", Journal{Round: r, Moves: numbered(0, 3)}, [3]int{1, 0, 0}, 0},
		{"shorter", Journal{Round: r, Moves: numbered(0, 2)}, [3]int{0, 0, 1}, 0},
		{"longer", Journal{Round: won(r, 47, time.Second), Moves: numbered(0, 5)}, [3]int{0, 1, 0}, 47},
		{"longer but poorer", Journal{Round: r, Moves: numbered(0, 6)}, [3]int{0, 1, 0}, 47},
		{"diverged", Journal{Round: r, Moves: branch[:4]}, [3]int{1, 0, 0}, 47},
		{"the branch goes on", Journal{Round: won(r, 10, time.Second), Moves: branch}, [3]int{0, 1, 0}, 57},
		{"another player's", Journal{Round: otherPlayer, Moves: numbered(0, 3)}, [3]int{1, 0, 0}, 57},
		{"no UID", Journal{Round: anonymous, Moves: nil}, [3]int{1, 0, 0}, 57},
	} {
		equal(t, step.name, imported(t, db, step.journal), step.want)
		equal(t, step.name+", again", imported(t, db, step.journal), [3]int{0, 0, 1})
		equal(t, step.name+": total", must(db.Total("ada")), step.total)
	}
	equal(t, "journal", must(db.Moves(1)), numbered(0, 6))
	equal(t, "branch", must(db.Moves(2)), branch)
	equal(t, "wins", must(db.Bests("ada"))[0].Won, 2)
}

func TestImportIsAllOrNothing(t *testing.T) {
	db := fresh(t)
	broken := errors.New("line 2 is broken")
	_, _, _, err := db.Import(func(yield func(Journal, error) bool) {
		_ = yield(Journal{Round: won(newRound("ada"), 47, time.Second), Moves: numbered(0, 3)}, nil) && yield(Journal{}, broken)
	})
	equal(t, "error", err, broken)
	func() {
		defer func() { equal(t, "panic", recover(), any("planted")) }()
		_, _, _, _ = db.Import(func(yield func(Journal, error) bool) {
			yield(Journal{Round: newRound("ada")}, nil)
			panic("planted")
		})
	}()
	equal(t, "rounds", export(t, db), nil)
	equal(t, "players", must(db.Players()), nil)
	check(t, db.Save(new(newRound("ada")), 0, nil, Always))
}

// However three machines play on and trade files, each ends up with every way
// that the round went, once.
func TestMachinesConverge(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		machines := []*DB{inMemory(t), inMemory(t), inMemory(t)}
		check(t, machines[0].Save(new(newRound("ada")), 0, nil, Always))
		for step := range upTo(t, 30) {
			db := oneOf(t, machines...)
			if own := export(t, db); len(own) > 0 && upTo(t, 1) == 1 {
				j := oneOf(t, own...)
				check(t, db.Save(&j.Round, len(j.Moves), numbered(step, step+1), Always))
			} else {
				imported(t, db, export(t, oneOf(t, machines...))...)
			}
		}
		var ends [][]string
		for _, db := range slices.Concat(machines, machines) {
			var journals []string
			for _, other := range machines {
				imported(t, db, export(t, other)...)
			}
			for _, j := range export(t, db) {
				journals = append(journals, fmt.Sprint(j.Moves))
			}
			slices.Sort(journals)
			equal(t, "distinct journals", journals, slices.Compact(slices.Clone(journals)))
			ends = append(ends, journals)
		}
		for i, db := range machines {
			equal(t, "journals", ends[3+i], ends[0])
			check(t, db.Close())
		}
	})
}
