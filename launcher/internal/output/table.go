// Package output writes results as tables, JSON and CSV. Text from users stays
// text in each: it can neither command a terminal nor compute in a spreadsheet.
package output

import (
	"bytes"
	"io"
	"strings"

	"github.com/arcade/arcade/launcher/internal/text"
)

// heldRows is how many rows a table sees before it settles on its widths.
const heldRows = 1000

// A Column is a heading and an alignment.
type Column struct {
	Heading string
	Right   bool // as for numbers
}

// A Table lines up rows by the width that they take in a terminal. A long one
// is written as it goes, and its columns widen if later rows need that.
type Table struct {
	out     io.Writer
	columns []Column
	widths  []int
	rows    [][]string
}

// NewTable returns a table that starts with its headings, if it has any.
func NewTable(out io.Writer, columns ...Column) *Table {
	t := &Table{out: out, columns: columns, widths: make([]int, len(columns))}
	headings := make([]string, len(columns))
	for i, column := range columns {
		headings[i] = column.Heading
	}
	if strings.Join(headings, "") != "" {
		t.hold(headings)
	}
	return t
}

// Row adds a row of at most one cell for each column.
func (t *Table) Row(cells ...string) error {
	t.hold(cells)
	if len(t.rows) < heldRows {
		return nil
	}
	return t.Flush()
}

func (t *Table) hold(cells []string) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = text.Clean(cell)
		t.widths[i] = max(t.widths[i], text.Width(row[i]))
	}
	t.rows = append(t.rows, row)
}

// Flush writes the rows that are held.
func (t *Table) Flush() error {
	var page []byte
	for _, row := range t.rows {
		for i, cell := range row {
			if t.widths[i] == 0 {
				continue
			}
			pad := text.PadRight
			if t.columns[i].Right {
				pad = text.PadLeft
			}
			page = append(append(page, pad(cell, t.widths[i])...), "  "...)
		}
		page = append(bytes.TrimRight(page, " "), '\n')
	}
	t.rows = t.rows[:0]
	_, err := t.out.Write(page)
	return err
}
