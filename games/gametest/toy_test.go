package gametest

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

// toy is a game with every ability, and at most one planted fault: switch off
// a row of lamps.
type toy struct {
	fault   string
	calls   int
	shared  []byte
	release chan struct{} // ends a planted hang
}

func (g *toy) has(fault string) bool { return g.fault == fault }

// unless returns the sound value, or the faulty one if that fault is planted.
func unless[T any](g *toy, fault string, sound, faulty T) T {
	if g.has(fault) {
		return faulty
	}
	return sound
}

func (g *toy) panicIf(fault string, condition bool) {
	if g.has(fault) && condition {
		panic("planted")
	}
}

func (g *toy) Info() games.Info {
	g.calls++
	return games.Info{
		ID: unless(g, "bad ID", "toy", "Toy"), Name: unless(g, "changing Info", "Toy", fmt.Sprint(g.calls)),
		Options: []games.Option{
			{Name: "cols", Default: "6", Min: 1, Max: 1000},
			{Name: "rows", Default: "1", Min: 1, Max: 1000},
			{Name: "style", Default: "plain", Choices: []string{"plain", "fancy"}},
		},
		Levels: []games.Level{{Name: "easy"}, {Name: "hard", Options: games.Options{"cols": "20"}}},
		Daily:  games.Options{"cols": "12"},
		Controls: []games.Control{
			{Name: "press", Keys: "space", Move: unless(g, "dead control", "press {row} {col}", "push it")},
			{Name: "zoom", Keys: "z"},
		},
		Translations: map[string]map[string]string{"zh": {"press lamp %d": unless(g, "lost placeholder", "按第 %d 盏灯", "按灯")}},
	}
}

func (g *toy) Start(options games.Options) (games.State, error) {
	rows, cols := options.Int("rows"), options.Int("cols")
	g.panicIf("panic at the least", cols == 1)
	g.panicIf("panic at a choice", options["style"] == "fancy")
	switch {
	case g.has("level refused") && cols == 20, g.has("daily refused") && cols == 12, rows > cols:
		return nil, errors.New(unless(g, "mute refusal", "no room", ""))
	case g.has("nil state") && cols == 1000:
		return nil, nil
	case g.has("options changed"):
		delete(options, "style")
	}
	s := &lamps{toy: g, rows: rows, cols: cols, phase: games.Dealing}
	if g.has("no Dealer") {
		return struct{ games.State }{s}, nil
	}
	return s, nil
}

type lamps struct {
	*toy
	rows, cols    int
	lit           []byte
	phase         games.Phase
	score, secret int
}

func (s *lamps) Status() games.Status {
	return games.Status{
		Phase: s.phase, Score: s.score, Points: unless(s.toy, "negative points", 50, -1), Tick: time.Second,
		Encore: unless(s.toy, "false encore", "", "more"),
	}
}

func (s *lamps) Play(move string) error {
	err := s.play(move)
	if err != nil && s.phase == games.Playing {
		s.score += unless(s.toy, "refusal counts", 0, 1)
		s.secret += unless(s.toy, "refusal counts in secret", 0, 1)
	}
	return err
}

func (s *lamps) play(move string) error {
	verb, rest, _ := strings.Cut(move, " ")
	s.panicIf("panic on an empty move", move == "")
	s.panicIf("panic on row 0", strings.HasPrefix(move, "press 0"))
	if s.has("hang on a long move") && len(move) > 10_000 {
		<-s.release
	}
	switch {
	case verb == "deal" && (s.phase == games.Dealing || s.has("deal out of turn")):
		return s.lay(rest)
	case s.phase != games.Playing:
		return games.UnknownMove(move)
	case move == games.TickMove && !s.has("tick refused"):
		return nil
	case verb != "press":
		return games.UnknownMove(move)
	}
	cell, err := games.ParseCell(rest, s.rows, s.cols)
	if err != nil {
		return err
	}
	s.lit[cell.Col] ^= 1
	s.score += 1 + s.secret + unless(s.toy, "own chance", 0, rand.IntN(1e9))
	if !slices.Contains(s.lit, '1') {
		s.phase = games.Won
	}
	return nil
}

func (s *lamps) lay(layout string) error {
	s.panicIf("panic on a short deal", len(layout) < s.cols)
	if len(layout) != s.cols || strings.Trim(layout, "01") != "" || s.has("own deal refused") {
		return games.Errorf("bad deal")
	}
	s.lit, s.phase = []byte(layout), unless(s.toy, "endless dealing", games.Playing, games.Dealing)
	if s.has("shared board") {
		s.shared = append(s.shared[:0], layout...)
		s.lit = s.shared
	}
	return nil
}

func layout(cols int, rng *rand.Rand) string {
	lit := []byte(strings.Repeat("1", cols))
	for i := 1; i < cols; i++ {
		lit[i] -= byte(rng.IntN(2))
	}
	return string(lit)
}

