package settings

import (
	"strings"

	"github.com/BurntSushi/toml"
)

// longestEntry is the most lines over which a value is followed.
const longestEntry = 100

// An entry is a heading or a key with its value, and the lines that it takes.
type entry struct {
	table      string // of the last heading, with a final dot
	key        string // empty in a heading
	first, end int
}

func (e entry) name() string { return e.table + e.key }

// entries lists what the lines hold, mistakes included.
func entries(lines []string) (all []entry) {
	table := ""
	tidy := strings.NewReplacer(" ", "", "\t", "", `"`, "", "'", "")
	for i := 0; i < len(lines); i++ {
		line := strings.ToLower(tidy.Replace(lines[i]))
		key, _, isEntry := strings.Cut(line, "=")
		if isHeading(line) {
			heading, _, _ := strings.Cut(strings.TrimLeft(line, "["), "]")
			table, key = heading+".", ""
		} else if !isEntry || strings.HasPrefix(line, "#") {
			continue
		}
		last := lastLine(lines, i)
		all = append(all, entry{table, key, i, last + 1})
		i = last
	}
	return all
}

func isHeading(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "[") }

// lastLine returns where an entry ends, since arrays, inline tables and strings
// may run over several lines. One that never parses takes its first line alone.
func lastLine(lines []string, first int) int {
	line := lines[first]
	mayRunOn := strings.ContainsAny(line, "[{") || strings.Contains(line, `"""`) || strings.Contains(line, "'''")
	for last := first; mayRunOn && last < min(len(lines), first+longestEntry); last++ {
		if parses(lines[first : last+1]...) {
			return last
		}
	}
	return first
}

func parses(lines ...string) bool {
	_, err := toml.Decode(strings.Join(lines, "\n"), &map[string]any{})
	return err == nil
}

// holder returns the first entry that is the setting, or an inline table around it.
func holder(all []entry, name string) (entry, bool) {
	for _, e := range all {
		if e.key != "" && strings.HasPrefix(name+".", e.name()+".") {
			return e, true
		}
	}
	return entry{}, false
}
