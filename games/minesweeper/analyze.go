package minesweeper

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/arcade/arcade/games"
)

func (g game) Analyze(ctx context.Context, record games.Record, _ bool) (games.Analysis, error) {
	if view, ok := positionOf(record); ok {
		s := sizeOf(record.Options)
		return analyzePosition(ctx, s.rows, s.cols, s.mines, view)
	}
	r, err := g.playThrough(ctx, record)
	if err != nil {
		return games.Analysis{}, err
	}
	m := r.measure()
	fields := []games.Field{
		{Key: "rows", Value: r.rows}, {Key: "cols", Value: r.cols}, {Key: "mines", Value: r.mines},
		{Key: "layout", Value: r.layoutRows()},
		{Key: "bbbv", Value: m.bbbv}, {Key: "openings", Value: m.openings}, {Key: "islands", Value: m.islands},
	}
	if r.begun() {
		clears := false
		if !r.layout[r.index(r.first)] {
			if clears, err = clearsWithoutGuess(ctx, r.rows, r.cols, r.layout, r.first); err != nil {
				return games.Analysis{}, err
			}
		}
		fields = append(fields, games.Field{Key: "no_guess", Value: clears})
	}
	if slices.ContainsFunc(record.Moves, func(move games.Move) bool { return move.By == games.ByPlayer }) {
		fields = append(fields, r.replayFields(m, record.Moves[len(record.Moves)-1].At.Milliseconds())...)
		fields = append(fields, games.Field{Key: "player", Value: record.Author})
	}
	if record.Warning.Format != "" {
		fields = append(fields, games.Field{Key: "warning", Value: record.Warning.String()})
	}
	return games.Analysis{Fields: fields}, nil
}

func (g game) playThrough(ctx context.Context, record games.Record) (*round, error) {
	options, err := g.Info().Resolve(record.Options)
	if err != nil {
		return nil, err
	}
	state, err := g.Start(options)
	for _, move := range record.Moves {
		if err = cmp.Or(err, ctx.Err()); err == nil {
			err = state.Play(move.Text)
		}
	}
	if err != nil {
		return nil, err
	}
	r := state.(*round)
	if r.layout == nil {
		return nil, games.Errorf("the mines are not laid yet")
	}
	return r, nil
}

func (r *round) layoutRows() []string {
	rows := make([]string, 0, r.rows)
	line := make([]byte, r.cols)
	for row := range slices.Chunk(r.layout, r.cols) {
		for col, mine := range row {
			if line[col] = '.'; mine {
				line[col] = '*'
			}
		}
		rows = append(rows, string(line))
	}
	return rows
}

func (r *round) replayFields(m measures, milliseconds int64) []games.Field {
	outcome := "unfinished"
	switch r.phase {
	case games.Won:
		outcome = "won"
	case games.Lost:
		outcome = "lost"
	}
	seconds := float64(milliseconds) / 1000
	return []games.Field{
		{Key: "outcome", Value: outcome}, {Key: "seconds", Value: seconds},
		{Key: "left", Value: r.clicks.left}, {Key: "right", Value: r.clicks.right}, {Key: "chord", Value: r.clicks.chord},
		{Key: "bbbv_per_second", Value: ratio(m.cleared, seconds)},
		{Key: "efficiency", Value: ratio(m.cleared, float64(r.clicks.total()))},
	}
}

// ratio is rounded to three places, and is nil where it has no value.
func ratio(bbbv int, per float64) any {
	if per == 0 {
		return nil
	}
	return math.Round(1000*float64(bbbv)/per) / 1000
}
