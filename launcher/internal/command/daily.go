package command

import (
	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
)

// dailyFlags choose one day's puzzle.
type dailyFlags struct {
	daily bool
	date  string
}

func (a *app) addDaily(command *cobra.Command, f *dailyFlags, help string) {
	offerSwitch(command, &f.daily, "daily", help)
	offer(command, word("YYYY-MM-DD", &f.date), "date", a.Printer.Word("with --daily, an earlier day's puzzle"))
}

// dailyDate returns the day that the flags choose, or "" if they choose none.
func (a *app) dailyDate(f dailyFlags) (string, error) {
	switch {
	case f.date != "" && !f.daily:
		return "", usage(games.Errorf("--date picks a daily, so it needs --daily"))
	case f.date != "":
		date, err := a.ReporterOf(nil).ParseDate(f.date)
		if err != nil {
			return "", usage(games.Errorf("--%s: %v", "date", err))
		}
		return date, nil
	case f.daily:
		return a.Today(), nil
	}
	return "", nil
}
