package report

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/launcher/internal/output"
)

// A Table is a list as people read it.
type Table struct {
	Columns []output.Column
	Rows    []Row
}

// A Row has a cell for each column.
type Row struct {
	Cells []string
	Round int64 // the one to replay, or 0
	Own   bool  // in standings, the row is the player's
}

// Headings returns those of the columns.
func (t Table) Headings() []string {
	headings := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		headings[i] = column.Heading
	}
	return headings
}

// Lines lays the table out, with its headings first.
func (t Table) Lines() []string {
	var page strings.Builder
	table := output.NewTable(&page, t.Columns...)
	for _, row := range t.Rows {
		_ = table.Row(row.Cells...) // a Builder does not fail
	}
	_ = table.Flush()
	lines := strings.Split(page.String(), "\n")
	return lines[:len(lines)-1]
}

// Align lays out rows of text that have no headings.
func Align(rows [][]string) []string {
	var t Table
	for _, cells := range rows {
		t.Rows = append(t.Rows, Row{Cells: cells})
		for len(t.Columns) < len(cells) {
			t.Columns = append(t.Columns, output.Column{})
		}
	}
	return t.Lines()
}

// dropEmpty takes out a column if no row has anything to say in it.
func (t *Table) dropEmpty(column int) {
	if slices.ContainsFunc(t.Rows, func(row Row) bool { return row.Cells[column] != "" }) {
		return
	}
	t.Columns = slices.Delete(t.Columns, column, column+1)
	for i := range t.Rows {
		t.Rows[i].Cells = slices.Delete(t.Rows[i].Cells, column, column+1)
	}
}

func left(heading string) output.Column  { return output.Column{Heading: heading} }
func right(heading string) output.Column { return output.Column{Heading: heading, Right: true} }
