package solver

import (
	"context"

	"github.com/arcade/arcade/games/sokoban/internal/board"
)

// A side is one end of the search.
type side uint8

const (
	forward  side = iota // pushes from the position
	backward             // pulls from the solved board
)

const noNode = -1

// A node is a position that the search has met. Its boxes are in search.boxes.
type node struct {
	parent   int32
	from, to uint16 // the box that moved
	player   uint16
	side     side
}

// A search holds the positions that both sides have met, and a working board
// on which one of them at a time is laid out.
type search struct {
	start   *board.Position
	traps   *board.Traps
	offsets [4]int
	ends    [2][]uint16 // the boxes where each side begins
	useless [2][]bool   // cells where a box cannot lie on the way to the other end

	nodes   []node
	boxes   []uint16 // of every node in turn
	known   table
	meeting [2]node

	ctx          context.Context
	work, budget Budget
	reserved     int // bytes that are not the nodes'

	box        []bool
	floor      *floor
	moves, all []move // those worth trying, and all the legal ones
	corral     corral
	supplies   map[uint64][]supply // by the key of the frozen boxes
}

// A move takes the box with an index in its node one cell on.
type move struct{ index, offset int }

// nodeCost stands for storing a node and for finding it in the table.
const nodeCost = 60

func newSearch(ctx context.Context, start *board.Position) *search {
	s := &search{ctx: ctx, start: start, traps: board.NewTraps(start.Level), box: make([]bool, len(start.Box)), floor: newFloor(start.Level)}
	for i, d := range board.Directions {
		s.offsets[i] = start.Offset(d)
	}
	for at, inside := range start.Inside {
		if inside && start.Box[at] {
			s.ends[forward] = append(s.ends[forward], uint16(at))
		}
		if inside && start.Goal[at] {
			s.ends[backward] = append(s.ends[backward], uint16(at))
		}
	}
	s.corral = corral{member: make([]bool, len(s.box)), seen: make(cellSet, len(s.floor.open))}
	s.supplies = map[uint64][]supply{}
	s.useless[forward] = s.traps.Dead
	for _, pushes := range s.distances(backward, start.Inside, s.ends[forward]...) {
		s.useless[backward] = append(s.useless[backward], pushes == unreachable)
	}
	return s
}

// spent reports that the search must stop. It may have left moves untried.
func (s *search) spent() bool {
	return s.work > s.budget || s.reserved+s.bytes() > mostBytes || s.ctx.Err() != nil
}

// bytes counts each node with its boxes, its place in a queue and two slots of the table.
func (s *search) bytes() int { return (12+8+2*16)*len(s.nodes) + 2*len(s.boxes) }

func (s *search) boxesOf(id int32) []uint16 {
	count := len(s.ends[forward])
	return s.boxes[int(id)*count:][:count]
}

// lay puts boxes on the working board, or takes them off.
func (s *search) lay(boxes []uint16, on bool) {
	for _, at := range boxes {
		s.put(int(at), on)
	}
}

func (s *search) put(at int, on bool) {
	s.box[at] = on
	s.floor.open.set(at, !on)
}

// plant starts both sides afresh. The solved board has a root for each area in
// which the player might finish.
func (s *search) plant(visit func(id int32)) {
	s.nodes, s.boxes, s.known = s.nodes[:0], s.boxes[:0], table{}
	for _, side := range [...]side{forward, backward} {
		boxes := s.ends[side]
		s.lay(boxes, true)
		players := []int{s.start.Player}
		if side == backward {
			players = s.floor.areas(nil)
		}
		key := keyOf(boxes)
		for _, player := range players {
			s.known.add(key^playerKey(s.floor.flood(s.floor.scratch, player)), int32(len(s.nodes)))
			s.nodes = append(s.nodes, node{parent: noNode, player: uint16(player), side: side})
			s.boxes = append(s.boxes, boxes...)
			visit(int32(len(s.nodes) - 1))
		}
		s.lay(boxes, false)
	}
}

// expand visits a node's new children, each while it lies on the working
// board, and reports whether one was known to the other side.
func (s *search) expand(id int32, visit func(id int32)) (met bool) {
	parent, boxes := s.nodes[id], s.boxesOf(id)
	s.lay(boxes, true)
	defer s.lay(boxes, false)
	key := keyOf(boxes)
	for _, m := range s.movesOf(parent, boxes) {
		from := int(boxes[m.index])
		to := from + m.offset
		child := node{parent: id, from: uint16(from), to: uint16(to), player: uint16(from), side: parent.side}
		if parent.side == backward {
			child.player = uint16(to + m.offset)
		}
		s.put(from, false)
		s.put(to, true)
		if parent.side == backward || !s.lost(to) {
			area := s.floor.flood(s.floor.scratch, int(child.player))
			newID := int32(len(s.nodes))
			if known := s.known.add(key^boxKey(from)^boxKey(to)^playerKey(area), newID); known == newID {
				s.nodes = append(s.nodes, child)
				s.boxes = append(s.boxes, boxes...)
				s.boxesOf(newID)[m.index] = uint16(to)
				visit(newID)
			} else if met = s.nodes[known].side != parent.side; met {
				s.meeting[parent.side], s.meeting[1-parent.side] = child, s.nodes[known]
			}
		}
		s.put(to, false)
		s.put(from, true)
		s.work += Budget(nodeCost + 2*len(boxes) + s.floor.takeWork())
		if met || s.work > s.budget {
			break
		}
	}
	return met
}

// movesOf lists the pushes or pulls that the player can walk up to.
func (s *search) movesOf(n node, boxes []uint16) []move {
	reach, useless := s.floor.reach, s.useless[n.side]
	s.floor.flood(reach, int(n.player))
	s.moves = s.moves[:0]
	for index, at := range boxes {
		for _, offset := range s.offsets {
			to := int(at) + offset
			if !s.floor.open.has(to) || useless[to] {
				continue
			}
			if n.side == forward && reach.has(int(at)-offset) || n.side == backward && reach.has(to+offset) {
				s.moves = append(s.moves, move{index, offset})
			}
		}
	}
	if n.side == forward {
		s.all = append(s.all[:0], s.moves...)
		s.pruneToCorral(boxes)
	}
	return s.moves
}

const unreachable = 1<<16 - 1

// distances returns the moves that a lone box needs, on the given side, from
// each cell to the nearest of the targets.
func (s *search) distances(side side, inside []bool, targets ...uint16) []uint16 {
	moves := make([]uint16, len(inside))
	for at := range moves {
		moves[at] = unreachable
	}
	queue := make([]int, 0, len(inside))
	for _, at := range targets {
		moves[at] = 0
		queue = append(queue, int(at))
	}
	for ; len(queue) > 0; queue = queue[1:] {
		to := queue[0]
		for _, offset := range s.offsets {
			from := to - offset
			player := from - offset
			if side == backward {
				player = to + offset
			}
			if inside[from] && inside[player] && moves[from] == unreachable {
				moves[from] = moves[to] + 1
				queue = append(queue, from)
			}
		}
	}
	return moves
}
