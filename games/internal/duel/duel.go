// Package duel holds what the board games for two have in common: their levels,
// options and points, their discs, and their files of a position a line.
package duel

import (
	"maps"

	"github.com/arcade/arcade/games"
)

// A Level is how well the computer plays.
type Level int

// The levels.
const (
	Easy Level = iota
	Medium
	Hard
	Expert
)

func (l Level) String() string { return [...]string{"easy", "medium", "hard", "expert"}[l] }

// Options returns the options that choose the level.
func (l Level) Options() games.Options { return games.Options{levelOption: l.String()} }

const (
	levelOption   = "difficulty"
	openingOption = "opening"

	standard, dealt, fromFile = "standard", "dealt", "file"
)

// Describe completes a game's description with its kind, options, levels and daily.
func Describe(info games.Info) games.Info {
	var names []string
	for level := range Expert + 1 {
		names = append(names, level.String())
		info.Levels = append(info.Levels, games.Level{Name: level.String(), Options: level.Options()})
	}
	info.Kind = games.BoardGames
	info.Options = []games.Option{{
		Name: levelOption, Label: "Computer", Help: "how well the computer plays",
		Default: Easy.String(), Choices: names, Strength: true,
	}, {
		Name: openingOption, Label: "Opening", Help: "start as usual, or after a few moves that are dealt",
		Default: standard, Choices: []string{standard, dealt}, Reserved: []string{fromFile},
	}}
	info.Daily = games.Options{levelOption: Medium.String(), openingOption: dealt}
	maps.Copy(info.Translations["zh"], chinese())
	return info
}

// A Setup is a round's options.
type Setup struct {
	Level Level

	// Waiting says that the first position is yet to be dealt, and FromFile that
	// a file gives it.
	Waiting, FromFile bool
}

// SetupOf reads the options that [Describe] added.
func SetupOf(options games.Options) Setup {
	setup := Setup{Waiting: options[openingOption] != standard, FromFile: options[openingOption] == fromFile}
	for level := range Expert + 1 {
		if level.String() == options[levelOption] {
			setup.Level = level
		}
	}
	return setup
}

// Won returns the status of a round that a seat has won. A position from a file
// pays nothing, since it may be won already.
func (s Setup) Won(winner int) games.Status {
	status := games.Status{Phase: games.Won, Winner: winner}
	if !s.FromFile {
		status.Points = [...]int{50, 120, 250, 400}[s.Level]
	}
	return status
}

// Other returns the other of the seats 1 and 2.
func Other(seat int) int { return 3 - seat }

// ErrOver returns the refusal of a round in which nobody can move.
func ErrOver() error { return games.Errorf("there is no move to make") }

// Overlay returns odds that show these tiles.
func Overlay(caption games.Text, tiles map[games.Cell]games.Tile) games.Odds {
	return games.Odds{Caption: caption, Tile: func(cell games.Cell) (games.Tile, bool) {
		tile, ok := tiles[cell]
		return tile, ok
	}}
}
