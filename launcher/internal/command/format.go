package command

import (
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/output"
)

// The values of --format.
const (
	asTable = "table"
	asJSON  = "json"
	asCSV   = "csv"
)

// addFormat adds --format, which offers a table and the given other formats.
func (a *app) addFormat(command *cobra.Command, others ...string) *string {
	format, formats := asTable, append([]string{asTable}, others...)
	command.Flags().Var(parsed(strings.Join(formats, "|"), &format, func(input string) (string, error) {
		if name := strings.ToLower(strings.TrimSpace(input)); slices.Contains(formats, name) {
			return name, nil
		}
		return "", games.Errorf("expected one of %s, not %.24q", strings.Join(formats, ", "), input)
	}), "format", a.Printer.Word("how to print the result"))
	complete(command, "format", formats...)
	return &format
}

// printJSON prints one value on a line.
func (a *app) printJSON(value any) error {
	line, err := output.AppendJSON(nil, value)
	if err == nil {
		_, err = a.stdout.Write(append(line, '\n'))
	}
	return err
}

// rounded drops the digits that say nothing, and could differ between processors.
func rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

// object keeps empty options from turning into JSON's null.
func object(options map[string]string) map[string]string {
	if options == nil {
		return map[string]string{}
	}
	return options
}
