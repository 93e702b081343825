package command

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

// A setup is what the flags say about a new round: a level, options and a seed.
type setup struct {
	game        *registry.Game // nil until the command line names one
	level, seed string
	options     games.Options
}

// optionAnnotation marks the flags that help lists as a game's own.
const optionAnnotation = "game option"

// addSetup adds --level, --seed and a flag for each option of the game, if any.
func (a *app) addSetup(command *cobra.Command, game *registry.Game) *setup {
	s := a.addOptions(command, game)
	seed := parsed("N", &s.seed, func(typed string) (string, error) { return notBlank(a.decode(typed)) })
	command.Flags().Var(seed, "seed", a.Printer.Word("a number or any word; the same seed gives the same puzzle"))
	return s
}

// addOptions is addSetup without --seed.
func (a *app) addOptions(command *cobra.Command, game *registry.Game) *setup {
	p, flags := a.Printer, command.Flags()
	s := &setup{game: game, options: games.Options{}}
	if game == nil {
		flags.Var(word("NAME", &s.level), "level", p.Word("one of the game's levels"))
		return s
	}
	level := flags.VarPF(word("NAME", &s.level), "level", "", p.Sprintf("one of %s", strings.Join(game.LevelNames(), ", ")))
	level.Hidden = len(game.Levels) == 0
	complete(command, "level", game.LevelNames()...)
	for _, option := range game.Options {
		help := p.For(game.Info).Word(cmp.Or(option.Help, option.Label, option.Name))
		flag := flags.VarPF(optionValue{option, s.options}, option.Name, "", help)
		flag.Annotations = map[string][]string{optionAnnotation: nil}
		switch {
		case option.IsSwitch():
			flag.NoOptDefVal = "true"
		case len(option.Choices) > 0:
			complete(command, option.Name, option.Choices...)
		default:
			flag.Usage = p.Sprintf("%s, from %d to %d", help, option.Min, option.Max)
		}
	}
	return s
}

// An optionValue notes an option's flag as it was typed.
type optionValue struct {
	games.Option
	given games.Options
}

func (v optionValue) Set(input string) error { v.given[v.Name] = input; return nil }
func (v optionValue) String() string         { return cmp.Or(v.given[v.Name], v.Default) }

func (v optionValue) Type() string {
	if v.IsSwitch() {
		return "bool"
	}
	return cmp.Or(strings.Join(v.Choices, "|"), "N")
}

// flag names one of the setup's flags that was given, or is empty.
func (s *setup) flag() string {
	switch {
	case s.level != "":
		return "level"
	case s.seed != "":
		return "seed"
	}
	return cmp.Or(slices.Sorted(maps.Keys(s.options))...)
}

// resolve lays the level over the base, and the options' flags over the level.
func (s *setup) resolve(base games.Options) (_ games.Options, err error) {
	var level games.Level
	if s.level != "" {
		if level, err = s.game.FindLevel(s.level); err != nil {
			return nil, usage(err)
		}
	}
	for _, option := range s.game.Options {
		if input, ok := s.options[option.Name]; ok {
			option.Reserved = nil // those are for files and the daily
			if _, err := option.Parse(input); err != nil {
				return nil, usage(err)
			}
		}
	}
	options, err := s.game.Check(base, level.Options, s.options)
	return options, usage(err)
}

// drawSeed returns the seed that was given, or else a fresh one.
func (s *setup) drawSeed() uint64 {
	if s.seed == "" {
		return rand.Uint64()
	}
	return round.ParseSeed(s.seed)
}

// levelFlag spells the flag for a game's hardest level, for an example.
func levelFlag(game *registry.Game) string {
	if len(game.Levels) == 0 {
		return ""
	}
	return " --level " + game.Levels[len(game.Levels)-1].Name
}
