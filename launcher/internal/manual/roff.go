package manual

import (
	"fmt"
	"strings"
	"unicode"
)

// A page is a manual page being written in roff.
type page struct{ strings.Builder }

// Unescaped, these would become typographer's marks, which no shell accepts.
var escapes = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "`", `\(ga`, `"`, `\(dq`, "~", `\(ti`, "^", `\(ha`)

// escape makes one line of text mean itself, in ASCII.
func escape(text string) string {
	var out strings.Builder
	if strings.HasPrefix(text, ".") {
		out.WriteString(`\&`)
	}
	for _, char := range escapes.Replace(text) {
		if char > unicode.MaxASCII {
			fmt.Fprintf(&out, `\[u%04X]`, char)
		} else {
			out.WriteRune(char)
		}
	}
	return out.String()
}

func (p *page) line(roff string) { p.WriteString(roff + "\n") }

func (p *page) section(name string) { p.line(".SH " + name) }

// paragraphs takes text with a line for each paragraph.
func (p *page) paragraphs(text string) {
	for i, paragraph := range strings.FieldsFunc(text, func(char rune) bool { return char == '\n' }) {
		if i > 0 {
			p.line(".PP")
		}
		p.line(escape(paragraph))
	}
}

// An entry is a term, in bold but for its argument, and what it means.
type entry struct{ term, argument, meaning string }

// list writes a section of entries, unless there are none.
func (p *page) list(name string, entries []entry) {
	if len(entries) > 0 {
		p.section(name)
	}
	for _, e := range entries {
		term := `\fB` + escape(e.term) + `\fR`
		if e.argument != "" {
			term += ` \fI` + escape(e.argument) + `\fR`
		}
		p.line(".TP")
		p.line(term)
		p.line(escape(e.meaning))
	}
}

func (p *page) examples(text string) {
	if text == "" {
		return
	}
	p.section("EXAMPLES")
	p.line(".nf")
	for line := range strings.SplitSeq(text, "\n") {
		p.line(escape(strings.TrimSpace(line)))
	}
	p.line(".fi")
}

func (p *page) seeAlso(names ...string) {
	p.section("SEE ALSO")
	links := make([]string, len(names))
	for i, name := range names {
		links[i] = ".BR " + escape(name) + " (6)"
	}
	p.line(strings.Join(links, ",\n"))
}
