package theme

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
)

// The themes' names. Auto is dark, unless the terminal says that it is light.
const (
	Auto       = "auto"
	Dark       = "dark"
	Light      = "light"
	Colorblind = "colorblind"
	Mono       = "mono"
	ASCII      = "ascii"
	Original   = "original"
)

// Names lists the themes.
func Names() []string { return []string{Auto, Dark, Light, Colorblind, Mono, ASCII, Original} }

// Parse returns a theme's name in its one spelling.
func Parse(name string) (string, error) {
	spellings := strings.NewReplacer("colour", "color", "monochrome", Mono, "safe", "", "-", "", "_", "", " ", "")
	if tidy := spellings.Replace(strings.ToLower(name)); slices.Contains(Names(), tidy) {
		return tidy, nil
	}
	return Auto, games.Errorf("there is no theme %.24q; the themes are %s", name, strings.Join(Names(), ", "))
}
