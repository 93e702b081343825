package board

// Setbacks counts the pushes of a solution that bring their box no nearer to
// the goal on which it ends. They are what makes a level a puzzle: a longer
// corridor or another box beside its goal adds pushes, but no setback.
func Setbacks(start *Position, solution string) int {
	routes := map[int][]int{} // the cells that a box has left, by the cell where it stands
	player := start.Player
	for _, letter := range []byte(solution) {
		offset := start.Offset(DirectionOf(letter))
		player += offset
		if isPush(letter) {
			routes[player+offset] = append(routes[player], player)
			delete(routes, player)
		}
	}
	setbacks := 0
	for goal, route := range routes {
		distance := start.distancesTo(goal, len(route))
		route = append(route, goal)
		for i, from := range route[:len(route)-1] {
			if distance[route[i+1]] > distance[from] {
				setbacks++
			}
		}
	}
	return setbacks
}

// distancesTo returns the steps to a cell from each one within reach, with no box in the way.
func (l *Level) distancesTo(target, reach int) []int32 {
	distance := make([]int32, len(l.Inside))
	for queue := []int{target}; len(queue) > 0 && int(distance[queue[0]]) < reach; queue = queue[1:] {
		for _, d := range Directions {
			if next := queue[0] + l.Offset(d); l.Inside[next] && distance[next] == 0 && next != target {
				distance[next] = distance[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distance
}

// LinedUp reports whether each box that is astray has a goal of its own straight
// ahead, with nothing in between and floor behind it to push from.
func (p *Position) LinedUp() bool {
	taken := p.Clone().Box
	claimGoal := func(box int) bool {
		for _, d := range Directions {
			if !p.Inside[box-p.Offset(d)] {
				continue
			}
			for at := box + p.Offset(d); p.Inside[at] && !taken[at]; at += p.Offset(d) {
				if p.Goal[at] {
					taken[at] = true
					return true
				}
			}
		}
		return false
	}
	for _, box := range p.Boxes() {
		if !p.Goal[box] && (!p.Inside[box] || !claimGoal(box)) {
			return false
		}
	}
	return true
}
