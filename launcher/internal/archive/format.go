// Package archive reads and writes exported rounds: JSON Lines, a round a line.
package archive

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// version is the format's number. Every later release reads every earlier one.
const version = 1

// maxLine bounds one exported round, in bytes.
const maxLine = 64 << 20

type line struct {
	Version  int           `json:"arcade"`
	UID      string        `json:"uid"`
	Player   string        `json:"player"`
	Game     string        `json:"game"`
	Options  games.Options `json:"options"`
	Seed     uint64        `json:"seed,string"`
	Puzzle   string        `json:"puzzle"`
	Daily    string        `json:"daily,omitempty"`
	Title    string        `json:"title,omitempty"`
	Started  time.Time     `json:"started"`
	Outcome  string        `json:"outcome"`
	Points   int           `json:"points"`
	Score    int           `json:"score"`
	Practice bool          `json:"practice"`
	Moves    []move        `json:"moves"`
}

type move struct {
	Millis int64  `json:"ms"`
	By     string `json:"by"`
	Text   string `json:"move"`
}

var movers = []string{games.ByPlayer: "player", games.ByChance: "chance", games.ByLauncher: "launcher"}

// Recognize reports whether a file's text holds exported rounds.
func Recognize(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "{") && strings.Contains(text, `"arcade"`)
}

// Read yields each round as its line states it, unchecked.
func Read(r io.Reader) iter.Seq2[storage.Journal, error] {
	return func(yield func(storage.Journal, error) bool) {
		lines := bufio.NewScanner(r)
		lines.Buffer(nil, maxLine)
		for number := 1; lines.Scan(); number++ {
			if len(bytes.TrimSpace(lines.Bytes())) == 0 {
				continue
			}
			journal, err := decode(lines.Bytes())
			if err != nil {
				err = games.Errorf("line %d: %v", number, err)
			}
			if !yield(journal, err) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield(storage.Journal{}, err)
		}
	}
}

func decode(data []byte) (storage.Journal, error) {
	var l line
	if err := json.Unmarshal(data, &l); err != nil {
		return storage.Journal{}, games.Errorf("this is not an exported round (%v)", err)
	}
	if l.Version > version {
		return storage.Journal{}, games.Errorf("a newer release of arcade exported this round: upgrade to read it")
	}
	journal := storage.Journal{Round: storage.Round{
		UID: l.UID, Player: l.Player, Game: l.Game, Options: l.Options, Seed: l.Seed, Puzzle: l.Puzzle, Daily: l.Daily,
		Title: l.Title, Started: l.Started, Points: l.Points, Score: l.Score, Practice: l.Practice,
	}}
	for _, m := range l.Moves {
		journal.Moves = append(journal.Moves, storage.Move{Text: m.Text, By: slices.Index(movers, m.By), At: time.Duration(m.Millis) * time.Millisecond})
	}
	return journal, nil
}
