//go:build cgo

package storage

import (
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

var family = []string{"ada", "bo", "cy", "di"}

// playTogether stores rounds of several players, and returns them oldest first.
func playTogether(t *rapid.T, db *DB) (h history) {
	for i := range oneOf(t, 0, 5, 60) {
		r := Round{
			Player: oneOf(t, family...), Game: oneOf(t, "a", "a", "b"), Variant: oneOf(t, "x", "x", "y"), Started: time.UnixMilli(int64(i)),
			Daily: oneOf(t, "", "2026-12-24", "2026-12-25"), Title: oneOf(t, "", "", "", "file"), Practice: upTo(t, 5) == 5,
			Outcome: Outcome(upTo(t, 4)), Score: upTo(t, 3), Elapsed: milliseconds(int64(upTo(t, 3)) * 500),
			Measures: oneOf(t, nil, map[string]float64{"moves": float64(upTo(t, 3))}),
		}
		r.Late = r.Daily != "" && upTo(t, 3) == 3
		if r.Outcome != Unfinished && !r.Practice {
			r.Points = upTo(t, 2)
		}
		if other := oneOf(t, family...); other != r.Player && upTo(t, 2) == 2 {
			r.Opponent, r.Seat = other, 1+upTo(t, 1)
		}
		check(t, db.Save(&r, 0, nil, Always))
		h = append(h, r)
	}
	return h
}

func (h history) standings(c Contest) map[string]Standing {
	best := map[string]Standing{}
	for _, r := range h {
		value, has := r.Measures[c.Measure]
		switch c.Measure {
		case Seconds:
			value, has = r.Elapsed.Seconds(), r.Outcome == Won
		case Score:
			value, has = float64(r.Score), r.Score != 0
		}
		entered := r.Game == c.Game && (c.Daily == "" && r.Variant == c.Variant || c.Daily != "" && r.Daily == c.Daily) && !r.Started.Before(c.Since)
		fair := r.Outcome != Unfinished && !r.Practice && !r.Late && r.Title == "" && r.Opponent == ""
		old, known := best[r.Player]
		if has && entered && fair && (!known || c.Lower && value < old.Value || !c.Lower && value > old.Value) {
			best[r.Player] = Standing{Player: r.Player, Value: value, Round: r.ID}
		}
	}
	return best
}

// wantRanked checks the order, and that a rank is one more than the number who did better.
func wantRanked(t failer, got []Standing, want map[string]Standing, lower bool) {
	t.Helper()
	equal(t, "number of standings", len(got), len(want))
	for i, s := range got {
		expected := want[s.Player]
		expected.Rank = 1
		for _, other := range want {
			if lower && other.Value < s.Value || !lower && other.Value > s.Value {
				expected.Rank++
			}
		}
		equal(t, "standing", s, expected)
		equal(t, "in order", i == 0 || got[i-1].Rank <= s.Rank, true)
	}
}

func TestStandingsAgreeWithThePlainTwin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		db := inMemory(t)
		h := playTogether(t, db)
		for range 10 {
			c := Contest{
				Game: "a", Variant: "x", Daily: oneOf(t, "", "2026-12-25"), Measure: oneOf(t, Seconds, Score, "moves"),
				Lower: oneOf(t, false, true), Since: oneOf(t, time.Time{}, time.UnixMilli(30)),
			}
			wantRanked(t, must(db.Standings(c)), h.standings(c), c.Lower)
		}
		checkPointStandings(t, db, h)
		checkMatches(t, db, h)
		checkUndecided(t, db, h)
	})
}

func checkPointStandings(t *rapid.T, db *DB, h history) {
	all, recent, since := map[string]Standing{}, map[string]Standing{}, time.UnixMilli(30)
	add := func(to map[string]Standing, player string, points int) {
		to[player] = Standing{Player: player, Value: to[player].Value + float64(points)}
	}
	for _, r := range h {
		add(all, r.Player, r.Points)
		if r.Opponent != "" {
			equal(t, "points of a match", r.Points, 0)
			add(all, r.Opponent, 0)
		}
		if r.Points > 0 && !r.Started.Before(since) {
			add(recent, r.Player, r.Points)
		}
	}
	standings := must(db.PointStandings(time.Time{}))
	wantRanked(t, standings, all, false)
	wantRanked(t, must(db.PointStandings(since)), recent, false)
	for _, s := range standings {
		rank, players, err := db.Rank(s.Player)
		check(t, err)
		equal(t, "rank and players", []int{rank, players}, []int{s.Rank, len(all)})
	}
}

