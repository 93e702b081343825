package command

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/serve"
	"github.com/arcade/arcade/storage"
)

// accountCommands are the owner's. They change the database, where a running server looks.
func (a *app) accountCommands() []*cobra.Command {
	p := a.Printer
	return []*cobra.Command{
		a.accountCommand("players", p.Word("List the server's players and their keys"), a.printAccounts),
		a.accountCommand("add-key NAME FILE", p.Word("Let the public keys in a file play under a name"), a.addKeys),
		a.accountCommand("rename NAME NEW", p.Word("Give a player and their history another name"),
			func(db *storage.DB, args []string) error { return serve.Rename(db, args[0], args[1]) }),
		a.accountCommand("ban NAME", p.Word("Shut a player out, at once"),
			func(db *storage.DB, args []string) error { return serve.Ban(db, args[0], true) }),
		a.accountCommand("unban NAME", p.Word("Let a player in again"),
			func(db *storage.DB, args []string) error { return serve.Ban(db, args[0], false) }),
	}
}

// accountCommand makes a command that takes exactly the arguments in its usage.
func (a *app) accountCommand(use, short string, run func(*storage.DB, []string) error) *cobra.Command {
	sample := strings.NewReplacer("NAME", "ada", "NEW", "Ada", "FILE", "laptop.pub").Replace(use)
	return &cobra.Command{
		Use: use + " " + a.Printer.Word("[flags]"), Short: short, ValidArgsFunction: anyFile,
		Example: a.examples(example{"serve " + sample, short}),
		RunE: a.batch(func(_ context.Context, args []string) error {
			if len(args) != strings.Count(use, " ") {
				return usage(games.Errorf("the command is: %s serve %s", a.program.Name, use))
			}
			if err := a.useServersDB(); err != nil {
				return err
			}
			db, err := a.existingDB()
			if err != nil {
				return err
			}
			if db == nil {
				return games.Errorf("no server has used %s yet: start one, or name its database with --db", a.DBPath())
			}
			for i := range args {
				args[i] = a.decode(args[i])
			}
			return run(db, args)
		}),
	}
}

func (a *app) printAccounts(db *storage.DB, _ []string) error {
	accounts, err := db.Accounts()
	if err != nil {
		return err
	}
	p := a.Printer
	table := output.NewTable(a.display(), left(p.Word("Player")), left(p.Word("Joined")), left(p.Word("SSH key")), left(""))
	for _, account := range accounts {
		note := ""
		if account.Banned {
			note = p.Word("banned")
		}
		for _, key := range account.Keys {
			if err := table.Row(account.Name, a.Host.Local(account.Joined).Format(time.DateOnly), key, note); err != nil {
				return err
			}
		}
	}
	return table.Flush()
}

func (a *app) addKeys(db *storage.DB, args []string) error {
	name, path := args[0], args[1]
	keys, faults, err := serve.ReadKeys(path)
	switch {
	case err != nil:
		return err
	case len(faults) > 0:
		return faults[0]
	case len(keys) == 0:
		return games.Errorf("%s: the file is empty", path)
	}
	for _, key := range keys {
		if err := serve.AddKey(db, name, key); err != nil {
			return err
		}
	}
	return nil
}
