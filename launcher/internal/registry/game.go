package registry

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/text"
)

// Custom is the level of options that match no level.
const Custom = "custom"

// A Game is an implementation with its description at hand.
type Game struct {
	games.Info
	Impl games.Game
}

// Check resolves the options and asks the game whether they make sense together.
func (g *Game) Check(layers ...games.Options) (games.Options, error) {
	options, err := g.Resolve(layers...)
	if err != nil {
		return nil, err
	}
	return options, g.OwnError(Guard(func() error { _, err := g.Impl.Start(options); return err }))
}

// LevelNames returns the levels' names, easiest first.
func (g *Game) LevelNames() []string {
	names := make([]string, len(g.Levels))
	for i, level := range g.Levels {
		names[i] = level.Name
	}
	return names
}

// FindLevel returns the level that a player typed, in any case or language.
func (g *Game) FindLevel(name string) (games.Level, error) {
	for _, level := range g.Levels {
		if g.spells(name, level.Name) {
			return level, nil
		}
	}
	if near, ok := text.Closest(name, g.LevelNames()); ok {
		return games.Level{}, games.Errorf("%s has no level %.24q; did you mean %s?", g.ID, name, near)
	}
	if len(g.Levels) == 0 {
		return games.Level{}, games.Errorf("%s has no levels", g.ID)
	}
	return games.Level{}, games.Errorf("%s has no level %.24q; its levels are %s", g.ID, name, strings.Join(g.LevelNames(), ", "))
}

func (g *Game) spells(typed, english string) bool {
	for _, translations := range g.Translations {
		if translated := translations[english]; translated != "" && strings.EqualFold(typed, translated) {
			return true
		}
	}
	return strings.EqualFold(typed, english)
}

// level returns the level that agrees with the most options, if any agrees.
func (g *Game) level(options games.Options) (best games.Level, found bool) {
	if g == nil {
		return best, false
	}
	for _, level := range g.Levels {
		agrees := true
		for name, value := range level.Options {
			agrees = agrees && options[name] == value
		}
		if agrees && (!found || len(level.Options) > len(best.Options)) {
			best, found = level, true
		}
	}
	return best, found
}

// LevelName names the options' level, or is [Custom]. The game may be nil, as
// it is for the stored rounds of a game that this binary lacks.
func (g *Game) LevelName(options games.Options) string {
	level, _ := g.level(options)
	return cmp.Or(level.Name, Custom)
}

// AllMeasures returns the game's measures, the launcher's first. The game may be nil.
func (g *Game) AllMeasures() []games.Measure {
	all := []games.Measure{{Name: games.Seconds, Label: "Time", Lower: true, Decimals: 3, Unit: "s"}}
	if g == nil {
		return all
	}
	if g.Scored {
		all = append(all, games.Measure{Name: games.Score, Label: "Score"})
	}
	return append(all, g.Measures...)
}

// Ranking returns the measure that makes a record with these options. The game may be nil.
func (g *Game) Ranking(options games.Options) games.Measure {
	all := g.AllMeasures()
	if g == nil {
		return all[0]
	}
	usual := games.Seconds
	if g.Scored {
		usual = games.Score
	}
	level, _ := g.level(options)
	name := cmp.Or(level.RankBy, g.RankBy, usual)
	return all[slices.IndexFunc(all, func(m games.Measure) bool { return m.Name == name })] // Validate has checked it
}

// Variant spells, in one way, the options that matter to
// the puzzle. Reserved values say where a puzzle came from, and so count too.
func (g *Game) Variant(options games.Options) string {
	var pairs []string
	for _, option := range g.Options {
		if !option.Preference && !option.Picks {
			pairs = append(pairs, option.Name+"="+options[option.Name])
		}
	}
	slices.Sort(pairs)
	return strings.Join(pairs, " ")
}

// Picked spells the options that name one particular deal, if any do.
func (g *Game) Picked(options games.Options) (picked string) {
	for _, option := range g.Options {
		if value, given := options[option.Name]; given && option.Picks && value != option.Default {
			picked += " " + option.Name + "=" + value
		}
	}
	return picked
}

// Unpicked returns the options with no deal picked.
func (g *Game) Unpicked(options games.Options) games.Options {
	options = maps.Clone(options)
	for _, option := range g.Options {
		if _, given := options[option.Name]; given && option.Picks {
			options[option.Name] = option.Default
		}
	}
	return options
}

// fromFile ends the record key of a puzzle from a file.
const fromFile = " file"

