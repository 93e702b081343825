package plugin

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
)

// mostMoves keeps the reply to one "play" well under its limit.
const mostMoves = 100_000

// A state stands in for a plug-in's. It keeps the round's moves, so that any run
// can be brought to its position.
type state struct {
	game    *game
	options games.Options

	journal  *identity
	moves    []games.Move   // accepted by the plug-in
	statuses []games.Status // at the start, and after each of the moves
	length   int            // how many of them are played; the rest are expected

	latest atomic.Pointer[frame]
}

func (s *state) Has(ability string) bool { return s.game.Has(ability) }

func (s *state) Status() games.Status { return s.statuses[s.length] }

func (s *state) Play(move string) error { return s.PlayAt(move, 0) }

func (s *state) PlayAt(text string, at time.Duration) error {
	move, timed := games.Move{Text: text, At: at}, s.game.can("times")
	expected := itemAt(s.moves, s.length)
	if s.length == len(s.moves) || expected.Text != text || timed && expected.At != at {
		if isUnprintable(move) {
			return games.UnknownMove(text)
		}
		if err := s.send([]games.Move{move}); err != nil {
			return err
		}
	}
	s.length++
	s.latest.Store(nil)
	return nil
}

func (s *state) Expect(moves []games.Move) {
	if i := slices.IndexFunc(moves, isUnprintable); i >= 0 {
		moves = moves[:i]
	}
	_ = s.send(moves) // a refusal comes again when its move is played
}

// isUnprintable spares plug-ins the moves that they could not quote in a refusal.
func isUnprintable(move games.Move) bool {
	return !utf8.ValidString(move.Text) || strings.ContainsFunc(move.Text, unicode.IsControl)
}

// send makes moves the expected ones, up to the first that is refused.
func (s *state) send(moves []games.Move) (refused error) {
	if s.length < len(s.moves) {
		s.journal, s.moves, s.statuses = new(identity), s.moves[:s.length], s.statuses[:s.length+1]
	}
	_ = s.visit(context.Background(), func(r *run, slot int) error {
		reply, err := s.play(context.Background(), r, slot, moves)
		if err == nil {
			s.moves, s.statuses = append(s.moves, moves[:len(reply.Statuses)]...), append(s.statuses, reply.Statuses...)
		}
		refused = reply.err()
		return err
	})
	return refused
}

// visit calls use with a run, and the slot in which that holds the present position.
func (s *state) visit(ctx context.Context, use func(r *run, slot int) error) error {
	return s.game.pool.lend(ctx, s.journal, func(r *run) error {
		slot := r.place(s.journal)
		if err := s.catchUp(ctx, r, slot); err != nil {
			return err
		}
		return use(r, slot)
	})
}

func (s *state) catchUp(ctx context.Context, r *run, slot int) error {
	if held := r.slots[slot]; held.journal != s.journal || held.played > s.length {
		reply, err := s.start(ctx, r, slot)
		if err != nil {
			return err
		}
		if reply.err() != nil || reply.Status != s.statuses[0] {
			return r.fail(errChanged)
		}
	}
	reply, err := s.play(ctx, r, slot, s.moves[r.slots[slot].played:s.length])
	if err == nil && reply.err() != nil {
		return r.fail(games.Errorf("it refused moves that it had taken before: %v", reply.err()))
	}
	return err
}

func (s *state) start(ctx context.Context, r *run, slot int) (started, error) {
	r.slots[slot].journal, r.slots[slot].played = s.journal, 0
	return r.start(ctx, &s.game.description, slot, s.options)
}

func (s *state) play(ctx context.Context, r *run, slot int, moves []games.Move) (all played, _ error) {
	for batch := range slices.Chunk(moves, mostMoves) {
		q := request{Ask: "play", Round: slot + 1}
		for _, move := range batch {
			q.Moves, q.Times = append(q.Moves, move.Text), append(q.Times, move.At)
		}
		if !s.game.can("times") {
			q.Times = nil
		}
		var reply played
		if err := r.ask(ctx, q, &reply, func() error { return s.checkPlayed(reply, len(batch)) }); err != nil {
			return all, err
		}
		r.slots[slot].played += len(reply.Statuses)
		all.Statuses, all.refusal = append(all.Statuses, reply.Statuses...), reply.refusal
		if reply.err() != nil {
			break
		}
	}
	return all, nil
}

func (s *state) checkPlayed(reply played, moves int) error {
	if taken := len(reply.Statuses); taken > moves || taken < moves != (reply.err() != nil) {
		return flawf(`it has %d "statuses" for %d moves: give one for each move that is taken, and an "error" if one is refused`, taken, moves)
	}
	for _, status := range reply.Statuses {
		if err := s.game.checkStatus(status); err != nil {
			return err
		}
	}
	return nil
}

