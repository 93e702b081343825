package command

import (
	"iter"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// What a server's visitor may use, beside games and their options. A command or
// a flag that is added elsewhere stays shut to them until it is listed here.
var (
	visitorCommands = strings.Fields("play scores leaderboard share games replay export help")
	visitorFlags    = strings.Fields("help version lang theme level seed daily date seat sequence mistakes number resume plain " +
		"limit best stats finished by period format")
)

func (a *app) visiting() bool { return a.Host.House != nil }

// restrict shuts the commands and flags that are not for visitors.
func restrict(root *cobra.Command) {
	for _, command := range root.Commands() {
		if !slices.Contains(visitorCommands, command.Name()) {
			root.RemoveCommand(command)
			root.AddCommand(shutCommand(command.Name()))
		}
	}
	restrictFlags(root)
	// Cobra adds its own command for completion when that is asked for.
	choose := root.PersistentPreRunE
	root.PersistentPreRunE = func(command *cobra.Command, args []string) error {
		if command.Name() == cobra.ShellCompRequestCmd {
			return notForVisitors(command.Name())
		}
		return choose(command, args)
	}
}

func notForVisitors(name string) error {
	return usage(games.Errorf("%s is not open to visitors; help lists what is", name))
}

func shutCommand(name string) *cobra.Command {
	refuse := func(*cobra.Command, []string) error { return notForVisitors(name) }
	return &cobra.Command{Use: name, Hidden: true, DisableFlagParsing: true, Args: refuse, RunE: refuse}
}

func restrictFlags(command *cobra.Command) {
	shut := func(flag *pflag.Flag) {
		_, isOption := flag.Annotations[optionAnnotation]
		if !isOption && !slices.Contains(visitorFlags, flag.Name) {
			flag.Hidden = true
			flag.Value = parsed("", new(""), func(string) (string, error) { return "", games.Errorf("this flag is not open to visitors") })
		}
	}
	command.Flags().VisitAll(shut)
	command.PersistentFlags().VisitAll(shut)
	for _, sub := range command.Commands() {
		restrictFlags(sub)
	}
}

// visibleRound is storedRound for showing all of a round, with its seed.
func (a *app) visibleRound(id int64) (storage.Round, error) {
	stored, err := a.storedRound(id)
	if err == nil {
		err = a.MayExport(stored)
	}
	return stored, err
}

// visitorsRounds yields those of the player's rounds that give nothing away, oldest first.
func (a *app) visitorsRounds(db *storage.DB) iter.Seq2[storage.Round, error] {
	return func(yield func(storage.Round, error) bool) {
		if db == nil {
			return
		}
		for r, err := range db.Rounds(storage.Filter{Player: a.Player, EitherSeat: true, OldestFirst: true}) {
			if (err != nil || a.MayExport(r) == nil) && !yield(r, err) {
				return
			}
		}
	}
}
