package board

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
)

// maxSteps is the length of the longest list of moves.
const maxSteps = 1_000_000

// ParseSteps reads a list of moves, which may hold spaces and run lengths, and
// returns its letters.
func ParseSteps(text string) (string, error) {
	steps, err := Expand(strings.ReplaceAll(text, " ", ""), maxSteps)
	if err != nil {
		return "", err
	}
	if rest := strings.TrimLeft(steps, "lurdLURD"); rest != "" {
		return "", games.Errorf("%q is not one of the steps l, u, r and d", firstRune(rest))
	}
	return steps, nil
}

// Follow takes the steps, or none of them if one is blocked, and returns them
// with capitals for exactly the pushes. It stops once the level is solved.
func (p *Position) Follow(steps string) (string, error) {
	taken := make([]byte, 0, len(steps))
	for i := 0; i < len(steps) && !p.Solved(); i++ {
		direction := DirectionOf(steps[i])
		pushed, err := p.Step(direction)
		if err != nil {
			p.Rewind(string(taken))
			if len(steps) > 1 {
				err = games.Errorf("step %d of %d is blocked: %v", i+1, len(steps), err)
			}
			return "", err
		}
		taken = append(taken, direction.Letter(pushed))
	}
	return string(taken), nil
}

// Rewind takes back steps that Follow returned.
func (p *Position) Rewind(steps string) {
	for i := len(steps) - 1; i >= 0; i-- {
		offset := p.Offset(DirectionOf(steps[i]))
		if isPush(steps[i]) {
			p.moveBox(p.Player+offset, p.Player)
		}
		p.Player -= offset
	}
}

// Pushes counts the pushes among steps that Follow returned.
func Pushes(steps string) int {
	count := 0
	for i := range len(steps) {
		if isPush(steps[i]) {
			count++
		}
	}
	return count
}

// PathTo returns a shortest walk to a cell that pushes no box, if there is one.
func (p *Position) PathTo(target int) (steps string, ok bool) {
	entered := make([]byte, len(p.Box)) // the step that first reached each cell
	entered[p.Player] = '@'
	for queue := []int{p.Player}; entered[target] == 0; queue = queue[1:] {
		if len(queue) == 0 {
			return "", false
		}
		for _, d := range Directions {
			if next := queue[0] + p.Offset(d); entered[next] == 0 && !p.Wall[next] && !p.Box[next] {
				entered[next] = d.Letter(false)
				queue = append(queue, next)
			}
		}
	}
	var path []byte
	for at := target; at != p.Player; at -= p.Offset(DirectionOf(entered[at])) {
		path = append(path, entered[at])
	}
	slices.Reverse(path)
	return string(path), true
}
