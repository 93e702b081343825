package storage

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// countMatch enters a finished match once for each of its players.
func (c *conn) countMatch(r Round) error {
	if r.Opponent == r.Player {
		return nil
	}
	started := r.Started.UnixMilli()
	// The outcome is part of the key, so a new one would not replace the old.
	err := c.exec("DELETE FROM sides WHERE player IN (?, ?) AND outcome IN (1, 2, 3, 4) AND started = ? AND round = ?", r.Player, r.Opponent, started, r.ID)
	if err != nil {
		return err
	}
	return c.exec("INSERT INTO sides VALUES (?1, ?3, ?5, ?6, ?7, ?2), (?2, ?4, ?5, ?6, ?7, ?1)",
		r.Player, r.Opponent, int64(r.Outcome), int64(r.Outcome.opposite()), started, r.ID, r.Game)
}

// A Tally is one player's results in matches between people.
type Tally struct {
	Rank             int
	Player           string
	Won, Drawn, Lost int
}

// Value is what ranks tallies: one for a win, and a half for a draw.
func (t Tally) Value() float64 { return float64(t.Won) + float64(t.Drawn)/2 }

// Tallies ranks players by their finished, unassisted matches: those of a game,
// and started since a time. A zero argument matches all.
func (db *DB) Tallies(game string, since time.Time) (tallies []Tally, err error) {
	const count = "(SELECT count(*) FROM sides WHERE player = totals.player AND started >= ?2 AND (?1 = '' OR game = ?1) AND outcome "
	var t Tally
	err = db.survey(func(c *conn) error {
		return c.each("SELECT player, "+count+"= 1), "+count+"= 2), "+count+"IN (3, 4)) FROM totals ORDER BY player",
			[]any{game, earliest(since)}, []any{&t.Player, &t.Won, &t.Lost, &t.Drawn}, func() {
				if t.Won+t.Drawn+t.Lost > 0 {
					tallies = append(tallies, t)
				}
			})
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(tallies, func(a, b Tally) int { return cmp.Or(cmp.Compare(b.Value(), a.Value()), a.Lost-b.Lost) })
	for i := range tallies {
		tallies[i].Rank = i + 1
		if i > 0 && tallies[i].Value() == tallies[i-1].Value() {
			tallies[i].Rank = tallies[i-1].Rank
		}
	}
	return tallies, nil
}

// Rivals splits a player's part of the [DB.Tallies] by the opponent's name, and gives no ranks.
func (db *DB) Rivals(player, game string, since time.Time) (map[string]Tally, error) {
	rivals, t := map[string]Tally{}, Tally{Player: player}
	var opponent string
	err := db.use(func(c *conn) error {
		return c.each(`SELECT opponent, sum(outcome = 1), sum(outcome = 2), sum(outcome > 2) FROM sides
			WHERE player = ?1 AND (?2 = '' OR game = ?2) AND started >= ?3 GROUP BY opponent`,
			[]any{player, game, earliest(since)}, []any{&opponent, &t.Won, &t.Lost, &t.Drawn}, func() { rivals[opponent] = t })
	})
	return rivals, err
}

// An Invitation is the offer of a match, which stands until it is withdrawn.
type Invitation struct {
	ID       int64 // never used again
	From, To string
	Game     string
	Options  map[string]string
	Seat     int // the sender's
	Sent     time.Time
}

// Invite stores an invitation and sets its ID. It takes the place of an earlier
// one from the same sender to the same player and game.
func (db *DB) Invite(invitation *Invitation) error {
	i := *invitation
	err := db.write(func(c *conn) error {
		if err := c.exec("DELETE FROM invitations WHERE sender = ? AND recipient = ? AND game = ?", i.From, i.To, i.Game); err != nil {
			return err
		}
		result, err := c.ExecContext(context.Background(), "INSERT INTO invitations VALUES (NULL, ?, ?, ?, ?, ?, ?)",
			i.From, i.To, i.Game, encodeOptions(i.Options), i.Seat, i.Sent.UnixMilli())
		if err == nil {
			i.ID, err = result.LastInsertId()
		}
		return err
	})
	if err == nil {
		invitation.ID = i.ID
	}
	return err
}

// Invitations returns those from and to the player, oldest first.
func (db *DB) Invitations(player string) (invitations []Invitation, err error) {
	var i Invitation
	var options string
	var sent int64
	err = db.use(func(c *conn) error {
		return c.each("SELECT id, sender, recipient, game, options, seat, sent FROM invitations WHERE ? IN (sender, recipient) ORDER BY id",
			[]any{player}, []any{&i.ID, &i.From, &i.To, &i.Game, &options, &i.Seat, &sent}, func() {
				i.Options, i.Sent = decodeOptions(options), time.UnixMilli(sent)
				invitations = append(invitations, i)
			})
	})
	return invitations, err
}

// Withdraw removes an invitation that is accepted, declined or taken back. Of
// several who try, only one finds it.
func (db *DB) Withdraw(id int64) (found bool, err error) {
	var removed int64
	err = db.write(func(c *conn) (err error) {
		removed, err = c.change("DELETE FROM invitations WHERE id = ?", id)
		return err
	})
	return err == nil && removed > 0, err
}
