// Package archive reads and writes exported rounds: JSON Lines, a round a line.
// docs/export.md describes the format.
package archive

import (
	"encoding/json"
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
	Game     string        `json:"game"`
	Options  games.Options `json:"options"`
	Seed     json.Number   `json:"seed"`
	Puzzle   string        `json:"puzzle"`
	Daily    string        `json:"daily"`
	Title    string        `json:"title"`
	Started  string        `json:"started"`
	Outcome  string        `json:"outcome"`
	Points   *int          `json:"points"`
	Score    *int          `json:"score"`
	Practice *bool         `json:"practice"`
	Moves    []string      `json:"moves"`
}

// movers holds the letter for each [games.Mover]: player, chance and launcher.
const movers = "pcl"

// Recognize reports whether a file's text holds exported rounds.
func Recognize(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "{") && strings.Contains(text, `"arcade"`)
}

// Append appends a round's line, with its line end.
func Append(to []byte, journal storage.Journal) []byte {
	r := journal.Round
	if r.Options == nil {
		r.Options = map[string]string{}
	}
	fields := []games.Field{
		{Key: "arcade", Value: version},
		{Key: "uid", Value: r.UID},
		{Key: "player", Value: r.Player},
		{Key: "game", Value: r.Game},
		{Key: "options", Value: r.Options},
		{Key: "seed", Value: strconv.FormatUint(r.Seed, 10)}, // most readers would round such a number
		{Key: "puzzle", Value: r.Puzzle},
	}
	if r.Daily != "" {
		fields = append(fields, games.Field{Key: "daily", Value: r.Daily})
	}
	if r.Title != "" {
		fields = append(fields, games.Field{Key: "title", Value: r.Title})
	}
	to, _ = output.AppendJSON(to, append(fields, // plain values always encode
		games.Field{Key: "started", Value: r.Started.UTC().Format("2006-01-02T15:04:05.000Z")},
		games.Field{Key: "outcome", Value: r.Outcome.String()},
		games.Field{Key: "points", Value: r.Points},
		games.Field{Key: "score", Value: r.Score},
		games.Field{Key: "practice", Value: r.Practice},
	))
	to = append(to[:len(to)-len("}")], `,"moves":[`...)
	var entry []byte
	for i, move := range journal.Moves {
		if i > 0 {
			to = append(to, ',')
		}
		entry = appendMove(entry[:0], move)
		to = output.AppendString(to, string(entry))
	}
	return append(to, "]}\n"...)
}

// appendMove spells a move as in "1200 p open 3 4".
func appendMove(to []byte, move storage.Move) []byte {
	mover := byte('?') // in a database that was edited; import will say so
	if move.By >= 0 && move.By < len(movers) {
		mover = movers[move.By]
	}
	to = strconv.AppendInt(to, move.At.Milliseconds(), 10)
	return append(append(to, ' ', mover, ' '), move.Text...)
}

func parseMove(entry string) (storage.Move, error) {
	const timeBits = 42 // over a century, yet within a time.Duration
	clock, rest, _ := strings.Cut(entry, " ")
	mover, text, _ := strings.Cut(rest, " ")
	millis, err := strconv.ParseUint(clock, 10, timeBits)
	if err != nil || len(mover) != 1 || !strings.Contains(movers, mover) {
		return storage.Move{}, games.Errorf("expected milliseconds, then p, c or l, then the move, not %.40q", entry)
	}
	return storage.Move{Text: text, By: strings.Index(movers, mover), At: time.Duration(millis) * time.Millisecond}, nil
}