func (s *lamps) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	switch {
	case s.has("unseeded deal"):
		rng = rand.New(rand.NewPCG(rand.Uint64(), 0))
	case s.has("slow deaf deal"):
		time.Sleep(2 * quick.prompt)
	case s.has("endless deaf deal") && s.cols == 1000:
		<-s.release
	case s.has("endless deal at the most") && s.cols == 1000, s.has("endless deal"):
		<-ctx.Done()
		return "", ctx.Err()
	case s.has("half a deal on cancel") && ctx.Err() != nil:
		return "deal", nil
	case s.has("deal fails"):
		return "", errors.New("no luck")
	case s.has("deal moves"):
		s.score++
	}
	return "deal " + layout(s.cols, rng), nil
}

func (s *lamps) Draw(canvas *games.Canvas) {
	s.panicIf("panic in a corner", canvas.Cursor != nil && canvas.Cursor.Col == s.cols-1)
	s.panicIf("panic in a mode", canvas.Mode == "zoom")
	s.panicIf("panic without a cursor", canvas.Cursor == nil)
	s.secret += unless(s.toy, "drawing counts", 0, 1)
	canvas.Grid = games.Grid{Rows: s.rows, Cols: s.cols, Tile: unless(s.toy, "no tiles", s.tile, nil)}
	canvas.Grid.Focus.Col = unless(s.toy, "focus astray", 0, s.cols)
	canvas.Grid.ColClues = func(col int) []games.Span {
		s.panicIf("panic in a clue", col == 19)
		return nil
	}
	canvas.Notice = games.Text{Format: "%d lamps", Args: unless(s.toy, "missing argument", []any{s.cols}, nil)}
	canvas.Panel = [][]games.Span{{{Text: games.Textf("%s", unless(s.toy, "escape code", "hello", "\x1b[1m"))}}}
}

func (s *lamps) tile(cell games.Cell) games.Tile {
	s.panicIf("panic on the largest board", cell == games.Cell{Row: 999, Col: 999})
	if s.lit == nil || s.lit[cell.Col] == '0' {
		return games.Tile{Ink: unless(s.toy, "unknown colour", games.Gray, 99)}
	}
	return games.Tile{Text: "●", ASCII: unless(s.toy, "no ASCII", "o", "")}
}

func (s *lamps) Hint(context.Context) (games.Hint, error) {
	if s.has("slow deaf hint") {
		time.Sleep(2 * quick.prompt)
	}
	s.score += unless(s.toy, "hint moves", 0, 1)
	cell := games.Cell{Col: max(slices.Index(s.lit, '1'), 0)}
	return games.Hint{
		Moves:  unless(s.toy, "illegal hint", []string{"press " + cell.String()}, []string{"press 9 9"}),
		Reason: games.Textf("press lamp %d", cell.Col+1),
		Marks:  map[games.Cell]games.Mark{unless(s.toy, "mark astray", cell, games.Cell{Row: -1}): games.Target},
	}, nil
}

func (s *lamps) Autoplay(context.Context) ([]string, error) {
	return unless(s.toy, "illegal autoplay", nil, []string{"win"}), nil
}

func (s *lamps) Odds(context.Context) (games.Odds, error) {
	return games.Odds{Tile: func(games.Cell) (games.Tile, bool) {
		return games.Tile{Text: unless(s.toy, "odds without ASCII", "50", "½")}, true
	}}, nil
}

func (s *lamps) Review(_ context.Context, move string) (games.Review, error) {
	if s.has("review moves") {
		return games.Review{}, s.Play(move)
	}
	return games.Review{}, nil
}

func (s *lamps) Summary(elapsed time.Duration) games.Summary {
	seconds := math.Max(elapsed.Seconds(), unless(s.toy, "division by no time", 1.0, 0))
	return games.Summary{Figures: []games.Figure{{Label: "Pace", Value: fmt.Sprint(float64(s.cols) / seconds)}}}
}

func (g *toy) Generate(_ context.Context, options games.Options, rng *rand.Rand, _ int) (string, error) {
	if g.has("unseeded Generate") {
		return strconv.Itoa(rand.Int()) + "\n", nil
	}
	return layout(options.Int("cols"), rng) + unless(g, "no newline", "\n", ""), nil
}

func (g *toy) Recognize(games.File) (games.Text, bool) {
	return games.Textf("lamps"), !g.has("not recognized")
}

func (g *toy) Read(file games.File) iter.Seq2[games.Record, error] {
	g.panicIf("panic on an empty file", len(file.Bytes) == 0)
	return func(yield func(games.Record, error) bool) {
		for line := range strings.FieldsSeq(file.Text) {
			record := games.Record{
				Options: games.Options{"cols": strconv.Itoa(len(line) + unless(g, "misread", 0, 1))},
				Moves:   []games.Move{{Text: "deal " + line, By: games.ByChance}},
			}
			if !yield(record, unless(g, "unreadable", nil, errors.New("line 1: no"))) && !g.has("Read goes on") || g.has("puzzle skipped") {
				return
			}
		}
	}
}

func (g *toy) Prepare(context.Context, games.Record) (games.Options, games.Text, error) {
	return unless(g, "Prepare invents an option", nil, games.Options{"grade": "a"}), games.Text{}, nil
}

func (g *toy) Analyze(context.Context, games.Record, bool) (games.Analysis, error) {
	return games.Analysis{Fields: []games.Field{{Key: "ratio", Value: unless(g, "no JSON", 1, math.NaN())}}}, nil
}
