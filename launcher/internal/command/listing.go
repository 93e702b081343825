package command

import (
	"bufio"
	"encoding/csv"
	"iter"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/output"
)

// A listing is a list for programs to read. It is written as its items come.
type listing[T any] struct {
	about []games.Field // in JSON, the members that precede the list
	key   string        // of the list in JSON
	items iter.Seq2[T, error]

	fields func(T) []games.Field
	// columns, if set, stands in for fields in CSV.
	columns func(T) []games.Field
}

func (l listing[T]) print(a *app, format string) error {
	out := bufio.NewWriter(a.stdout)
	write := l.writeJSON
	if format == asCSV {
		write = l.writeCSV
	}
	if err := write(out); err != nil {
		return err
	}
	return out.Flush() // which reports any write that failed
}

func (l listing[T]) writeJSON(out *bufio.Writer) error {
	const ending = "]}"
	empty, err := output.AppendJSON(nil, append(slices.Clone(l.about), games.Field{Key: l.key, Value: []T{}}))
	if err != nil {
		return err
	}
	_, _ = out.Write(empty[:len(empty)-len(ending)]) // the next write meets the same error
	separator := "\n"
	for item, err := range l.items {
		var line []byte
		if err == nil {
			line, err = output.AppendJSON(append(out.AvailableBuffer(), separator...), l.fields(item))
		}
		if err == nil {
			_, err = out.Write(line)
		}
		if err != nil {
			return err
		}
		separator = ",\n"
	}
	_, err = out.WriteString(ending + "\n")
	return err
}

func (l listing[T]) writeCSV(out *bufio.Writer) error {
	columns := l.columns
	if columns == nil {
		columns = l.fields
	}
	var zero T
	writer := csv.NewWriter(out)
	if err := writer.Write(output.Keys(columns(zero))); err != nil {
		return err
	}
	for item, err := range l.items {
		if err == nil {
			err = writer.Write(output.Cells(columns(item)))
		}
		if err != nil {
			return err
		}
	}
	writer.Flush()
	return writer.Error()
}

// listed yields items that are at hand as the database yields its rounds.
func listed[T any](items []T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for _, item := range items {
			if !yield(item, nil) {
				return
			}
		}
	}
}

// firstOf applies a limit, where 0 is none.
func firstOf[T any](items []T, limit int) []T {
	if limit > 0 && limit < len(items) {
		return items[:limit]
	}
	return items
}
