package command

import (
	"encoding/json"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/text"
)

// A finding is the report on one puzzle, ready to print.
type finding struct {
	number int
	err    error

	line []byte // as JSON

	columns []output.Column // as a row of the table
	cells   []string
	picture string
}

func (f *finding) render(asJSON bool, fields []games.Field, picture string) error {
	if asJSON {
		line, err := output.AppendJSON(nil, fields)
		f.line = append(line, '\n')
		return err
	}
	f.picture = picture
	for _, field := range fields {
		if isList(field.Value) {
			continue
		}
		cell, isText := field.Value.(string)
		if !isText {
			encoded, err := output.AppendJSON(nil, field.Value)
			if err != nil {
				return err
			}
			if encoded[0] == '[' || encoded[0] == '{' {
				continue
			}
			cell, isText = strings.Trim(string(encoded), `"`), encoded[0] == '"'
			if string(encoded) == "null" {
				cell, isText = "-", true
			}
		}
		f.columns, f.cells = append(f.columns, output.Column{Heading: field.Key, Right: !isText}), append(f.cells, cell)
	}
	return nil
}

// isList spares the table from encoding a list, which may be vast, only to leave it out.
func isList(value any) bool {
	list := reflect.ValueOf(value)
	_, ownEncoding := value.(json.Marshaler)
	return list.Kind() == reflect.Slice && list.Len() > 0 && list.Type().Elem().Kind() != reflect.Uint8 && !ownEncoding
}

// renderError words the error in English, as JSON is never translated.
func (f *finding) renderError(asJSON bool, place []games.Field) {
	if asJSON {
		_ = f.render(true, append(place, games.Field{Key: "error", Value: i18n.Printer{}.Error(f.err)}), "") // text always encodes
	}
}

// A findingsTable has a column for every key that its rows have. It prints a
// page at a time, and repeats its headings when they change or after a picture.
type findingsTable struct {
	held    []finding
	columns []output.Column
	table   *output.Table // nil when the headings are due
	begun   bool
}

func (t *findingsTable) add(out io.Writer, f finding) error {
	const page = 500
	t.held = append(t.held, f)
	if len(t.held) < page && f.picture == "" {
		return nil
	}
	return t.flush(out)
}

func (t *findingsTable) flush(out io.Writer) error {
	if len(t.held) == 0 {
		return nil
	}
	if err := t.fitColumns(out); err != nil {
		return err
	}
	for _, f := range t.held {
		row := make([]string, len(t.columns))
		for i, cell := range f.cells {
			row[t.columnOf(f.columns[i].Heading)] = cell
		}
		if err := t.table.Row(row...); err != nil {
			return err
		}
	}
	picture := t.held[len(t.held)-1].picture
	t.held = t.held[:0]
	if err := t.table.Flush(); err != nil || picture == "" {
		return err
	}
	t.table, t.columns = nil, nil
	var page strings.Builder
	for line := range strings.SplitSeq(strings.TrimRight(picture, "\n"), "\n") {
		page.WriteString(text.Clean(line) + "\n")
	}
	_, err := io.WriteString(out, page.String())
	return err
}

// fitColumns starts a new table unless the present one suits the rows held.
func (t *findingsTable) fitColumns(out io.Writer) (err error) {
	for _, f := range t.held {
		for _, column := range f.columns {
			if t.columnOf(column.Heading) < 0 {
				t.columns, t.table = append(t.columns, column), nil
			}
		}
	}
	if t.table == nil {
		if t.begun {
			_, err = io.WriteString(out, "\n")
		}
		t.table, t.begun = output.NewTable(out, t.columns...), true
	}
	return err
}

func (t *findingsTable) columnOf(key string) int {
	return slices.IndexFunc(t.columns, func(column output.Column) bool { return column.Heading == key })
}
