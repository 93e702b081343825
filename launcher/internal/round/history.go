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
	entrySecond   = "seat 2"   // the player has the second seat
	entryVersus   = "versus"   // a person has the other seat
)

// resignations are the entries by which each seat gives a match up.
var resignations = [...]string{"resign 1", "resign 2"}

// MaxSteps is the most entries that a journal holds: a day of Snake without a pause.
const MaxSteps = 1_000_000

// ErrLong refuses a journal that has more.
var ErrLong = games.Errorf("a round holds at most %d steps", MaxSteps)

var (
	errNoUndo = games.Errorf("there is nothing to undo")
	errNoRedo = games.Errorf("there is nothing to redo")
	errOver   = games.Errorf("the round is over")
)

// A history is a journal with its undos worked out. It needs no game, so a
// journal with any number of undos loads with one pass through the rules.
type history struct {
	line    []games.Move // the moves that stand; the undone ones lie beyond its length
	undone  []int        // the lengths that redo brings the line back to, latest last
	choices []int        // the indexes of the moves that people made, undone ones included

	// puzzleLength counts the moves that make the puzzle: those through the first
	// run of deals. Undo stops there, since another first move would reroll them.
	puzzleLength int

	second, versus bool
	resigned       int // the seat

	moves   int // made by people, undone ones included
	helped  bool
	rewound bool
	ended   bool
}

// add enters a journal entry.
func (h *history) add(entry games.Move) error {
	if h.ended {
		return errOver
	}
	if !isCommand(entry) {
		if entry.By == games.ByChance && (h.puzzleLength == 0 || h.puzzleLength == len(h.line)) {
			h.puzzleLength = len(h.line) + 1
		}
		h.choices = h.choicesBefore(len(h.line))
		if h.byPerson(entry) {
			h.choices = append(h.choices, len(h.line))
			h.moves++
		}
		h.line, h.undone = append(h.line, entry), nil
		return nil
	}
	switch entry.Text {
	case entryUndo:
		return h.rewind(h.lastChoice(len(h.line)))
	case entryRestart:
		return h.rewind(h.puzzleLength)
	case entryRedo:
		if len(h.undone) == 0 {
			return errNoRedo
		}
		last := len(h.undone) - 1
		h.line, h.undone = h.line[:h.undone[last]], h.undone[:last]
	case entrySecond, entryVersus:
		if len(h.line) > 0 || h.moves > 0 {
			return outOfTurn(entry)
		}
		h.second = h.second || entry.Text == entrySecond
		h.versus = h.versus || entry.Text == entryVersus
	case resignations[0], resignations[1]:
		if !h.versus {
			return outOfTurn(entry)
		}
		h.resigned, h.ended = 1+slices.Index(resignations[:], entry.Text), true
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
	h.undone = append(h.undone, len(h.line))
	h.line, h.rewound = h.line[:length], true
	return nil
}

func outOfTurn(entry games.Move) error { return games.Errorf("%.24q is out of turn", entry.Text) }

func (h *history) byPerson(move games.Move) bool {
	return move.By == games.ByPlayer || move.By == games.ByOpponent && h.versus
}

// lastChoice returns the index of the last move that a person made among the
// first length of the line, or -1. That is where an undo leads.
func (h *history) lastChoice(length int) int {
	if earlier := h.choicesBefore(length); len(earlier) > 0 {
		return earlier[len(earlier)-1]
	}
	return -1
}

func (h *history) choicesBefore(length int) []int {
	count, _ := slices.BinarySearch(h.choices, length)
	return h.choices[:count]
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

func (h *history) puzzle() []games.Move { return asSetUp(h.line[:h.puzzleLength]) }

// asSetUp turns moves into ones that set up a puzzle, whoever made them.
func asSetUp(line []games.Move) []games.Move {
	moves := make([]games.Move, len(line))
	for i, move := range line {
		moves[i] = games.Move{Text: move.Text, By: games.ByChance}
	}
	return moves
}
