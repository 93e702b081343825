package text

import (
	"fmt"
	"strings"
	"time"
)

// Clock spells a duration as a running clock does: 0:07, 12:34 or 1:02:03.
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Duration spells a result's time, with hundredths while they matter.
func Duration(d time.Duration) string {
	if d >= 100*time.Second {
		return Clock(d)
	}
	hundredths := int(d / (10 * time.Millisecond))
	return fmt.Sprintf("%d.%02ds", hundredths/100, hundredths%100)
}

// Sparkline draws one bar for each value, scaled from zero to the largest.
func Sparkline(values []int, ascii bool) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	if ascii {
		bars = []rune("_.-=+*#")
	}
	largest := 1
	for _, value := range values {
		largest = max(largest, value)
	}
	var line strings.Builder
	for _, value := range values {
		line.WriteRune(bars[max(0, value)*(len(bars)-1)/largest])
	}
	return line.String()
}

// Closest returns the name that word is likeliest to be a slip for, if any.
func Closest(word string, names []string) (string, bool) {
	const longest = 64 // no name is near a longer word, and the comparison is quadratic
	if word == "" || len(word) > longest {
		return "", false
	}
	word = strings.ToLower(word)
	best, bestDistance := "", min(3, len([]rune(word)))
	for _, name := range names {
		distance := editDistance([]rune(word), []rune(name))
		if len(word) > 2 && strings.HasPrefix(name, strings.TrimSuffix(word, "s")) {
			distance = min(distance, 1)
		}
		if distance < bestDistance {
			best, bestDistance = name, distance
		}
	}
	return best, best != ""
}

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
