package sokoban

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
	"github.com/arcade/arcade/games/sokoban/internal/board"
	"github.com/arcade/arcade/games/sokoban/internal/generator"
	"github.com/arcade/arcade/games/sokoban/internal/solver"
)

// mostSteps bounds a round, where a few characters can stand for a million steps.
const mostSteps = 1_000_000

// A level with more boxes comes from a file.
const mostDealtBoxes = 5

// A round turns moves into steps on the board, whose package has the rules.
type round struct {
	difficulty difficulty
	position   *board.Position // nil until the deal

	history       []string // the steps of each move, in LURD
	steps, pushes int
	earned        int // points, once solved

	plan plan
	best struct { // from the start, for the summary
		sync.Once
		solver.Result
	}
}

func (r *round) Status() games.Status {
	switch {
	case r.position == nil:
		return games.Status{Phase: games.Dealing}
	case !r.position.Solved():
		return games.Status{Phase: games.Playing}
	case r.pushes == 0: // a file's level that came solved
		return games.Status{Phase: games.Won}
	case r.earned < r.difficulty.points:
		return games.Status{Phase: games.Won, Points: r.earned, FormerPoints: r.difficulty.points}
	}
	return games.Status{Phase: games.Won, Points: r.earned}
}

// worth returns what the solved level pays. A file's level may count as hard only
// because its many boxes defeated the search, so the player's solution grades it too.
func (r *round) worth() int {
	if r.difficulty.grade != &generator.Hard || len(r.position.Boxes()) <= mostDealtBoxes {
		return r.difficulty.points
	}
	return gradeBy(r.before(len(r.history)), strings.Join(r.history, "")).points
}

func (r *round) Play(move string) error {
	if r.position == nil {
		level, err := parseDeal(move)
		r.position = level
		return err
	}
	if r.position.Solved() {
		return games.Errorf("the level is solved")
	}
	steps, err := r.stepsOf(move)
	if err != nil {
		return err
	}
	if r.steps+len(steps) > mostSteps {
		return games.Errorf("a round holds at most %d steps; undo or retry", mostSteps)
	}
	if steps, err = r.position.Follow(steps); err != nil {
		return err
	}
	r.history = append(r.history, steps)
	r.steps += len(steps)
	r.pushes += board.Pushes(steps)
	if r.position.Solved() {
		r.earned = r.worth()
	}
	return nil
}

func (r *round) stepsOf(move string) (string, error) {
	// Single letters are LURD, in which d is down, whatever the d key does.
	if direction, ok := compass.Parse(move); ok && len(move) > 1 {
		return direction.String()[:1], nil
	}
	if verb, place, _ := strings.Cut(move, " "); verb == "walk" {
		cell, err := games.ParseCell(place, r.position.Rows, r.position.Cols)
		if err != nil {
			return "", err
		}
		return r.stepsTo(r.position.At(cell))
	}
	if !strings.ContainsAny(move, "lurdLURD") || strings.Trim(move, "lurdLURD0123456789() ") != "" {
		return "", games.UnknownMove(move)
	}
	return board.ParseSteps(move)
}

// stepsTo walks around boxes to a cell, or pushes the box there if it is
// beside the player.
func (r *round) stepsTo(target int) (string, error) {
	p := r.position
	for _, d := range board.Directions {
		if p.Player+p.Offset(d) == target {
			return string(d.Letter(false)), nil
		}
	}
	if target == p.Player {
		return "", games.Errorf("you are there already")
	}
	if p.Box[target] {
		return "", games.Errorf("stand beside a box to push it")
	}
	steps, ok := p.PathTo(target)
	if !ok {
		return "", games.Errorf("there is no clear way there")
	}
	return steps, nil
}

func (r *round) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	level, _, err := generator.Generate(ctx, *r.difficulty.grade, rng)
	if err != nil {
		return "", err
	}
	return dealOf(level), nil
}

// dealOf spells a level as one move: "level #####|#@$.#|#####".
func dealOf(level *board.Position) string {
	return "level " + strings.ReplaceAll(strings.ReplaceAll(level.String(), " ", "-"), "\n", "|")
}

func parseDeal(move string) (*board.Position, error) {
	rows, ok := strings.CutPrefix(move, "level ")
	if !ok {
		return nil, games.UnknownMove(move)
	}
	level, fault := board.Parse(strings.Split(rows, "|"))
	if fault != nil {
		return nil, fault.Err
	}
	return level, nil
}
