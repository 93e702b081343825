package command

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
)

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

// exclusive refuses two flags together. Empty names stand for flags not given.
func exclusive(names ...string) error {
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	if len(names) > 1 {
		return usage(games.Errorf("--%s and --%s cannot be used together", names[0], names[1]))
	}
	return nil
}

// noCommand refuses the word that Cobra found no command for.
func (a *app) noCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	word, names := args[0], []string{"--version"}
	for _, command := range root.Commands() {
		if !command.Hidden {
			names = append(names, command.Name())
		}
	}
	near, found := text.Closest(word, names)
	if game, err := a.Games.Find(word); err == nil {
		near, found = "play "+game.ID, true
	} else if id, ok := text.Closest(word, a.Games.IDs()); ok && !found {
		near, found = "play "+id, true
	}
	if found {
		return usage(games.Errorf("there is no command %.24q; did you mean arcade %s?", word, near))
	}
	return usage(games.Errorf("there is no command %.24q; arcade --help lists them", word))
}

// atMost limits the number of a command's arguments.
func atMost(count int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) > count {
			return usage(games.Errorf("%.40q is one argument too many; see %s --help", args[count], command.CommandPath()))
		}
		return nil
	}
}
