package board

// Traps finds boxes that can never reach a goal. It never accuses a box
// wrongly, but some lost positions take a search to see. It keeps scratch
// space, so each goroutine needs its own.
type Traps struct {
	// Dead marks the cells from which a box, alone on the board, reaches no goal.
	Dead []bool

	level   *Level
	held    []bool
	cluster []int
}

// NewTraps studies a level, in time proportional to its size.
func NewTraps(level *Level) *Traps {
	t := &Traps{level: level, Dead: make([]bool, len(level.Goal)), held: make([]bool, len(level.Goal))}
	var queue []int
	for at, goal := range level.Goal {
		t.Dead[at] = !goal
		if goal && level.Inside[at] {
			queue = append(queue, at)
		}
	}
	// Pull a box away from the goals in every possible way.
	for ; len(queue) > 0; queue = queue[1:] {
		for _, d := range Directions {
			next := queue[0] + level.Offset(d)
			if level.Inside[next] && t.Dead[next] && level.Inside[next+level.Offset(d)] {
				t.Dead[next] = false
				queue = append(queue, next)
			}
		}
	}
	return t
}

// DeadBoxes lists the boxes that are off their goals for good.
func (t *Traps) DeadBoxes(p *Position) []int {
	var dead, inside []int
	for _, at := range p.Boxes() {
		if t.Dead[at] {
			dead = append(dead, at)
		}
		if p.Inside[at] {
			inside = append(inside, at)
		}
	}
	for _, at := range t.Frozen(p.Box, inside...) {
		if !p.Goal[at] && !t.Dead[at] {
			dead = append(dead, at)
		}
	}
	return dead
}

// Frozen lists the boxes that hold each other in place, among those given and
// those that touch them. The list is valid until the next call.
func (t *Traps) Frozen(box []bool, among ...int) []int {
	cols := t.level.Cols
	cluster := append(t.cluster[:0], among...)
	for _, at := range among {
		t.held[at] = true
	}
	for i := 0; i < len(cluster); i++ {
		at := cluster[i]
		for _, next := range [...]int{at - 1, at + 1, at - cols, at + cols} {
			if box[next] && !t.held[next] {
				t.held[next] = true
				cluster = append(cluster, next)
			}
		}
	}
	// Suppose that all are held, and let go of any that could slide, until none can.
	for before := 0; before != len(cluster); {
		before = len(cluster)
		kept := cluster[:0]
		for _, at := range cluster {
			if t.slides(at-1, at+1) || t.slides(at-cols, at+cols) {
				t.held[at] = false
			} else {
				kept = append(kept, at)
			}
		}
		cluster = kept
	}
	for _, at := range cluster {
		t.held[at] = false
	}
	t.cluster = cluster
	return cluster
}

// slides reports whether a box between two cells could usefully move to either.
func (t *Traps) slides(a, b int) bool {
	wall := t.level.Wall
	return !wall[a] && !wall[b] && !t.held[a] && !t.held[b] && (!t.Dead[a] || !t.Dead[b])
}
