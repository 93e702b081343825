package command

import (
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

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
	format := asTable
	a.offerFormat(command, &format, others...)
	return &format
}

func (a *app) offerFormat(command *cobra.Command, format *string, others ...string) {
	formats := append([]string{asTable}, others...)
	offer(command, oneOf(format, formats...), "format", a.Printer.Word("how to print the result"), formats...)
}

// oneOf is the value of a flag that takes one of some words.
func oneOf(target *string, words ...string) pflag.Value {
	return parsed(strings.Join(words, "|"), target, func(input string) (string, error) {
		if name := strings.ToLower(strings.TrimSpace(input)); slices.Contains(words, name) {
			return name, nil
		}
		return "", games.Errorf("expected one of %s, not %.24q", strings.Join(words, ", "), input)
	})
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

// object keeps an empty map from turning into JSON's null.
func object[T any](members map[string]T) map[string]T {
	if members == nil {
		return map[string]T{}
	}
	return members
}
