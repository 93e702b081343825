//go:build unix

package plugins

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/gametest"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

func TestEveryBuiltInGameIsTheSameAsAPlugin(t *testing.T) {
	for _, game := range builtins(t) {
		path := asPlugin(t, game.ID)
		t.Run(game.ID, func(t *testing.T) {
			remote := try(t, openShelf(t, "", nil), path).Game
			want, got := recordOf(t, game), recordOf(t, remote)
			for i := range min(len(want), len(got)) {
				if want[i] != got[i] {
					at := 0
					for at < min(len(want[i]), len(got[i])) && want[i][at] == got[i][at] {
						at++
					}
					at = max(at-100, 0)
					t.Fatalf("step %d, %.20s:\ncompiled in: %.300s\nplug-in:     %.300s", i, want[i], want[i][at:], got[i][at:])
				}
			}
			if len(got) != len(want) || len(want) < 20 {
				t.Fatalf("%d steps, and %d compiled in", len(got), len(want))
			}
		})
	}
}

func TestTheTemplatesKeepTheContract(t *testing.T) {
	for _, language := range []string{Python, Go} {
		t.Run(language, func(t *testing.T) {
			s := openShelf(t, "", nil)
			game := try(t, s, fromTemplate(t, s, language)).Game
			if _, err := gametest.Inspect(game.Impl); err != nil || game.ID != "pebbles" || game.Name != "Pebbles" {
				t.Errorf("%s (%s): %v", game.Name, game.ID, err)
			}
			// Two groups of 27 clear the beach.
			deal := games.Move{Text: "lay " + strings.Repeat("r", 27) + strings.Repeat("b", 27), By: games.ByChance}
			end, err := round.Load(game, nil, []games.Move{deal, {Text: "take 6 1"}, {Text: "take 6 1"}})
			must(t, err)
			if want := (games.Status{Phase: games.Won, Points: 100, Score: 2 * 27 * 27}); end.Status() != want {
				t.Errorf("the round ends with %+v, want %+v", end.Status(), want)
			}
		})
	}
}

// A recorder writes down all that a game says and shows, through the launcher's own rounds.
type recorder struct {
	*testing.T
	game    *registry.Game
	printer i18n.Printer
	steps   []string

	position *round.Position
	journal  []games.Move
	clock    time.Duration
	board    games.Grid
	advised  bool
}

func recordOf(t *testing.T, game *registry.Game) []string {
	r := &recorder{T: t, game: game, printer: i18n.New("zh").For(game.Info)}
	r.note("info", game.Info)
	var options games.Options
	if len(game.Levels) > 0 {
		options = game.Levels[0].Options
	}
	options, err := game.Resolve(options)
	must(t, err)
	r.playRound(options, false)
	r.playRound(options, true)
	r.readFiles(options)
	return r.steps
}

// playRound follows the game's advice or, to reach the other endings, plays what it has played before.
func (r *recorder) playRound(options games.Options, badly bool) {
	const turns = 120
	var err error
	r.position, err = round.Load(r.game, options, nil)
	must(r, err)
	r.journal, r.clock = nil, 0
	ctx := r.Context()
	for turn := 0; turn < turns && !r.position.Status().Phase.Over(); turn++ {
		switch p := r.position; {
		case p.Status().Phase == games.Dealing:
			r.enterNext(p.NextDeal, games.ByChance)
		case p.ComputersTurn():
			r.enterNext(p.NextReply, games.ByOpponent)
		case p.Seat() != 0 && (badly || r.advised || turn < 10): // hints are slow where they search
			r.enterNext(p.NextReply, games.ByPlayer)
		case badly:
			control := r.game.Controls[turn%len(r.game.Controls)]
			cell := games.Cell{Row: turn * 7 % max(r.board.Rows, 1), Col: turn * 5 % max(r.board.Cols, 1)}
			r.enter(control.Expand(cell, cell, "1"), games.ByPlayer)
			r.tick()
		default:
			moves, err := p.Autoplay(ctx)
			r.note("autoplay", moves, err)
			if err != nil {
				turn = turns
			} else if (turn%40 < 3 || p.Seat() != 0) && len(moves) > 0 {
				r.advise(moves[0])
			}
			for _, move := range moves {
				r.enter(move, games.ByPlayer)
			}
			r.tick()
		}
	}
	summary, err := r.position.Summary(time.Minute)
	r.note("summary", summary, err)
	r.enter("undo", games.ByLauncher)
	r.enter("redo", games.ByLauncher)
	r.position, err = round.Load(r.game, options, r.journal)
	must(r, err)
	r.look()
}

func (r *recorder) advise(move string) {
	p, ctx := r.position, r.Context()
	hint, err := p.Hint(ctx)
	r.note("hint", hint, err)
	hint, err = p.Check(ctx)
	r.note("check", hint, err)
	odds, err := p.Odds(ctx)
	r.note("odds", odds, err)
	review, err := p.Review(ctx, move)
	r.note("review", review, err)
	r.advised = true
}