// ask makes a request about the present position. It fails only if it is cancelled.
func (s *state) ask(ctx context.Context, q request, reply any, check func() error) error {
	return s.visit(ctx, func(r *run, slot int) error {
		q.Round = slot + 1
		return r.ask(ctx, q, reply, check)
	})
}

// A frame is the picture of one position from one viewpoint. The screen draws
// far more often than either changes.
type frame struct {
	viewpoint viewpoint
	canvas    games.Canvas
}

func (s *state) Draw(canvas *games.Canvas) {
	from := viewpointOf(canvas)
	f := s.latest.Load()
	if f == nil || s.game.pool.client.Strict || !reflect.DeepEqual(f.viewpoint, from) {
		f = &frame{from, s.draw(from)}
		s.latest.Store(f)
	}
	cursor := canvas.Cursor
	*canvas = f.canvas
	from.Cursor = cursor
	from.set(canvas)
	// The launcher may add to these.
	canvas.Counters, canvas.Panel = slices.Clip(canvas.Counters), slices.Clip(canvas.Panel)
}

// draw asks for a picture, and later for each further window of a large board that is looked at.
func (s *state) draw(from viewpoint) games.Canvas {
	fetch := func(w window) *picture {
		p := new(picture)
		_ = s.ask(context.Background(), request{Ask: "draw", viewpoint: from, Window: &w}, p, func() error { return p.resolve(w) })
		return p
	}
	first := fetch(windowAround(games.Cell{}))
	canvas, others := first.Canvas, map[window]*picture{}
	if canvas.Grid.Rows <= windowSide && canvas.Grid.Cols <= windowSide {
		return canvas
	}
	canvas.Grid.Tile = func(cell games.Cell) games.Tile {
		if first.Grid.holds(cell) || min(cell.Row, cell.Col) < 0 || cell.Row >= first.Grid.Rows || cell.Col >= first.Grid.Cols {
			return first.Grid.tile(cell)
		}
		w := windowAround(cell)
		if others[w] == nil {
			others[w] = fetch(w)
		}
		return others[w].Grid.tile(cell)
	}
	return canvas
}

func (s *state) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	return s.choose(ctx, "deal", rng)
}

func (s *state) Choose(ctx context.Context, rng *rand.Rand) (string, error) {
	return s.choose(ctx, "choose", rng)
}

func (s *state) choose(ctx context.Context, ask string, rng *rand.Rand) (string, error) {
	var reply chosen
	err := s.ask(ctx, request{Ask: ask, Seed: seedOf(rng)}, &reply, nil)
	return reply.Move, reply.or(err)
}

func (s *state) Hint(ctx context.Context) (games.Hint, error)  { return s.advise(ctx, "hint") }
func (s *state) Check(ctx context.Context) (games.Hint, error) { return s.advise(ctx, "check") }

func (s *state) advise(ctx context.Context, ask string) (games.Hint, error) {
	var reply hinted
	err := s.ask(ctx, request{Ask: ask}, &reply, nil)
	return reply.Hint, reply.or(err)
}

func (s *state) Autoplay(ctx context.Context) ([]string, error) {
	var reply autoplayed
	err := s.ask(ctx, request{Ask: "autoplay"}, &reply, nil)
	return reply.Moves, reply.or(err)
}

func (s *state) Odds(ctx context.Context) (games.Odds, error) {
	var reply overlay
	err := s.ask(ctx, request{Ask: "odds"}, &reply, reply.resolve)
	return games.Odds{Caption: reply.Caption, Tile: reply.at}, reply.or(err)
}

func (s *state) Review(ctx context.Context, move string) (games.Review, error) {
	var reply reviewed
	err := s.ask(ctx, request{Ask: "review", Move: move}, &reply, nil)
	return reply.Review, reply.or(err)
}

func (s *state) Measure(elapsed time.Duration) map[string]float64 {
	var reply measured
	_ = s.ask(context.Background(), request{Ask: "measure", Elapsed: &elapsed}, &reply, nil)
	return reply.Measures
}

func (s *state) Summary(elapsed time.Duration) games.Summary {
	var reply summary
	_ = s.ask(context.Background(), request{Ask: "summary", Elapsed: &elapsed}, &reply, nil)
	if len(reply.Map) > 0 {
		reply.Summary.Map = func(cell games.Cell) games.Text { return itemAt(itemAt(reply.Map, cell.Row), cell.Col) }
	}
	return reply.Summary
}
