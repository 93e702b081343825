package settings

import (
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/arcade/arcade/games"
)

// Set changes a setting (a string or a bool), or with nil takes it back to its
// default. It rewrites that one line, so the player's comments and layout stay.
// If the file cannot be written, the value still holds for this run.
func (s *Settings) Set(name string, value any) error {
	delete(s.values, name)
	if value != nil {
		s.flatten("", map[string]any{name: value})
	}
	file, err := readDocument(s.Path, s.store) // afresh, since an editor may have changed it
	if err != nil {
		return err
	}
	all := entries(file.text())
	old, found := holder(all, name)
	switch {
	case found && old.name() != name:
		return games.Errorf("%s, line %d: this setting is part of an inline table: change it there", s.Path, old.first+1)
	case found && value == nil:
		file.replace(old.first, old.end)
	case found:
		line := strings.TrimRight(file.lines[old.first], "\r\n")
		_, rest, _ := strings.Cut(line, "=")
		beforeValue := strings.TrimSuffix(line, strings.TrimLeft(rest, " \t"))
		file.replace(old.first, old.end, beforeValue+literal(value)+comment(line))
	case value == nil:
		return nil
	default:
		file.add(all, name, literal(value))
	}
	return s.store.Write(file.bytes())
}

// add enters a new setting after the last entry of its table.
func (d *document) add(all []entry, name, value string) {
	table := name[:strings.LastIndex(name, ".")+1]
	for _, e := range slices.Backward(all) {
		// A table that dotted keys have begun may not get a heading too.
		if strings.HasPrefix(table, e.table) && strings.HasPrefix(e.name(), table) {
			d.replace(e.end, e.end, name[len(e.table):]+" = "+value)
			return
		}
	}
	if table == "" {
		d.replace(0, 0, name+" = "+value)
		return
	}
	lines := []string{"", "[" + strings.TrimSuffix(table, ".") + "]", name[len(table):] + " = " + value}
	if len(d.lines) == 0 {
		lines = lines[1:]
	}
	d.replace(len(d.lines), len(d.lines), lines...)
}

func literal(value any) string {
	encoded, _ := toml.Marshal(map[string]any{"v": value}) // a string or a bool cannot fail
	return strings.TrimSpace(strings.TrimPrefix(string(encoded), "v = "))
}

// comment returns the comment that ends a line: from the first # that is not
// inside a string.
func comment(line string) string {
	for i, char := range line {
		if char == '#' && (!strings.ContainsAny(line[:i], `"'`) || parses(decode(line[:i]))) {
			return line[len(strings.TrimRight(line[:i], " \t")):]
		}
	}
	return ""
}
