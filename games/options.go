package games

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// An Option is one setting of a round. It is a choice if it has Choices, a
// switch if its Default is "true" or "false", and otherwise a whole number.
// Rounds store option values, so a change of rules takes a new value.
type Option struct {
	// Name is also the flag: lower-case letters, digits and hyphens.
	Name string

	// Label names it in forms, and Help explains it in one line.
	Label, Help string

	Default  string
	Min, Max int      // a number's range, ends included
	Choices  []string // a choice's values

	// Reserved lists further values of a choice that players are not offered,
	// for puzzles from files and for the daily.
	Reserved []string

	// Prompt, if set, is the question by which line mode asks for the option.
	// Neighbours with the same prompt are asked together, as "rows and columns".
	Prompt string

	// Preference marks a matter of taste that leaves the puzzle as it is. It
	// is kept in the settings and does not split the records.
	Preference bool

	// Strength marks the option that says how well an [Opponent] plays. Between
	// people it is neither asked for nor shown.
	Strength bool

	// Picks marks an option that, off its default, names one particular deal, as
	// a seed does. It does not split the records, and the next round goes back
	// to the default. On a server, it makes the round practice.
	Picks bool
}

// IsSwitch reports whether the option is either "true" or "false".
func (o Option) IsSwitch() bool {
	return len(o.Choices) == 0 && (o.Default == "true" || o.Default == "false")
}

// Parse returns value in its one stored spelling, or says what is allowed.
func (o Option) Parse(value string) (string, error) {
	value = strings.ToLower(strings.TrimSpace(value))
	switch {
	case len(o.Choices) > 0:
		if slices.Contains(o.Choices, value) || slices.Contains(o.Reserved, value) {
			return value, nil
		}
		return "", Errorf("%s must be one of %s, not %q", o.Name, strings.Join(o.Choices, ", "), excerpt(value))
	case o.IsSwitch():
		on, err := strconv.ParseBool(value)
		if err != nil {
			return "", Errorf("%s must be true or false, not %q", o.Name, excerpt(value))
		}
		return strconv.FormatBool(on), nil
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < o.Min || n > o.Max {
		return "", Errorf("%s must be a whole number from %d to %d, not %q", o.Name, o.Min, o.Max, excerpt(value))
	}
	return strconv.Itoa(n), nil
}

// Options holds option values by name.
type Options map[string]string

// Int returns the value of a number option.
func (o Options) Int(name string) int {
	n, _ := strconv.Atoi(o[name]) // Resolve has checked it
	return n
}

// Bool returns the value of a switch.
func (o Options) Bool(name string) bool { return o[name] == "true" }

// Resolve lays the given options over the defaults, later ones over earlier
// ones, and checks every value. The result is what [Game.Start] takes.
func (info Info) Resolve(layers ...Options) (Options, error) {
	given := Options{}
	for _, layer := range layers {
		maps.Copy(given, layer)
	}
	resolved := make(Options, len(info.Options))
	for _, option := range info.Options {
		value, ok := given[option.Name]
		if !ok {
			value = option.Default
		}
		value, err := option.Parse(value)
		if err != nil {
			return nil, err
		}
		resolved[option.Name] = value
		delete(given, option.Name)
	}
	if len(given) > 0 {
		return nil, Errorf("%s has no option %q", info.ID, excerpt(slices.Min(slices.Collect(maps.Keys(given)))))
	}
	return resolved, nil
}
