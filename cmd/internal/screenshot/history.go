package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
)

const (
	player   = "ada"
	toTheEnd = 1 << 30
)

// A plan is a round to be played by the game's own hints. Its pace stands in for
// a real clock, which would differ on every run.
type plan struct {
	game, level string
	seed        uint64
	hints       int
	pace        time.Duration // whole seconds, so that a resumed clock has a second to go
}

// plans are oldest first.
var plans = []plan{
	{"minesweeper", "beginner", 1, toTheEnd, time.Second},
	{"sudoku", "easy", 1, toTheEnd, 5 * time.Second},
	{"nonogram", "small", 1, toTheEnd, 4 * time.Second},
	{"minesweeper", "intermediate", 2, toTheEnd, time.Second},
	{"sokoban", "easy", 1, toTheEnd, 6 * time.Second},
	{"sudoku", "medium", 2, toTheEnd, 8 * time.Second},
	{"nonogram", "medium", 2, toTheEnd, 5 * time.Second},
	{"sokoban", "medium", 2, toTheEnd, 7 * time.Second},
	{"sokoban", "hard", 3, 9, 7 * time.Second},
	{"nonogram", "large", 3, 34, 6 * time.Second},
	{"2048", "classic", 1, 925, time.Second},
	{"sudoku", "hard", 3, 14, 11 * time.Second},
	{"klondike", "easy", 2, 32, 3 * time.Second},
	{"words", "classic", 5, 3, 20 * time.Second},
	{"blocks", "sprint", 2, 23, 0},
	{"minesweeper", "expert", 3, 120, time.Second},
}

// playHistory plays the plans, and returns them in the format of arcade export.
func playHistory() ([]byte, error) {
	var history bytes.Buffer
	all := builtin.Games()
	for i, p := range plans {
		game := all[slices.IndexFunc(all, func(g games.Game) bool { return g.Info().ID == p.game })]
		r, err := play(game, p)
		if err != nil {
			return nil, fmt.Errorf("playing %s: %w", p.game, err)
		}
		status, id := r.state.Status(), strconv.Itoa(i)
		if !status.Phase.Over() {
			status.Points = 0
		}
		err = json.NewEncoder(&history).Encode(map[string]any{
			"arcade": 1, "uid": id, "puzzle": id, "player": player, "game": p.game, "options": r.options,
			"seed": strconv.FormatUint(p.seed, 10), "started": time.Date(2026, 11, 1+i, 19, 7*i, 0, 0, time.UTC),
			"outcome": cmp.Or(map[games.Phase]string{games.Won: "won", games.Lost: "lost"}[status.Phase], "unfinished"),
			"points":  status.Points, "score": status.Score, "practice": false, "moves": r.journal,
		})
		if err != nil {
			return nil, err
		}
	}
	return history.Bytes(), nil
}

type round struct {
	options games.Options
	state   games.State
	chance  *rand.Rand
	clock   time.Duration
	journal []string
}

func play(game games.Game, p plan) (_ *round, err error) {
	info := game.Info()
	level := slices.IndexFunc(info.Levels, func(l games.Level) bool { return l.Name == p.level })
	if level < 0 {
		return nil, fmt.Errorf("there is no level %s", p.level)
	}
	r := &round{chance: rand.New(rand.NewPCG(p.seed, 0))}
	if r.options, err = info.Resolve(info.Levels[level].Options); err != nil {
		return nil, err
	}
	if r.state, err = game.Start(r.options); err != nil {
		return nil, err
	}
	if err := r.deal(); err != nil {
		return nil, err
	}
	for taken := 0; taken < p.hints && !r.state.Status().Phase.Over(); taken++ {
		hint, err := r.state.(games.Hinter).Hint(context.Background())
		if err != nil {
			return nil, err
		}
		if len(hint.Moves) == 0 {
			return nil, fmt.Errorf("hint %d has no move", taken+1)
		}
		for _, move := range hint.Moves {
			if err := r.enter("p", move); err != nil {
				return nil, err
			}
		}
		r.clock += p.pace
	}
	if p.game == "minesweeper" && !r.state.Status().Phase.Over() {
		return r, r.flagMines()
	}
	return r, nil
}

// flagMines flags what the odds show as certain mines, since hints seldom flag.
func (r *round) flagMines() error {
	odds, err := r.state.(games.Oddsmaker).Odds(context.Background())
	if err != nil {
		return err
	}
	before, width := len(r.journal), r.options.Int("cols")
	for i := range r.options.Int("rows") * width {
		cell := games.Cell{Row: i / width, Col: i % width}
		if tile, ok := odds.Tile(cell); ok && strings.Contains(tile.Text, "✱") {
			if err := r.enter("p", "flag "+cell.String()); err != nil {
				return err
			}
		}
	}
	if len(r.journal) == before {
		return errors.New("the odds show no mine to flag")
	}
	return nil
}

func (r *round) enter(by, move string) error {
	if err := r.state.Play(move); err != nil {
		return fmt.Errorf("%s: %w", move, err)
	}
	r.journal = append(r.journal, fmt.Sprint(r.clock.Milliseconds(), " ", by, " ", move))
	return r.deal()
}

func (r *round) deal() error {
	if r.state.Status().Phase != games.Dealing {
		return nil
	}
	move, err := r.state.(games.Dealer).Deal(context.Background(), r.chance)
	if err != nil {
		return err
	}
	return r.enter("c", move)
}
