package sudoku

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
	"github.com/arcade/arcade/games/sudoku/internal/logic"
)

const (
	dealPrefix   = "deal "
	fullWork     = 40 // empty cells; a puzzle with fewer is partly solved already
	fewestGivens = 9  // with fewer, a solution known by heart is soon made to fit
)

type round struct {
	level    logic.Level
	ungraded bool
	dealt    bool
	givens   grid.Grid
	digits   grid.Grid // the givens and the player's entries

	// notes keeps marks that a digit has hidden, so that erasing it brings them back.
	notes [grid.Size]grid.Digits

	// listed holds the cells whose notes began as the full list of candidates.
	// A mark that is missing there was struck on purpose.
	listed grid.Cells

	written [grid.Size]grid.Digits // every digit that each cell has held

	noted grid.Cells // the cell, if any, that the last move pencilled in
}

func (r *round) Status() games.Status {
	switch {
	case !r.dealt:
		return games.Status{Phase: games.Dealing}
	case r.digits.With(0).Any() || r.digits.Clashes().Any():
		return games.Status{Phase: games.Playing}
	}
	return r.win()
}

// win pays by level. A file's grid that is nearly full, or nearly empty, is no puzzle.
func (r *round) win() games.Status {
	pay := [...]int{logic.Easy: 50, logic.Medium: 120, logic.Hard: 250, logic.Expert: 400, logic.Beyond: 500}[r.level]
	empty := r.givens.With(0).Len()
	work := min(empty, fullWork)
	inProportion := pay * work / fullWork
	switch {
	case grid.Size-empty < fewestGivens:
		return games.Status{Phase: games.Won, FormerPoints: inProportion}
	case r.ungraded && work < fullWork:
		return games.Status{Phase: games.Won, Points: pay * cube(work) / cube(fullWork), FormerPoints: inProportion}
	}
	return games.Status{Phase: games.Won, Points: inProportion}
}

func cube(n int) int { return n * n * n }

func (r *round) Play(move string) error {
	next := *r
	next.noted = grid.Cells{}
	if err := next.play(move); err != nil {
		return err
	}
	*r = next
	return nil
}

func (r *round) play(move string) error {
	verb, rest, _ := strings.Cut(move, " ")
	switch phase := r.Status().Phase; {
	case phase == games.Dealing:
		return r.deal(move)
	case phase == games.Won:
		return games.Errorf("the puzzle is solved")
	case verb == "set":
		return r.set(rest)
	case verb == "note":
		return r.note(rest)
	case verb == "erase":
		return r.erase(rest)
	case move == "fill":
		r.fill()
	case move == "wipe":
		r.notes, r.listed = [grid.Size]grid.Digits{}, grid.Cells{}
	default:
		return games.UnknownMove(move)
	}
	return nil
}

func (r *round) deal(move string) error {
	text, isDeal := strings.CutPrefix(move, dealPrefix)
	puzzle, ok := grid.Parse(text)
	if !isDeal || !ok {
		return games.Errorf("a round begins with a deal of 81 cells")
	}
	r.dealt, r.givens, r.digits = true, puzzle, puzzle
	return nil
}

// set writes a digit, right or wrong. A 0 empties the cell.
func (r *round) set(args string) error {
	cell, digit, err := r.freeCell(args)
	if err != nil {
		return err
	}
	if len(digit) != 1 || digit < "0" || digit > "9" {
		return games.Errorf("give a row, a column and one digit, as in 3 4 7")
	}
	r.digits[cell] = digit[0] - '0'
	if r.digits[cell] != 0 {
		r.written[cell] |= grid.Digit(r.digits[cell])
	}
	return nil
}

// note switches pencil marks on or off.
func (r *round) note(args string) error {
	cell, list, err := r.freeCell(args)
	if err != nil {
		return err
	}
	if list == "" || strings.Trim(list, "123456789") != "" {
		return games.Errorf("give a row, a column and digits from 1 to 9, as in note 3 4 127")
	}
	if r.digits[cell] != 0 {
		return games.Errorf("erase the %d before you pencil here", r.digits[cell])
	}
	var marks grid.Digits
	for _, char := range []byte(list) {
		marks |= grid.Digit(char - '0')
	}
	for _, house := range grid.HousesOf(cell) {
		for peer := range house.Cells().All {
			if marks.Has(r.digits[peer]) {
				return games.Errorf("%v already has its %d", houseName(house), r.digits[peer])
			}
		}
	}
	r.notes[cell] ^= marks
	r.noted = grid.Only(cell)
	return nil
}

// erase removes a cell's digit or, if it has none, its pencil marks.
func (r *round) erase(args string) error {
	cell, extra, err := r.freeCell(args)
	switch {
	case err != nil:
		return err
	case extra != "":
		return games.Errorf("give just a row and a column, as in erase 3 4")
	case r.digits[cell] != 0:
		r.digits[cell] = 0
	default:
		r.notes[cell], r.listed = 0, r.listed.Without(grid.Only(cell))
	}
	return nil
}

// fill pencils in every candidate, but for those struck since an earlier fill.
func (r *round) fill() {
	free := r.givens.With(0)
	for cell := range free.Without(r.listed).All {
		r.notes[cell] = grid.AllDigits
	}
	r.listed = free
}

// marks returns the pencil marks that show in a cell.
func (r *round) marks(cell int) grid.Digits {
	if r.digits[cell] != 0 || r.notes[cell] == 0 {
		return 0
	}
	return r.notes[cell] &^ r.digits.Seen(cell)
}

// freeCell reads the row and column of a cell that is not a given. It returns
// what follows them, without spaces.
func (r *round) freeCell(args string) (cell int, rest string, err error) {
	words := strings.Fields(args)
	split := min(2, len(words))
	at, err := games.ParseCell(strings.Join(words[:split], " "), 9, 9)
	if err != nil {
		return 0, "", err
	}
	if r.givens[index(at)] != 0 {
		return 0, "", games.Errorf("the %d at %v is a given and cannot change", r.givens[index(at)], cellName(index(at)))
	}
	return index(at), strings.Join(words[split:], ""), nil
}
