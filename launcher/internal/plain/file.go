package plain

import (
	"errors"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// listedPuzzles is the length of a page of a file's list.
const listedPuzzles = 10

// A picker leads through the puzzles of a file.
type picker struct {
	*session
	file   *puzzles.Collection
	solved []bool
	bests  [][]lobby.Feat
	listed int // the index after the last one listed
}

// playFile plays the puzzle with the given number, or with 0 lets the player pick.
func (s *session) playFile(file *puzzles.Collection, number int) error {
	if number != 0 || len(file.Puzzles) == 1 {
		r, err := s.startPuzzle(file, max(number, 1))
		if err != nil {
			return err
		}
		return s.play(r)
	}
	k := &picker{session: s, file: file, solved: s.Solved(file)}
	k.showBroken()
	for {
		r, number, err := k.pick()
		if err == nil {
			err = k.playOn(r, number)
		}
		if r == nil || !errors.Is(err, errBack) {
			return err
		}
	}
}

func (s *session) startPuzzle(file *puzzles.Collection, number int) (*round.Round, error) {
	prepared, err := lobby.Prepare(s.ctx, file, number)
	if err != nil {
		return nil, err
	}
	r, err := s.StartPuzzle(prepared)
	if err != nil {
		return nil, err
	}
	puzzle := file.Puzzles[number-1]
	if len(file.Puzzles) > 1 {
		s.say("Puzzle %d of %d", number, len(file.Puzzles))
	}
	if puzzle.Author != "" {
		s.say("By %s", text.Truncate(puzzle.Author, pageWidth))
	}
	if prepared.Warning.Format != "" {
		s.say("Warning: %v", r.Game.Own(prepared.Warning))
	}
	return r, nil
}

// playOn plays a puzzle, and after each win the next unsolved one.
func (k *picker) playOn(r *round.Round, number int) error {
	for {
		if err := k.play(r); err != nil || r.Outcome() != storage.Won {
			return err
		}
		k.solved[number-1] = true
		number = lobby.NextUnsolved(k.file, k.solved, number)
		if number == 0 {
			k.say("Every puzzle in the file is solved.")
			return nil
		}
		k.out.line("")
		var err error
		if r, err = k.startPuzzle(k.file, number); err != nil {
			k.complain(err)
			return errBack
		}
	}
}

func (k *picker) pick() (*round.Round, int, error) {
	next := lobby.NextUnsolved(k.file, k.solved, 0)
	k.bests = k.PuzzleBests(k.file)
	solved := 0
	for _, done := range k.solved {
		if done {
			solved++
		}
	}
	k.say("%s has %d puzzles, of which you have solved %d.", k.file.Path, len(k.file.Puzzles), solved)
	k.listed = around(next-1, listedPuzzles, len(k.file.Puzzles)).start
	k.listPage()
	q := question{prompt: k.p.Word("Puzzle (its number, or list for more):"), help: k.listPage}
	if next > 0 {
		q.prompt, q.blank = k.p.Sprintf("Puzzle (its number, list for more, or Enter for %d):", next), strconv.Itoa(next)
	}
	for {
		word, err := k.ask(q)
		if err != nil {
			return nil, 0, err
		}
		if k.is(word, "list") {
			k.listPage()
			continue
		}
		index, ok := place(word, len(k.file.Puzzles))
		if !ok {
			k.complain(games.Errorf("expected a puzzle's number from 1 to %d, not %.24q", len(k.file.Puzzles), word))
			continue
		}
		r, err := k.startPuzzle(k.file, index+1)
		if err == nil || k.ends(err) {
			return r, index + 1, err
		}
		k.complain(err)
	}
}

// listPage lists the next few puzzles, and starts over after the last.
func (k *picker) listPage() {
	start := k.listed % len(k.file.Puzzles)
	k.listed = min(start+listedPuzzles, len(k.file.Puzzles))
	var rows [][]string
	for i := start; i < k.listed; i++ {
		state := ""
		if k.file.Puzzles[i].Err != nil {
			state = k.p.Word("broken")
		} else if k.solved[i] {
			state = k.p.Word("solved")
		}
		number := text.PadLeft(strconv.Itoa(i+1), len(strconv.Itoa(k.listed)))
		p, label := k.p, ""
		if puzzle := k.file.Puzzles[i]; puzzle.Err == nil {
			p = p.For(puzzle.Game.Info)
			label = p.Text(puzzle.Label)
		}
		title := text.Truncate(text.Clean(k.file.Title(i)), pageWidth/2)
		rows = append(rows, []string{number, title, label, state, p.Text(lobby.Feats(k.bests[i]))})
	}
	k.out.table(rows)
}

func (k *picker) showBroken() {
	broken := 0
	for i, puzzle := range k.file.Puzzles {
		if puzzle.Err == nil {
			continue
		}
		broken++
		if broken <= listedPuzzles {
			k.say("Warning: %v", k.file.Fault(i, puzzle.Err))
		}
	}
	if broken > listedPuzzles {
		k.say("%d more puzzles are broken: arcade analyze lists them all.", broken-listedPuzzles)
	}
}
