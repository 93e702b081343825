package plugin

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/arcade/arcade/games"
)

// A server holds a plug-in's rounds, by the numbers that the arcade gave them.
type server struct {
	game   games.Game
	rounds map[int]games.State
}

// answer returns the reply to a request. No work is ever cancelled: the arcade
// ends the process instead.
func (s *server) answer(r request) any {
	switch r.Ask {
	case "info":
		return describe(s.game)
	case "start":
		state, err := s.game.Start(r.Options)
		if err != nil {
			return refuse(err)
		}
		s.rounds[r.Round] = state
		return started{Status: state.Status()}
	}
	if r.Round != 0 {
		return answerForRound(context.Background(), s.rounds[r.Round], r)
	}
	return answerForFiles(context.Background(), s.game, r)
}

// describe finds the abilities of a game's states by starting one at each level.
func describe(game games.Game) description {
	d := description{Protocol: version, Info: game.Info()}
	owners := []any{game}
	for _, level := range append([]games.Level{{}, {Options: d.Daily}}, d.Levels...) {
		options, err := d.Resolve(level.Options)
		if err != nil {
			continue // the arcade says what is wrong with the Info
		}
		if state, err := game.Start(options); err == nil {
			owners = append(owners, state)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(abilities)) {
		if slices.ContainsFunc(owners, func(owner any) bool { return reflect.TypeOf(owner).Implements(abilities[name]) }) {
			d.Abilities = append(d.Abilities, name)
		}
	}
	return d
}

// with answers by an ability, or with a refusal if this state lacks it.
func with[Ability any](owner any, answer func(Ability) any) any {
	able, ok := owner.(Ability)
	if !ok {
		return refuse(fmt.Errorf("this round is no %s", reflect.TypeFor[Ability]().Name()))
	}
	return answer(able)
}

func answerForRound(ctx context.Context, state games.State, r request) any {
	choice := func(move string, err error) any { return chosen{move, refuse(err)} }
	advice := func(hint games.Hint, err error) any { return hinted{hint, refuse(err)} }
	switch r.Ask {
	case "play":
		return play(state, r)
	case "draw":
		var canvas games.Canvas
		r.set(&canvas)
		state.Draw(&canvas)
		if r.Window == nil {
			r.Window = new(wholeOf(canvas.Grid))
		}
		return packPicture(canvas, *r.Window)
	case "deal":
		return with(state, func(d games.Dealer) any { return choice(d.Deal(ctx, generatorOf(r.Seed))) })
	case "choose":
		return with(state, func(o games.Opponent) any { return choice(o.Choose(ctx, generatorOf(r.Seed))) })
	case "hint":
		return with(state, func(h games.Hinter) any { return advice(h.Hint(ctx)) })
	case "check":
		return with(state, func(c games.Checker) any { return advice(c.Check(ctx)) })
	case "autoplay":
		return with(state, func(a games.Autoplayer) any {
			moves, err := a.Autoplay(ctx)
			return autoplayed{moves, refuse(err)}
		})
	case "odds":
		return with(state, func(o games.Oddsmaker) any {
			odds, err := o.Odds(ctx)
			if err != nil || odds.Tile == nil {
				return overlay{Caption: odds.Caption, refusal: refuse(err)}
			}
			return overlay{Caption: odds.Caption, tiling: packTiles(boardOf(state), odds.Tile)}
		})
	case "review":
		return with(state, func(judge games.Reviewer) any {
			review, err := judge.Review(ctx, r.Move)
			return reviewed{review, refuse(err)}
		})
	case "measure":
		return with(state, func(m games.Measurer) any { return measured{m.Measure(*r.Elapsed)} })
	case "summary":
		return with(state, func(s games.Summarizer) any { return packSummary(s.Summary(*r.Elapsed), boardOf(state)) })
	}
	return unknown(r)
}

func unknown(r request) refusal { return refuse(fmt.Errorf("there is no request %q", r.Ask)) }

func play(state games.State, r request) played {
	reply := played{Statuses: make([]games.Status, 0, len(r.Moves))}
	timer, timed := state.(games.Timer)
	for i, move := range r.Moves {
		var err error
		if timed {
			err = timer.PlayAt(move, itemAt(r.Times, i))
		} else {
			err = state.Play(move)
		}
		if err != nil {
			reply.refusal = refuse(err)
			break
		}
		reply.Statuses = append(reply.Statuses, state.Status())
	}
	return reply
}

func boardOf(state games.State) window {
	var canvas games.Canvas
	state.Draw(&canvas)
	return wholeOf(canvas.Grid)
}

func packSummary(s games.Summary, board window) summary {
	packed := summary{Summary: s}
	for row := 0; s.Map != nil && row < board.Rows; row++ {
		texts := make([]games.Text, board.Cols)
		for col := range texts {
			texts[col] = s.Map(games.Cell{Row: row, Col: col})
		}
		packed.Map = append(packed.Map, texts)
	}
	return packed
}

func answerForFiles(ctx context.Context, game games.Game, r request) any {
	switch r.Ask {
	case "generate":
		return with(game, func(g games.Generator) any {
			output, err := g.Generate(ctx, r.Options, generatorOf(r.Seed), r.Number)
			return generated{output, refuse(err)}
		})
	case "recognize":
		return with(game, func(reader games.Reader) any {
			if kind, ok := reader.Recognize(r.File.unpack()); ok {
				return recognized{&kind}
			}
			return recognized{}
		})
	case "read":
		return with(game, func(reader games.Reader) any {
			var reply contents
			for record, err := range reader.Read(r.File.unpack()) {
				reply.Records = append(reply.Records, entry{record, refuse(err)})
			}
			return reply
		})
	case "explain":
		return with(game, func(e games.Explainer) any { return explained{e.Explains(r.File.unpack())} })
	case "prepare":
		return with(game, func(p games.Preparer) any {
			options, warning, err := p.Prepare(ctx, *r.Record)
			return prepared{options, warning, refuse(err)}
		})
	case "identify":
		return with(game, func(i games.Identifier) any { return identified{i.Identify(*r.Record)} })
	case "analyze":
		return with(game, func(a games.Analyzer) any {
			analysis, err := a.Analyze(ctx, *r.Record, r.Solve)
			return analyzed{analysis, refuse(err)}
		})
	case "sequence":
		return with(game, func(c games.Curator) any { return sequence{*packFile(c.Sequence())} })
	}
	return unknown(r)
}
