package archive

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// Decode reads one line, and checks what can be checked without the game.
func Decode(data []byte) (storage.Journal, error) {
	// Decoding takes some ten times the room of a short move, so a count comes first.
	if bytes.Count(data, []byte(",")) > 2*round.MaxSteps {
		return storage.Journal{}, round.ErrLong
	}
	var l line
	err := json.Unmarshal(data, &l)
	var mistyped *json.UnmarshalTypeError
	var syntax *json.SyntaxError
	switch {
	case !utf8.Valid(data):
		err = games.Errorf("this is not UTF-8 or UTF-16 text: save the file as UTF-8")
	case l.Version > version: // before the rest, whose shape may have changed
		err = games.Errorf("a newer release of arcade exported this round: upgrade to read it")
	case errors.As(err, &syntax) && int(syntax.Offset) >= len(data) && data[0] == '{':
		err = games.Errorf("the round breaks off: the file was cut short, or a round is spread over several lines")
	case errors.As(err, &syntax) && data[0] == '{':
		err = games.Errorf("the JSON is faulty at byte %d", syntax.Offset)
	case errors.As(err, &mistyped) && mistyped.Field != "":
		err = games.Errorf("%q holds the wrong kind of value", mistyped.Field)
	case l.Version < 1 || err != nil:
		err = games.Errorf("this is not an exported round: arcade export makes those")
	case len(l.Moves) > round.MaxSteps:
		err = round.ErrLong
	}
	if err != nil {
		return storage.Journal{}, err
	}
	summary, err := l.summary()
	if err != nil {
		return storage.Journal{}, err
	}
	moves := make([]storage.Move, len(l.Moves))
	for i, entry := range l.Moves {
		if moves[i], err = parseMove(entry); err == nil && i > 0 && moves[i].At < moves[i-1].At {
			err = games.Errorf("its time is before that of the last move")
		}
		if err != nil {
			return storage.Journal{}, games.Errorf("move %d: %v", i+1, err)
		}
	}
	return storage.Journal{Round: summary, Moves: moves}, nil
}

func (l *line) summary() (storage.Round, error) {
	seed, seedErr := strconv.ParseUint(string(l.Seed), 10, 64)
	started, startedErr := time.Parse(time.RFC3339, strings.Replace(l.Started, " ", "T", 1)) // RFC 3339 allows either
	outcome, isOutcome := parseOutcome(l.Outcome)
	for _, member := range []struct {
		name  string
		sound bool
	}{
		{"uid", isKey(l.UID)},
		{"player", strings.TrimSpace(l.Player) != ""},
		{"opponent", l.Opponent == "" || strings.TrimSpace(l.Opponent) != ""},
		{"game", l.Game != ""},
		{"options", l.Options != nil},
		{"seed", seedErr == nil},
		{"puzzle", isKey(l.Puzzle) || l.Puzzle == "" && l.Opponent != ""},
		{"daily", l.Daily == "" || isDate(l.Daily)},
		{"late", !l.Late || l.Daily != ""},
		{"started", startedErr == nil},
		{"outcome", isOutcome},
		{"points", l.Points != nil},
		{"score", l.Score != nil},
		{"practice", l.Practice != nil},
		{"moves", len(l.Moves) > 0},
	} {
		if !member.sound {
			return storage.Round{}, invalid(member.name)
		}
	}
	return storage.Round{
		UID: l.UID, Player: l.Player, Game: l.Game, Options: l.Options, Seed: seed, Puzzle: l.Puzzle, Daily: l.Daily,
		Title: l.Title, Started: started.UTC(), Outcome: outcome, Points: *l.Points, Score: *l.Score, Practice: *l.Practice,
		Opponent: l.Opponent, Late: l.Late, Assisted: l.Assisted != nil && *l.Assisted, Former: *l.Practice && l.Assisted == nil,
	}, nil
}

func invalid(member string) error { return games.Errorf("%q is missing or not valid", member) }

func parseOutcome(name string) (storage.Outcome, bool) {
	for _, outcome := range []storage.Outcome{storage.Won, storage.Lost, storage.Drawn, storage.Ended, storage.Unfinished} {
		if name == outcome.String() {
			return outcome, true
		}
	}
	return storage.Unfinished, false
}

func isKey(key string) bool {
	const longest = 100
	return key != "" && len(key) <= longest && !strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' })
}

func isDate(date string) bool {
	_, err := time.Parse(time.DateOnly, date)
	return err == nil
}
