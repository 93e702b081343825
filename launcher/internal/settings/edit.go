package settings

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/arcade/arcade/games"
)

// Set changes a setting (a string or a bool), or with nil takes it back to its
// default. It rewrites that one line, so the player's comments and layout stay.
// If the file cannot be written, the value still holds for this run.
func (s *Settings) Set(name string, value any) error {
	table, key := "", name
	if dot := strings.LastIndex(name, "."); dot >= 0 {
		table, key = name[:dot], name[dot+1:]
	}
	delete(s.values, name)
	if value != nil {
		s.flatten("", map[string]any{name: value})
	}
	lines, err := readLines(s.Path) // afresh, since an editor may have changed it
	if err != nil {
		return err
	}
	place := locate(lines, name)
	switch {
	case place.inline:
		return games.Errorf("%s, line %d: this setting is part of an inline table: change it there", s.Path, place.nearest+1)
	case place.line >= 0 && value == nil:
		lines = slices.Delete(lines, place.line, place.end+1)
	case place.line >= 0:
		spelling, _, _ := strings.Cut(lines[place.line], "=")
		lines = slices.Replace(lines, place.line, place.end+1, spelling+"= "+literal(value)+comment(lines[place.line]))
	case value == nil:
		return nil
	case place.tableEnd >= 0:
		lines = slices.Insert(lines, place.tableEnd, place.spelling+" = "+literal(value))
	default:
		lines = append(lines, "", "["+table+"]", key+" = "+literal(value))
	}
	s.lines = lines
	return replaceFile(s.Path, strings.TrimLeft(strings.Join(lines, "\n"), "\n")+"\n")
}

func literal(value any) string {
	encoded, _ := toml.Marshal(map[string]any{"v": value}) // a string or a bool cannot fail
	return strings.TrimSpace(strings.TrimPrefix(string(encoded), "v = "))
}

// comment returns the comment that ends a line: from the first # that is not
// inside a string.
func comment(line string) string {
	for i, char := range line {
		if char == '#' && (!strings.ContainsAny(line[:i], `"'`) || parses(line[:i])) {
			return line[len(strings.TrimRight(line[:i], " \t")):]
		}
	}
	return ""
}

func parses(text string) bool {
	_, err := toml.Decode(text, &map[string]any{})
	return err == nil
}

// A place says where a setting is or belongs, by line indexes; -1 is nowhere.
type place struct {
	line, end int    // its first and last line
	tableEnd  int    // after the last entry of its table
	spelling  string // of its key at that place
	nearest   int    // its line, or that of the inline table that holds it
	inline    bool   // an inline table holds it
}

func locate(lines []string, name string) place {
	found := place{line: -1, tableEnd: -1}
	table, ownTable := "", name[:strings.LastIndex(name, ".")+1]
	if ownTable == "" {
		found.tableEnd, found.spelling = 0, name
	}
	tidy := strings.NewReplacer(" ", "", "\t", "", `"`, "", "'", "")
	for i := 0; i < len(lines); i++ {
		line := strings.ToLower(tidy.Replace(lines[i]))
		key, _, isEntry := strings.Cut(line, "=")
		switch {
		case strings.HasPrefix(line, "["):
			header, _, _ := strings.Cut(strings.TrimLeft(line, "["), "]")
			table, key = header+".", ""
		case !isEntry || strings.HasPrefix(line, "#"):
			continue
		case table+key == name && found.line < 0: // of two, the first counts
			found.line, found.end, found.nearest = i, entryEnd(lines, i), i
		case strings.HasPrefix(name, table+key+"."):
			found.nearest, found.inline = i, true
		}
		// A table that dotted keys have begun may not get a heading too.
		if i = entryEnd(lines, i); strings.HasPrefix(ownTable, table) && strings.HasPrefix(table+key, ownTable) {
			found.tableEnd, found.spelling = i+1, name[len(table):]
		}
	}
	return found
}

// entryEnd returns the last line of an entry, which differs for a long array.
func entryEnd(lines []string, first int) int {
	for last := first; strings.Contains(lines[first], "[") && last < min(len(lines), first+longestEntry); last++ {
		if parses(strings.Join(lines[first:last+1], "\n")) {
			return last
		}
	}
	return first
}

// replaceFile swaps the content in one step, and follows a link into dotfiles.
func replaceFile(path, content string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".settings-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if old, err := os.Stat(path); err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	_, err = draft.WriteString(content)
	if closeErr := draft.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
