package report

import (
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// A Sharing is a finished round, with what only its caller can tell.
type Sharing struct {
	Round   storage.Round
	Picture [][]games.Span // from the game's summary
	Program string         // what a command line begins with, such as "arcade"; empty leaves that line out
	First   string         // the player's move on which the deal depended, if any
	Number  int            // the puzzle's place in its game's own sequence, or 0
}

// Share returns a few lines to paste, which give nothing away: the game, the day,
// the result, its picture, and the command that plays the same puzzle.
func (r Reporter) Share(s Sharing) []string {
	p, round := r.Printer, s.Round.SeenBy(r.Player)
	game := r.Games.ByID(round.Game)
	if game != nil {
		p = p.For(game.Info)
	}
	heading := r.Name(round)
	if round.Daily == "" {
		heading = p.Sprintf("%s, %s", heading, r.day(round))
	}
	lines := []string{heading, r.result(round)}
	for _, spans := range s.Picture {
		var line strings.Builder
		for _, span := range spans {
			line.WriteString(p.Text(span.Text))
		}
		lines = append(lines, strings.TrimRight(text.Clean(line.String()), " "))
	}
	command := playCommand(game, round, s.Number)
	if command == "" || s.Program == "" {
		return lines
	}
	if s.First != "" {
		lines = append(lines, p.Sprintf("For the same puzzle, begin with %s.", text.Clean(s.First)))
	}
	return append(lines, s.Program+" "+command)
}

func (r Reporter) result(round storage.Round) string {
	p, game := r.Printer, r.Games.ByID(round.Game)
	parts, values := []string{Outcome(p, round.Outcome)}, Measures(round)
	for _, measure := range game.AllMeasures() {
		value, has := values[measure.Name]
		switch {
		case has && measure.Name == games.Seconds:
			parts = append(parts, Value(measure, value))
		case has:
			parts = append(parts, Labelled(p, game, measure, value))
		}
	}
	if round.Assisted {
		parts = append(parts, p.Word("assisted"))
	} else if round.Practice {
		parts = append(parts, r.Unpaid(round))
	}
	if round.Late {
		parts = append(parts, p.Word("late"))
	}
	return strings.Join(parts, ", ")
}

// playCommand is empty for a match, and for a puzzle from a file, which only an export can pass on.
func playCommand(game *registry.Game, round storage.Round, number int) string {
	switch {
	case game == nil || round.Opponent != "":
		return ""
	case round.Daily != "":
		return "play " + game.ID + " --daily --date " + text.Clean(round.Daily)
	case number > 0:
		return "play " + game.ID + " --sequence --number " + strconv.Itoa(number)
	case round.Title != "":
		return ""
	}
	words := []string{"play", game.ID}
	level, err := game.FindLevel(game.LevelName(round.Options))
	if err == nil {
		words = append(words, "--level", level.Name)
	}
	implied, _ := game.Resolve(level.Options) // the registry has checked them
	for _, option := range game.Options {
		if value, given := round.Options[option.Name]; given && !option.Preference && value != implied[option.Name] {
			words = append(words, "--"+option.Name+"="+text.Clean(value))
		}
	}
	if round.Seat == 2 {
		words = append(words, "--seat", "2")
	}
	return strings.Join(append(words, "--seed", strconv.FormatUint(round.Seed, 10)), " ")
}
