package games

import "strings"

// An Explainer is a Reader that says how much of a file it accounts for. Of the
// games that recognize a file, the one that explains the most reads it; if two
// are close, the player is asked to name one. A Reader that is no Explainer is
// taken at its word, unless a game listed before it explains most of the file.
type Explainer interface {
	// Explains returns the share of the file, from 0 to 1, that is written in
	// the game's own notation, broken or not. Free text, such as titles and
	// comments, counts for no game. [File.Share] measures a format of lines; one
	// that has a signature explains the whole file.
	Explains(File) float64
}

// Share returns how much of the text stands in lines that own accepts, by their
// bytes other than white space. It passes the lines that are not blank, trimmed
// and in order, and goes no further than the first 256 KiB.
func (f File) Share(own func(line string) bool) float64 {
	const sample = 256 << 10
	var owned, all int
	for line := range strings.Lines(f.Text[:min(len(f.Text), sample)]) {
		line = strings.TrimSpace(line)
		size := len(line) - strings.Count(line, " ") - strings.Count(line, "\t")
		all += size
		if size > 0 && own(line) {
			owned += size
		}
	}
	return float64(owned) / float64(max(all, 1))
}
