package command

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/charset"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/text"
)

// A listing is one view of the scores, with its form for people and for programs.
type listing[T any] struct {
	items iter.Seq2[T, error]

	key    string // of the list in JSON
	fields func(T) []games.Field

	columns []output.Column
	cells   func(T) []string
	none    string // takes the place of an empty table
}

func (l listing[T]) print(s scoreboard) error {
	out := bufio.NewWriter(s.stdout)
	write := l.writeTable
	switch s.format {
	case asJSON:
		write = l.writeJSON
	case asCSV:
		write = l.writeCSV
	}
	if err := write(s, out); err != nil {
		return err
	}
	return out.Flush() // which reports any write that failed
}

func (l listing[T]) writeTable(s scoreboard, buffer *bufio.Writer) error {
	out := charset.Writer(buffer)
	table, empty := output.NewTable(out, l.columns...), true
	for item, err := range l.items {
		if err == nil {
			err = table.Row(l.cells(item)...)
		}
		if err != nil {
			return err
		}
		empty = false
	}
	if empty {
		fmt.Fprintln(out, l.none)
		if others := s.otherPlayers(); others != "" {
			fmt.Fprintln(out, s.Printer.Sprintf("Others who have played here (choose with --player): %s", others))
		}
	} else if err := table.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "\n%s\n", s.Printer.Sprintf("Points: %d in total for %s", s.total, s.Player))
	return err
}

// otherPlayers helps somebody whose rounds are under another name.
func (s scoreboard) otherPlayers() string {
	if s.db == nil {
		return ""
	}
	players, err := s.db.Players()
	if err != nil || slices.Contains(players, s.Player) {
		return ""
	}
	return text.Truncate(strings.Join(players, ", "), 200)
}

func (l listing[T]) writeJSON(s scoreboard, out *bufio.Writer) error {
	fmt.Fprintf(out, `{"player":%s,"total":%d,"%s":[`, output.AppendString(nil, s.Player), s.total, l.key)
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
	_, err := out.WriteString("]}\n")
	return err
}

func (l listing[T]) writeCSV(s scoreboard, out *bufio.Writer) error {
	fields := func(item T) []games.Field { return append(l.fields(item), games.Field{Key: "player", Value: s.Player}) }
	var zero T
	writer := csv.NewWriter(out)
	if err := writer.Write(output.Keys(fields(zero))); err != nil {
		return err
	}
	for item, err := range l.items {
		if err == nil {
			err = writer.Write(output.Cells(fields(item)))
		}
		if err != nil {
			return err
		}
	}
	writer.Flush()
	return writer.Error()
}