func checkMatches(t *rapid.T, db *DB, h history) {
	want := map[string]Tally{}
	for _, player := range family {
		var own, won []Round
		tally := Tally{Player: player}
		for _, r := range h {
			if r.Player != player && r.Opponent != player {
				continue
			}
			own = append(own, r)
			isWin := r.Player == player && r.Outcome == Won || r.Opponent == player && r.Outcome == Lost
			if isWin {
				won = append(won, r)
			}
			switch {
			case r.Opponent == "" || r.Practice || r.Outcome == Unfinished || r.Game != "a":
				continue
			case isWin:
				tally.Won++
			case r.Outcome == Won || r.Outcome == Lost:
				tally.Lost++
			default:
				tally.Drawn++
			}
			want[player] = tally
		}
		sum := Tally{Player: player}
		for _, part := range must(db.Rivals(player, "a", time.Time{})) {
			sum.Won, sum.Drawn, sum.Lost = sum.Won+part.Won, sum.Drawn+part.Drawn, sum.Lost+part.Lost
		}
		equal(t, "rivals", sum, tally)
		equal(t, "history", collect(t, db.Rounds(Filter{Player: player, EitherSeat: true, OldestFirst: true})), own)
		slices.Reverse(won)
		equal(t, "wins", collect(t, db.Rounds(Filter{Player: player, EitherSeat: true, Outcome: new(Won)})), won)
	}
	var standings []Standing
	values := map[string]Standing{}
	for _, tally := range must(db.Tallies("a", time.Time{})) {
		standings = append(standings, Standing{tally.Rank, tally.Player, tally.Value(), 0})
		tally.Rank = 0
		equal(t, "tally", tally, want[tally.Player])
	}
	for player, tally := range want {
		values[player] = Standing{Player: player, Value: float64(2*tally.Won+tally.Drawn) / 2}
	}
	wantRanked(t, standings, values, false)
}

func checkUndecided(t *rapid.T, db *DB, h history) {
	counts := map[string]Undecided{}
	for _, r := range h {
		u := counts[r.Game+r.Variant]
		u.Game, u.Variant = r.Game, r.Variant
		switch {
		case r.Player != "ada" || r.Practice || r.Opponent != "":
			continue
		case r.Outcome == Unfinished:
			u.Left++
		case r.Outcome == Drawn:
			u.Drawn++
		default:
			continue
		}
		counts[r.Game+r.Variant] = u
	}
	var want []Undecided
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		want = append(want, counts[key])
	}
	equal(t, "undecided", must(db.Undecided("ada")), want)
}

func TestAMeasureOverTimeAndForEachPuzzle(t *testing.T) {
	db := fresh(t)
	solve := func(content string, moves float64, assisted bool) Round {
		r := won(newRound("ada"), 50, time.Second)
		r.Content, r.Assisted, r.Measures = content, assisted, map[string]float64{"moves": moves, "rate": math.Inf(1)}
		check(t, db.Save(&r, 0, nil, FirstWin))
		return r
	}
	mark := func(r Round) Mark { return Mark{r.ID, r.Started, r.Measures["moves"]} }
	first, again, other := solve("p", 45, false), solve("p", 33, false), solve("q", 40, false)
	solve("p", 20, true)
	solve("p", 21, false) // after help
	equal(t, "measures", first.Measures, map[string]float64{"moves": 45})
	equal(t, "a repeat", []any{again.Points, again.Practice, again.Assisted}, []any{0, true, false})
	equal(t, "series", must(db.Series("ada", "mines", "9", "moves")), []Mark{mark(first), mark(other)})
	equal(t, "peak", must(db.Peak("ada", "mines", "9", "moves", true)), mark(other))
	equal(t, "no peak", must(db.Peak("bo", "mines", "9", "moves", true)), Mark{})
	equal(t, "best of one puzzle", must(db.PuzzleBests("ada", "mines", "p"))["p"]["moves"], Range{mark(again), mark(first)})
	equal(t, "puzzles", len(must(db.PuzzleBests("ada", "mines", ""))), 2)
}

func TestAMatchWhoseOutcomeChangesCountsOnce(t *testing.T) {
	db, r := fresh(t), newRound("ada")
	r.Opponent, r.Seat = "bo", 1
	for seq, outcome := range []Outcome{Ended, Drawn, Lost, Won} {
		r.Outcome = outcome
		check(t, db.Save(&r, seq, numbered(seq, seq+1), Always))
	}
	equal(t, "tallies", must(db.Tallies("", time.Time{})), []Tally{{1, "ada", 1, 0, 0}, {2, "bo", 0, 0, 1}})
}
