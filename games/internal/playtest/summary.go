package playtest

import (
	"strings"

	"github.com/arcade/arcade/games"
)

// Picture returns a summary's picture as it is shared, with "|" between its lines.
func Picture(summary games.Summary) string {
	var lines []string
	for _, spans := range summary.Picture {
		line := ""
		for _, span := range spans {
			line += span.Text.String()
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, "|")
}
