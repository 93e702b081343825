package output

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
)

// Keys returns the heading of a CSV file of such fields.
func Keys(fields []games.Field) []string {
	keys := make([]string, len(fields))
	for i, field := range fields {
		keys[i] = field.Key
	}
	return keys
}

// Cells spells the fields' values for a CSV writer.
func Cells(fields []games.Field) []string {
	cells := make([]string, len(fields))
	for i, field := range fields {
		switch value := field.Value.(type) {
		case nil:
		case string:
			cells[i] = inert(value)
		case map[string]string:
			var pairs []string
			for _, name := range slices.Sorted(maps.Keys(value)) {
				pairs = append(pairs, name+"="+value[name])
			}
			cells[i] = inert(strings.Join(pairs, " "))
		default:
			cells[i] = fmt.Sprint(value)
		}
	}
	return cells
}

// inert puts an apostrophe before text that a spreadsheet would take for a formula.
func inert(cell string) string {
	cell = text.Clean(cell)
	if start := strings.TrimLeft(cell, " "); strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}
