package games

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Validate reports the first fault in the description.
func (info Info) Validate() error {
	if err := checkName("ID", info.ID, nil); err != nil {
		return err
	}
	if info.Name == "" {
		return errors.New("the Name is empty")
	}
	for _, check := range []func() error{info.checkOptions, info.checkLevels, info.checkControls, info.checkSeats, info.checkMeasures} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// launcherFlags are the flags that no option may hide. This list and those of
// line mode's words cannot grow, since games have been written against them: an
// option or a move wins over a later flag or word of the same name.
const launcherFlags = "level seed daily resume file number plain count games format db player lang theme help version keys"

func (info Info) checkOptions() error {
	var names []string
	for _, option := range info.Options {
		if err := checkName("option", option.Name, &names); err != nil {
			return err
		}
		if isAmong(launcherFlags, option.Name) {
			return fmt.Errorf("option %q has the name of one of the launcher's flags", option.Name)
		}
		for _, value := range slices.Concat([]string{option.Default}, option.Choices, option.Reserved) {
			parsed, err := option.Parse(value)
			if err != nil && len(option.Choices) == 0 && option.Min == 0 && option.Max == 0 {
				return fmt.Errorf(`option %q needs a min and a max, or choices, or the default "true" or "false"`, option.Name)
			}
			if err != nil {
				return fmt.Errorf("option %q: %w", option.Name, err)
			}
			if parsed != value {
				return fmt.Errorf("option %q: write %q as %q", option.Name, value, parsed)
			}
		}
	}
	return nil
}

func (info Info) checkLevels() error {
	var names []string
	for _, level := range info.Levels {
		if err := checkName("level", level.Name, &names); err != nil {
			return err
		}
		if level.Name == "custom" || level.Name == "continue" || level.Name == "daily" {
			return fmt.Errorf("level %q has a name that the launcher uses", level.Name)
		}
		if _, err := info.Resolve(level.Options); err != nil {
			return fmt.Errorf("level %q: %w", level.Name, err)
		}
	}
	if _, err := info.Resolve(info.Daily); err != nil {
		return fmt.Errorf("the daily: %w", err)
	}
	return nil
}

// Line mode keeps these for itself: whole lines, and lines' first words.
const (
	launcherMoves = "undo redo retry new hint odds help quit clear quiet " + TickMove
	launcherVerbs = "board look near row column"
)

func isAmong(words, word string) bool {
	for candidate := range strings.FieldsSeq(words) {
		if candidate == word {
			return true
		}
	}
	return false
}

func (info Info) checkControls() error {
	if len(info.Controls) == 0 {
		return errors.New("there are no Controls")
	}
	var names []string
	owners := map[[2]string]string{}
	for _, control := range info.Controls {
		if err := checkName("control", control.Name, &names); err != nil {
			return err
		}
		keys, err := ParseKeys(control.Keys)
		if err != nil {
			return fmt.Errorf("control %q: %w", control.Name, err)
		}
		for _, key := range keys {
			slot := [2]string{control.Mode, key}
			if owner, taken := owners[slot]; taken {
				return fmt.Errorf("controls %q and %q both have the key %q", owner, control.Name, key)
			}
			owners[slot] = control.Name
		}
		if strings.ContainsAny(control.Expand(Cell{}, Cell{}, ""), "{}") {
			return fmt.Errorf("control %q: the placeholders are {row}, {col}, {key}, {from} and {draft}, not those of %q", control.Name, control.Move)
		}
		if verb, _, _ := strings.Cut(control.Move, " "); isAmong(launcherMoves, control.Move) || isAmong(launcherVerbs, verb) {
			return fmt.Errorf("control %q: the move %q could not be typed, as %q is a command of the launcher's", control.Name, control.Move, verb)
		}
		drafts := func(c Control) bool { return c.Draft > 0 }
		if strings.Contains(control.Move, "{draft}") && !slices.ContainsFunc(info.Controls, drafts) {
			return fmt.Errorf("control %q: no control has a Draft to fill its {draft}", control.Name)
		}
		switchesMode := func(c Control) bool { return c.Name == control.Mode && c.Move == "" }
		if control.Mode != "" && !slices.ContainsFunc(info.Controls, switchesMode) {
			return fmt.Errorf("control %q: no control switches on its mode %q", control.Name, control.Mode)
		}
	}
	return nil
}

func (info Info) checkSeats() error {
	if len(info.Seats) > 0 && (len(info.Seats) != 2 || info.Seats[0] == info.Seats[1] || slices.Contains(info.Seats, "")) {
		return fmt.Errorf("the Seats must be two different names, not %q", info.Seats)
	}
	return nil
}

func (info Info) checkMeasures() error {
	const mostDecimals = 6
	names := []string{Seconds}
	if info.Scored {
		names = append(names, Score)
	}
	for _, measure := range info.Measures {
		if measure.Name == "points" || measure.Name == Seconds || measure.Name == Score {
			return fmt.Errorf("measure %q has a name that the launcher uses", measure.Name)
		}
		if err := checkName("measure", measure.Name, &names); err != nil {
			return err
		}
		if measure.Decimals < 0 || measure.Decimals > mostDecimals {
			return fmt.Errorf("measure %q: Decimals go from 0 to %d", measure.Name, mostDecimals)
		}
	}
	for _, level := range append([]Level{{RankBy: info.RankBy}}, info.Levels...) {
		if level.RankBy != "" && !slices.Contains(names, level.RankBy) {
			return fmt.Errorf("RankBy is %q, but the measures are %s", level.RankBy, strings.Join(names, ", "))
		}
	}
	return nil
}

// checkName checks a name's spelling, and that it is new among seen, if given.
func checkName(what, name string, seen *[]string) error {
	if name == "" || name[0] == '-' || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return fmt.Errorf("%s %q must consist of lower-case letters, digits and hyphens", what, name)
	}
	if seen != nil {
		if slices.Contains(*seen, name) {
			return fmt.Errorf("%s %q appears twice", what, name)
		}
		*seen = append(*seen, name)
	}
	return nil
}
