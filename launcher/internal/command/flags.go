package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
)

// A value is a flag's value with a parser of our own, whose errors can be
// translated. Those of pflag cannot, and its integers read 010 as 8.
type value[T comparable] struct {
	placeholder string
	target      *T
	parse       func(string) (T, error)
}

func parsed[T comparable](placeholder string, target *T, parse func(string) (T, error)) pflag.Value {
	return &value[T]{placeholder, target, parse}
}

func (v *value[T]) Type() string { return v.placeholder }

func (v *value[T]) String() string {
	var zero T
	if *v.target == zero {
		return ""
	}
	return fmt.Sprint(*v.target)
}

func (v *value[T]) Set(input string) (err error) {
	*v.target, err = v.parse(input)
	return err
}

func word(placeholder string, target *string) pflag.Value {
	return parsed(placeholder, target, notBlank)
}

func notBlank(input string) (string, error) {
	if strings.TrimSpace(input) == "" {
		return "", games.Errorf("the value is empty")
	}
	return input, nil
}

func number(target *int, least int) pflag.Value {
	return parsed("N", target, func(input string) (int, error) {
		n, err := strconv.Atoi(strings.TrimSpace(input))
		if err != nil || n < least {
			return 0, games.Errorf("expected a whole number from %d up, not %.24q", least, input)
		}
		return n, nil
	})
}

func parseRoundID(input string) (int64, error) {
	id, err := strconv.ParseInt(strings.TrimPrefix(strings.TrimSpace(input), "#"), 10, 64)
	if err != nil || id < 1 {
		return 0, games.Errorf("%.24q is not a round's ID: arcade scores lists them", input)
	}
	return id, nil
}

// offer adds a flag with its completions, unless the game has an option of that
// name: a game may be older than the flag, and must go on working.
func offer(command *cobra.Command, value pflag.Value, name, help string, completions ...string) {
	if command.Flags().Lookup(name) != nil {
		return
	}
	command.Flags().Var(value, name, help)
	if len(completions) > 0 {
		complete(command, name, completions...)
	}
}

// offerSwitch is offer for a flag that takes no value.
func offerSwitch(command *cobra.Command, target *bool, name, help string) {
	if command.Flags().Lookup(name) == nil {
		command.Flags().BoolVar(target, name, false, help)
	}
}

// flagIf is given for a flag that was offered, whose name may be an option's.
func flagIf(isGiven bool, name string) string {
	if isGiven {
		return name
	}
	return ""
}

// complete offers a flag's values to the shell.
func complete(command *cobra.Command, flag string, values ...string) {
	// Registering fails only for a flag that is missing or has its values already.
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveKeepOrder))
}

func completeFiles(command *cobra.Command, flag string) {
	_ = command.RegisterFlagCompletionFunc(flag, anyFile) // see complete
}

func anyFile(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveDefault
}

// flagError words what pflag refused.
func (a *app) flagError(command *cobra.Command, err error) error {
	// After a mistyped command or game, its flags are not what is wrong.
	if command.HasSubCommands() {
		if err := command.ValidateArgs(command.Flags().Args()); err != nil {
			return err
		}
	}
	var unknown *pflag.NotExistError
	var bare *pflag.ValueRequiredError
	var invalid *pflag.InvalidValueError
	var syntax *pflag.InvalidSyntaxError
	var reason *games.Error
	switch {
	case errors.As(err, &unknown) && unknown.GetSpecifiedShortnames() != "":
		err = a.unknownFlag(command, "-", unknown.GetSpecifiedShortnames())
	case errors.As(err, &unknown):
		err = a.unknownFlag(command, "--", unknown.GetSpecifiedName())
	case errors.As(err, &syntax):
		err = a.unknownFlag(command, "", syntax.GetSpecifiedFlag())
	case errors.As(err, &bare):
		err = games.Errorf("--%s needs a value: --%[1]s %s", bare.GetFlag().Name, bare.GetFlag().Value.Type())
	case errors.As(err, &invalid) && errors.As(err, &reason):
		err = games.Errorf("--%s: %v", invalid.GetFlag().Name, reason)
	case errors.As(err, &invalid):
		err = games.Errorf("--%s must be true or false, not %.24q", invalid.GetFlag().Name, invalid.GetValue())
	}
	return usage(err)
}

func (a *app) unknownFlag(command *cobra.Command, dashes, name string) error {
	typed := text.Truncate(dashes+name, 40)
	if command.HasSubCommands() {
		owner := slices.IndexFunc(a.Games, func(game *registry.Game) bool {
			return slices.ContainsFunc(game.Options, func(option games.Option) bool { return option.Name == name })
		})
		if owner >= 0 {
			return needsGame(command, name, a.Games[owner])
		}
	}
	if game := a.Games.ByID(command.Name()); game != nil && command.HasParent() && command.Parent().Name() == "play" && !takesFlag(name)(game) {
		return a.unable(games.Errorf("%s has no --%s", game.ID, name), takesFlag(name))
	}
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			names = append(names, flag.Name)
		}
	})
	if near, ok := text.Closest(name, names); ok {
		return games.Errorf("there is no flag %s; did you mean --%s?", typed, near)
	}
	return games.Errorf("there is no flag %s; see %s --help", typed, command.CommandPath())
}

func needsGame(command *cobra.Command, flag string, game *registry.Game) error {
	verb := command.Name()
	if !command.HasParent() {
		verb = "play"
	}
	return games.Errorf("--%s goes after a game's name, as in arcade %s %s --%[1]s ...", flag, verb, game.ID)
}

// given returns the first of the named flags that is on the command line, or "".
func given(command *cobra.Command, names ...string) string {
	for _, name := range names {
		flag := command.Flags().Lookup(name)
		if flag != nil && flag.Changed && (flag.NoOptDefVal == "" || flag.Value.String() == "true") {
			return name
		}
	}
	return ""
}

// exclusive refuses two flags together. Empty names stand for flags not given.
func exclusive(names ...string) error {
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	if len(names) > 1 {
		return usage(games.Errorf("--%s and --%s cannot be used together", names[0], names[1]))
	}
	return nil
}
