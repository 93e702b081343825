package output

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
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
			cells[i] = inert(pairs(value))
		case map[string]float64:
			cells[i] = inert(pairs(value))
		default:
			cells[i] = spell(value)
		}
	}
	return cells
}

// pairs spells a map as in "cols=9 rows=9".
func pairs[T any](values map[string]T) string {
	var all []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		all = append(all, name+"="+spell(values[name]))
	}
	return strings.Join(all, " ")
}

// spell writes no number with an exponent.
func spell(value any) string {
	if number, ok := value.(float64); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return fmt.Sprint(value)
}

// inert puts an apostrophe before text that a spreadsheet would take for a formula.
func inert(cell string) string {
	cell = text.Clean(cell)
	if start := strings.TrimLeft(cell, " "); strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}
