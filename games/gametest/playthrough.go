package gametest

import (
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

// A playthrough is what the checks need of an exported round.
type playthrough struct {
	Game, Outcome string
	Options       games.Options
	Points, Score int
	Moves         []string
}

func (c *checker) checkPlaythroughs(export []byte) {
	count := 0
	c.round = nil
	for rounds := json.NewDecoder(strings.NewReader(games.NewFile(export).Text)); rounds.More(); c.round = nil {
		var stored playthrough
		if err := rounds.Decode(&stored); err != nil {
			c.failf("a playthrough is not what arcade export prints: %v", err)
		}
		if stored.Game == c.info.ID {
			count++
			c.checkPlaythrough(stored, count)
		}
	}
	if count == 0 {
		c.failf("a playthrough holds no round of %s", c.info.ID)
	}
}

func (c *checker) checkPlaythrough(stored playthrough, number int) {
	options, err := c.info.Resolve(stored.Options)
	if err != nil {
		c.failf("playthrough %d: %v", number, err)
	}
	r := c.beginUndealt(setup{name: "playthrough " + strconv.Itoa(number) + ",", options: options})
	won, points := false, 0
	for _, move := range c.standingMoves(stored.Moves) {
		r.now = move.At
		r.must("a stored move", move.Text)
		if status := r.view.status; status.Phase.Over() {
			won, points = won || status.Phase == games.Won, max(points, status.Points, status.FormerPoints)
		}
	}
	status := r.view.status
	outcome := map[games.Phase]string{games.Lost: "lost", games.Drawn: "drawn", games.Ended: "ended"}[status.Phase]
	switch {
	case won && len(c.info.Seats) > 0 && stored.Outcome == "lost": // the other seat won
		outcome = "lost"
	case won:
		outcome = "won"
	case outcome == "":
		outcome = "unfinished"
	}
	if outcome != stored.Outcome || status.Score != stored.Score || points < stored.Points {
		c.failf("the round is now %s, with %d points and a score of %d, but was stored as %s, with %d and %d",
			outcome, points, status.Score, stored.Outcome, stored.Points, stored.Score)
	}
	r.finish()
}

// standingMoves reads a journal's entries, such as "850 p open 3 3", less the
// launcher's notes.
func (c *checker) standingMoves(entries []string) (moves []games.Move) {
	for _, entry := range entries {
		at, rest, _ := strings.Cut(entry, " ")
		by, text, _ := strings.Cut(rest, " ")
		milliseconds, err := strconv.Atoi(at)
		switch {
		case err != nil:
			c.failf("a playthrough has the entry %.40q, which does not begin with a time", entry)
		case by != "l" || text == games.TickMove:
			moves = append(moves, games.Move{Text: text, At: time.Duration(milliseconds) * time.Millisecond})
		case text == "undo" || text == "redo" || text == "restart":
			c.failf("a playthrough must run straight through, but this one has %q in it", text)
		}
	}
	return moves
}
