// Package archive reads and writes exported rounds: JSON Lines, a round a line.
// docs/export.md describes the format.
package archive

import (
	"bytes"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/storage"
)

// version is the format's number. Every later release reads every earlier one.
const version = 1

// A line is one round. Pointers tell a missing member from a zero one.
type line struct {
	Version  int           `json:"arcade"`
	UID      string        `json:"uid"`
	Player   string        `json:"player"`
	Opponent string        `json:"opponent,omitempty"`
	Game     string        `json:"game"`
	Options  games.Options `json:"options"`
	Seed     seed          `json:"seed"`
	Puzzle   string        `json:"puzzle"`
	Daily    string        `json:"daily,omitempty"`
	Late     bool          `json:"late,omitempty"`
	Title    string        `json:"title,omitempty"`
	Started  string        `json:"started"`
	Outcome  string        `json:"outcome"`
	Points   *int          `json:"points"`
	Score    *int          `json:"score"`
	Practice *bool         `json:"practice"`
	Assisted *bool         `json:"assisted,omitempty"` // a practice round without it is the first release's
	Moves    []string      `json:"moves"`
}

// A seed is written as a string, since most readers would round such a number,
// and is read as either.
type seed string

func (s *seed) UnmarshalJSON(data []byte) error {
	*s = seed(bytes.Trim(data, `"`))
	return nil
}

// movers holds the letter for each [games.Mover]: player, chance, launcher and opponent.
const movers = "pclo"

// Recognize reports whether a file's text holds exported rounds.
func Recognize(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "{") && strings.Contains(text, `"arcade"`)
}

// Append appends a round's line, with its line end.
func Append(to []byte, journal storage.Journal) []byte {
	r := journal.Round
	l := line{
		Version: version, UID: r.UID, Player: r.Player, Opponent: r.Opponent, Game: r.Game, Options: r.Options,
		Seed: seed(strconv.FormatUint(r.Seed, 10)), Puzzle: r.Puzzle, Daily: r.Daily, Late: r.Late, Title: r.Title,
		Started: r.Started.UTC().Format("2006-01-02T15:04:05.000Z"), Outcome: r.Outcome.String(),
		Points: &r.Points, Score: &r.Score, Practice: &r.Practice, Moves: make([]string, len(journal.Moves)),
	}
	if r.Options == nil {
		l.Options = games.Options{}
	}
	if r.Practice && !r.Former {
		l.Assisted = &r.Assisted
	}
	for i, move := range journal.Moves {
		l.Moves[i] = spellMove(move)
	}
	to, _ = output.AppendJSON(to, l) // plain values always encode
	return append(to, '\n')
}

// spellMove gives "1200 p open 3 4".
func spellMove(move storage.Move) string {
	mover := "?" // in a database that was edited; import will say so
	if move.By >= 0 && move.By < len(movers) {
		mover = movers[move.By : move.By+1]
	}
	return strconv.FormatInt(move.At.Milliseconds(), 10) + " " + mover + " " + move.Text
}

func parseMove(entry string) (storage.Move, error) {
	const timeBits = 42 // over a century, yet within a time.Duration
	clock, rest, _ := strings.Cut(entry, " ")
	mover, text, _ := strings.Cut(rest, " ")
	millis, err := strconv.ParseUint(clock, 10, timeBits)
	if err != nil || len(mover) != 1 || !strings.Contains(movers, mover) {
		return storage.Move{}, games.Errorf("expected milliseconds, then p, c, l or o, then the move, not %.40q", entry)
	}
	return storage.Move{Text: text, By: strings.Index(movers, mover), At: time.Duration(millis) * time.Millisecond}, nil
}
