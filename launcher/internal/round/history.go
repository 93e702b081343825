package round

import (
	"slices"

	"github.com/arcade/arcade/games"
)

// The launcher's own entries in a journal, beside games.TickMove. They are
// stored and exported, so their spelling is fixed.
const (
	entryUndo     = "undo"
	entryRedo     = "redo"
	entryRestart  = "restart"
	entryPractice = "practice" // the player took help
	entryLeave    = "leave"    // the player put the round aside; it only carries the time
	entryEnd      = "end"      // the round was given up for good
)

var (
	errNoUndo = games.Errorf("there is nothing to undo")
	errNoRedo = games.Errorf("there is nothing to redo")
)

// A history is a journal with its undos worked out. It needs no game, so a
// journal with any number of undos loads with one pass through the rules.
type history struct {
	line   []games.Move   // the moves that stand
	undone [][]games.Move // what redo brings back, latest last

	// puzzleLength counts the moves that make the puzzle: those through the first
	// run of deals. Undo stops there, since another first move would reroll them.
	puzzleLength int

	moves   int // made by the player, undone ones included
	helped  bool
	rewound bool
	ended   bool
}

// add enters a journal entry.
func (h *history) add(entry games.Move) error {
	if h.ended {
		return games.Errorf("the round is over")
	}
	if !isCommand(entry) {
		if entry.By == games.ByChance && (h.puzzleLength == 0 || h.puzzleLength == len(h.line)) {
			h.puzzleLength = len(h.line) + 1
		}
		h.line, h.undone = append(h.line, entry), nil
		if entry.By == games.ByPlayer {
			h.moves++
		}
		return nil
	}
	switch entry.Text {
	case entryUndo:
		return h.rewind(h.lastPlayerMove())
	case entryRestart:
		return h.rewind(h.puzzleLength)
	case entryRedo:
		if len(h.undone) == 0 {
			return errNoRedo
		}
		last := len(h.undone) - 1
		h.line, h.undone = append(h.line, h.undone[last]...), h.undone[:last]
	case entryLeave:
	case entryPractice:
		h.helped = true
	case entryEnd:
		h.ended = true
	default:
		return games.UnknownMove(entry.Text)
	}
	return nil
}

// isCommand tells the entries that act on the history from those that the game plays.
func isCommand(entry games.Move) bool {
	return entry.By == games.ByLauncher && entry.Text != games.TickMove
}

func (h *history) canRewind(length int) bool {
	return h.puzzleLength <= length && length < len(h.line)
}

func (h *history) rewind(length int) error {
	if !h.canRewind(length) {
		return errNoUndo
	}
	h.undone = append(h.undone, slices.Clone(h.line[length:]))
	h.line, h.rewound = h.line[:length], true
	return nil
}

// lastPlayerMove returns its index in the line, or -1.
func (h *history) lastPlayerMove() int {
	i := len(h.line) - 1
	for i >= 0 && h.line[i].By != games.ByPlayer {
		i--
	}
	return i
}

// PuzzleOf returns the moves that set a journal's puzzle for another round.
func PuzzleOf(journal []games.Move) []games.Move {
	var h history
	for _, entry := range journal {
		if h.add(entry) != nil {
			break
		}
	}
	return h.puzzle()
}

func (h *history) puzzle() []games.Move {
	moves := make([]games.Move, h.puzzleLength)
	for i := range moves {
		moves[i] = games.Move{Text: h.line[i].Text, By: games.ByChance}
	}
	return moves
}
