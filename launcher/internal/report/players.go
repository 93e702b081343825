package report

import "github.com/arcade/arcade/storage"

// Rank returns the player's place by total points, and how many players there are.
func (r Reporter) Rank() (rank, players int, err error) {
	if r.DB == nil {
		return 1, 1, nil
	}
	return r.DB.Rank(r.Player)
}

// Players names, in order, everyone who has a stored round.
func (r Reporter) Players() ([]string, error) {
	if r.DB == nil {
		return nil, nil
	}
	return r.DB.Players()
}

// Earnings returns the player's points so far after each round that paid, thinned
// evenly to at most so many samples.
func (r Reporter) Earnings(samples int) ([]int, error) {
	if r.DB == nil {
		return nil, nil
	}
	return r.DB.Earnings(r.Player, samples)
}

// Rivals returns, by name, the player's own results against each person whom
// they have met in the matches that a query covers.
func (r Reporter) Rivals(q Query) (map[string]storage.Tally, error) {
	if r.DB == nil {
		return nil, nil
	}
	game := ""
	if q.Game != nil {
		game = q.Game.ID
	}
	return r.DB.Rivals(r.Player, game, q.Period.start(r.calendarNow()))
}
