package command

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/arcade/arcade/games"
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

// decode returns an argument that was typed in the host's character set as UTF-8.
func (a *app) decode(typed string) string { return a.Host.Env.Charset().Decode(typed) }

// oneOf is the value of a flag that takes one of some words.
func oneOf(target *string, words ...string) pflag.Value {
	return parsed(strings.Join(words, "|"), target, func(input string) (string, error) {
		if name := strings.ToLower(strings.TrimSpace(input)); slices.Contains(words, name) {
			return name, nil
		}
		return "", games.Errorf("expected one of %s, not %.24q", strings.Join(words, ", "), input)
	})
}

// repeated is the value of a flag that may be given several times.
func repeated(placeholder string, target *[]string) pflag.Value {
	return parsed(placeholder, new(""), func(input string) (string, error) {
		*target = append(*target, input)
		return notBlank(input)
	})
}