// RecordKey is the key under which a round competes for records. Puzzles from
// files, which alone have titles, are kept apart: one may be as easy as it likes.
func (g *Game) RecordKey(options games.Options, title string) string {
	if title != "" {
		return g.Variant(options) + fromFile
	}
	return g.Variant(options)
}

// IsFileKey reports whether a record key is that of puzzles from files.
func IsFileKey(key string) bool { return strings.HasSuffix(key, fromFile) }

// DescribeRecord is [Game.Describe] for a list of records, where puzzles from
// files, and a daily with rules of its own, have rows of their own.
func (g *Game) DescribeRecord(p i18n.Printer, options games.Options, key string) string {
	if g != nil {
		options = g.Unpicked(options)
	}
	description := g.Describe(p, options)
	isReserved := func(option games.Option) bool { return slices.Contains(option.Reserved, options[option.Name]) }
	switch {
	case IsFileKey(key):
		return strings.TrimSpace(p.Sprintf("%s (files)", description))
	case g != nil && slices.ContainsFunc(g.Options, isReserved):
		return strings.TrimSpace(p.Sprintf("%s (daily)", description))
	}
	return description
}

// Title returns the game's name for the player, or else the ID of a missing game.
func (g *Game) Title(p i18n.Printer, id string) string {
	if g == nil {
		return text.Clean(id)
	}
	return p.For(g.Info).Word(g.Name)
}

// Describe names options for the player: their level, and whatever sets them
// apart from it, as in "expert, no-guess". The game may be nil.
func (g *Game) Describe(p i18n.Printer, options games.Options) string {
	if g == nil {
		return p.Word(Custom)
	}
	p = p.For(g.Info)
	var parts []string
	level, found := g.level(options)
	if found {
		parts = append(parts, p.Word(level.Name))
	}
	parts = append(parts, g.Particulars(p, options, func(option games.Option) bool {
		value := options[option.Name]
		_, settled := level.Options[option.Name]
		usual := value == option.Default && (found || !IsNumber(option))
		// A reserved value is worth naming only where it stands in for the level.
		reserved := slices.Contains(option.Reserved, value) && (found || !g.SetByLevels(option))
		return !settled && !usual && !option.Preference && !reserved
	})...)
	if len(parts) == 0 && len(g.Levels) > 0 {
		return p.Word(Custom)
	}
	return text.Clean(strings.Join(parts, ", "))
}

// Particulars words the values of the wanted options. Numbers that are asked for
// together, as rows and columns are, read as a size: "16x30".
func (g *Game) Particulars(p i18n.Printer, options games.Options, wanted func(games.Option) bool) (parts []string) {
	var before games.Option
	size := ""
	for _, option := range g.Options {
		if !wanted(option) {
			continue
		}
		value := options[option.Name]
		if option.Prompt != "" && option.Prompt == before.Prompt && IsNumber(option) && IsNumber(before) {
			size += "x" + value
			parts[len(parts)-1] = size
		} else {
			parts, size = append(parts, DescribeOption(p, option, value)), value
		}
		before = option
	}
	return parts
}

// IsNumber reports whether an option is neither a choice nor a switch.
func IsNumber(option games.Option) bool { return len(option.Choices) == 0 && !option.IsSwitch() }

// SetByLevels reports whether any level gives the option a value.
func (g *Game) SetByLevels(option games.Option) bool {
	return slices.ContainsFunc(g.Levels, func(level games.Level) bool { _, ok := level.Options[option.Name]; return ok })
}

// Label returns the option's name for the player.
func Label(p i18n.Printer, option games.Option) string {
	return p.Word(cmp.Or(option.Label, option.Name))
}

// DescribeOption words one value, as in "mines 10" or "no guessing".
func DescribeOption(p i18n.Printer, option games.Option, value string) string {
	label := strings.ToLower(Label(p, option))
	switch {
	case !option.IsSwitch():
		return label + " " + p.Word(value)
	case value == "true":
		return label
	}
	return label + " " + p.Word("off")
}

// Own ties one of the game's texts to the game's translations, for a message
// that is worded where the game is not known.
func (g *Game) Own(text games.Text) games.Text {
	return games.Textf("%v", i18n.Owned{Info: &g.Info, Err: &games.Error{Reason: text}})
}

// OwnError is [Game.Own] for an error, which may be nil.
func (g *Game) OwnError(err error) error {
	if err == nil {
		return nil
	}
	return i18n.Owned{Info: &g.Info, Err: err}
}
