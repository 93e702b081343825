package command

import (
	"math"

	"github.com/spf13/cobra"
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

// rounded drops the digits that say nothing, and could differ between processors.
func rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

// object keeps an empty map from turning into JSON's null.
func object[T any](members map[string]T) map[string]T {
	if members == nil {
		return map[string]T{}
	}
	return members
}
