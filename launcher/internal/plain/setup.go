package plain

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

// A setup asks which round of a game to play.
type setup struct {
	*session
	game *registry.Game

	groups  [][]games.Option // the options with a prompt, a question each
	group   int              // the one being asked
	given   int              // how many of its options are answered
	answers games.Options
	extras  games.Options // set by name, beside the questions
	seating round.Seating
	instead func() error // what was picked in place of one round
}

func (s *session) playGame(game *registry.Game) error {
	s.p = s.Printer.For(game.Info)
	defer func() { s.p = s.Printer }()
	u := &setup{session: s, game: game, groups: promptGroups(game.Options), answers: games.Options{}, extras: games.Options{}}
	r, err := u.choose()
	switch {
	case err != nil:
		return err
	case u.instead != nil:
		return u.instead()
	}
	return s.play(r)
}

func promptGroups(options []games.Option) (groups [][]games.Option) {
	for i, option := range options {
		switch {
		case option.Prompt == "":
		case i > 0 && options[i-1].Prompt == option.Prompt:
			groups[len(groups)-1] = append(groups[len(groups)-1], option)
		default:
			groups = append(groups, []games.Option{option})
		}
	}
	return groups
}

func (u *setup) choose() (*round.Round, error) {
	_, unfinished := u.Unfinished(u.game)
	if !unfinished && len(u.groups)+len(u.game.Levels)+len(u.game.Seats) == 0 && !lobby.HasSequence(u.game) {
		return u.start(nil)
	}
	if len(u.pending) == 0 {
		u.showChoices()
	}
	for {
		word, err := u.ask(question{prompt: u.prompt(), help: u.help})
		if err != nil {
			return nil, err
		}
		r, err := u.take(word)
		if r != nil || u.instead != nil || u.ends(err) || errors.Is(err, registry.ErrCrash) {
			return r, err
		}
		if err != nil {
			u.complain(err)
			u.given = 0
		}
	}
}

func (u *setup) showChoices() {
	var choices []string
	for i, level := range u.game.Levels {
		choice := u.bothWays(level.Name)
		if len(u.groups) == 0 {
			choice = strconv.Itoa(i+1) + " " + choice
		}
		choices = append(choices, choice)
	}
	if len(choices) > 0 {
		u.say("Levels of %s: %s", u.p.Word(u.game.Name), u.list(choices))
	}
	u.showWays()
	if last, found := u.Unfinished(u.game); found {
		u.say("Type continue to go on with %s.", u.roundName(last))
	}
}

// bothWays shows a translated word with the English that a keyboard types more easily.
func (s *session) bothWays(english string) string {
	if translated := s.p.Word(english); translated != english {
		return s.p.Sprintf("%s (%s)", translated, english)
	}
	return english
}

func (u *setup) prompt() string {
	switch {
	case len(u.groups) == 0 && len(u.game.Levels) == 0:
		return u.p.Word("Round (new, continue or daily):")
	case len(u.groups) == 0:
		return u.p.Word("Level (its number or name, or daily):")
	}
	option := u.groups[u.group][u.given]
	asked := strings.ToLower(u.p.Word(option.Prompt))
	switch {
	case u.given > 0:
		asked = strings.ToLower(registry.Label(u.p, option))
	case u.group == 0 && len(u.game.Levels) > 0:
		return u.p.Sprintf("Enter %s (or a level, or daily):", asked)
	}
	if len(option.Choices) > 0 || option.IsSwitch() {
		asked = u.p.Sprintf("%s (%s)", asked, u.allowed(option))
	}
	return u.p.Sprintf("Enter %s:", asked)
}

func (u *setup) allowed(option games.Option) string {
	switch {
	case len(option.Choices) > 0:
		return strings.Join(option.Choices, "|")
	case option.IsSwitch():
		return "true|false"
	}
	return strconv.Itoa(option.Min) + ".." + strconv.Itoa(option.Max)
}

// take uses one word of an answer, and returns the round once that is settled.
func (u *setup) take(word string) (*round.Round, error) {
	switch {
	case u.is(word, "continue"):
		return u.resume(u.game)
	case u.is(word, "daily"):
		return u.DailyOn(u.game, u.takeDate())
	case u.is(word, "new") && len(u.groups) == 0:
		return u.start(nil)
	}
	if named, err := u.takeNamed(word); named {
		return nil, err
	}
	level, err := u.game.FindLevel(word)
	if way := u.findWay(word); way != nil && err != nil {
		return way()
	}
	switch i, inRange := place(word, len(u.game.Levels)); {
	case len(u.groups) > 0 && (err != nil || isNumber(word)):
		return u.takeValue(word, err)
	case inRange:
		return u.start(u.game.Levels[i].Options)
	case err != nil:
		return nil, err
	}
	return u.start(level.Options)
}

// takeNamed sets an option that is not asked for: "name=value", or a switch's name.
func (u *setup) takeNamed(word string) (bool, error) {
	name, typed, hasValue := strings.Cut(strings.TrimPrefix(word, "--"), "=")
	i := slices.IndexFunc(u.game.Options, func(o games.Option) bool { return o.Name == name && o.Prompt == "" })
	if i < 0 || !hasValue && !u.game.Options[i].IsSwitch() {
		return false, nil
	}
	if !hasValue {
		typed = "true"
	}
	value, err := u.parse(u.game.Options[i], typed)
	if err == nil {
		u.extras[name] = value
		u.say("Set: %s", registry.DescribeOption(u.p, u.game.Options[i], value))
	}
	return true, err
}

func (u *setup) parse(option games.Option, value string) (string, error) {
	option.Reserved = nil // those are not the player's to choose
	return option.Parse(value)
}

func (u *setup) takeValue(word string, noLevel error) (*round.Round, error) {
	group := u.groups[u.group]
	option := group[u.given]
	value, err := u.parse(option, word)
	if err != nil {
		if !isNumber(word) && u.group == 0 && u.given == 0 && len(u.game.Levels) > 0 {
			err = games.Errorf("%v; %v", err, noLevel)
		}
		return nil, err
	}
	u.answers[option.Name] = value
	switch {
	case u.given+1 < len(group):
		u.given++
	case u.group+1 < len(u.groups):
		u.group, u.given = u.group+1, 0
	default:
		return u.start(u.answers)
	}
	return nil, nil
}

func (u *setup) start(chosen games.Options) (*round.Round, error) {
	options := games.Options{}
	maps.Copy(options, chosen)
	maps.Copy(options, u.extras)
	u.Seating = u.seating
	r, err := u.Start(u.game, options)
	if err == nil {
		u.RememberChoice(u.game, r.Options)
	}
	return r, err
}