func (r *recorder) tick() {
	if status := r.position.Status(); status.Tick > 0 && status.Phase == games.Playing {
		r.clock = max(r.clock, r.position.NextTick(r.clock+status.Tick))
		r.enter(games.TickMove, games.ByLauncher)
	}
}

func (r *recorder) enterNext(next func(context.Context, uint64) (string, error), by games.Mover) {
	move, err := next(r.Context(), 7)
	must(r, err)
	r.enter(move, by)
}

func (r *recorder) enter(text string, by games.Mover) {
	move := games.Move{Text: text, By: by, At: r.clock}
	err := r.position.Apply(move)
	if err == nil {
		r.journal = append(r.journal, move)
	}
	r.note("move", move, err)
	r.look()
}

func (r *recorder) look() {
	var tally storage.Round
	r.position.Tally(&tally)
	canvas := games.Canvas{Viewer: r.position.Viewer()}
	if count := len(r.journal); count%2 == 1 && r.board.Rows > 0 {
		canvas.Cursor, canvas.Draft = &games.Cell{Row: count % r.board.Rows}, "ab"
	}
	must(r, r.position.Draw(&canvas, func() {
		r.board = canvas.Grid
		r.note("picture", r.position.Status(), tally.Measures, tally.Content, canvas)
	}))
}

func (r *recorder) readFiles(options games.Options) {
	ctx, files := r.Context(), []games.File{games.NewFile([]byte("no puzzle \x1b\xff\r\n")), games.NewFile([]byte{0, 1, 2})}
	if generator, ok := games.As[games.Generator](r.game.Impl); ok {
		text, err := generator.Generate(ctx, options, round.Chance(7, 0), 1)
		r.note("generate", text, err)
		files = append(files, games.NewFile([]byte(text)))
	}
	if curator, ok := games.As[games.Curator](r.game.Impl); ok {
		files = append(files, curator.Sequence())
	}
	reader, reads := games.As[games.Reader](r.game.Impl)
	if !reads {
		return
	}
	for _, file := range files {
		kind, known := reader.Recognize(file)
		r.note("recognize", file.Text, known)
		if explainer, ok := games.As[games.Explainer](r.game.Impl); ok && known {
			r.note("explain", kind, explainer.Explains(file))
		}
		first := true
		for record, err := range reader.Read(file) {
			r.note("read", record, err)
			if err == nil && first {
				r.examine(record)
			}
			first = false
		}
	}
}

func (r *recorder) examine(record games.Record) {
	if preparer, ok := games.As[games.Preparer](r.game.Impl); ok {
		options, warning, err := preparer.Prepare(r.Context(), record)
		r.note("prepare", options, warning, err)
	}
	if identifier, ok := games.As[games.Identifier](r.game.Impl); ok {
		r.note("identify", identifier.Identify(record))
	}
	if analyzer, ok := games.As[games.Analyzer](r.game.Impl); ok {
		analysis, err := analyzer.Analyze(r.Context(), record, false)
		fields, _ := output.AppendJSON(nil, analysis.Fields)
		r.note("analyze", string(fields), analysis.Picture, err)
	}
}

func (r *recorder) note(what string, values ...any) {
	var step strings.Builder
	step.WriteString(what)
	for _, value := range values {
		r.spell(&step, reflect.ValueOf(value), r.board)
	}
	r.steps = append(r.steps, step.String())
}

// spell writes a value out in full: texts in two languages, and functions by what they return for a grid.
func (r *recorder) spell(out *strings.Builder, v reflect.Value, grid games.Grid) {
	out.WriteByte(' ')
	if !v.IsValid() || v.IsZero() {
		return
	}
	switch value := v.Interface().(type) {
	case games.Text:
		fmt.Fprintf(out, "%q %q", value, r.printer.Text(value))
		return
	case error:
		refusal, _ := errors.AsType[*games.Error](value)
		fmt.Fprintf(out, "%q %q %t", value, r.printer.Error(value), refusal != nil && refusal.Quiet)
		return
	case games.Grid:
		grid = value
	}
	switch v.Kind() {
	case reflect.Pointer:
		r.spell(out, v.Elem(), grid)
	case reflect.Struct:
		for _, member := range v.Fields() {
			r.spell(out, member, grid)
		}
	case reflect.Slice:
		for _, item := range v.Seq2() {
			r.spell(out, item, grid)
		}
	case reflect.Func:
		for _, argument := range argumentsFor(v, grid) {
			for _, result := range v.Call([]reflect.Value{reflect.ValueOf(argument)}) {
				r.spell(out, result, grid)
			}
		}
	default:
		fmt.Fprint(out, v)
	}
}

func argumentsFor(function reflect.Value, grid games.Grid) (arguments []any) {
	if function.Type().In(0).Kind() == reflect.Int {
		for i := range min(grid.Rows, grid.Cols) {
			arguments = append(arguments, i)
		}
		return arguments
	}
	for i := range grid.Rows * grid.Cols {
		arguments = append(arguments, games.Cell{Row: i / grid.Cols, Col: i % grid.Cols})
	}
	return arguments
}
