package blocks

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/blocks/internal/well"
)

// Drops score by the row. All else is multiplied by the speed.
const (
	softDropScore = 1
	hardDropScore = 2
	comboScore    = 50 // for each piece before it in the run
)

// These go by the number of lines.
var (
	lineScores = [...][5]int{
		well.NoSpin:   {0, 100, 300, 500, 800},
		well.MiniSpin: {100, 200, 400},
		well.FullSpin: {400, 800, 1200, 1600},
	}
	emptiedScores = [5]int{0, 800, 1200, 1800, 2000}
)

// A feat is what one piece achieved.
type feat struct {
	lines      int
	spin       well.Spin
	emptied    bool // the well
	backToBack bool
	combo      int // the pieces just before it that cleared too
	score      int
}

// difficult reports whether a clear counts towards back to back.
func (f feat) difficult() bool { return f.lines == 4 || f.lines > 0 && f.spin != well.NoSpin }

// A tally is the score, and what the bonuses need to remember.
type tally struct {
	score, lines, pieces    int
	fours, spins, bestCombo int

	run       int  // pieces that cleared, one after another
	difficult bool // the last clear was
	latest    feat // the last that scored
	latestAt  int  // the number of its piece
}

func (t *tally) count(f feat, speed int) {
	t.pieces++
	f.score = lineScores[f.spin][f.lines]
	if f.lines == 0 {
		t.run = 0
	} else {
		f.backToBack, f.combo = f.difficult() && t.difficult, t.run
		t.difficult = f.difficult()
		t.run++
	}
	if f.backToBack {
		f.score += f.score / 2
	}
	if f.emptied {
		f.score += emptiedScores[f.lines]
	}
	f.score = (f.score + comboScore*f.combo) * speed
	if f.score == 0 {
		return
	}
	t.score += f.score
	t.lines += f.lines
	t.fours += f.lines / 4
	if f.spin != well.NoSpin {
		t.spins++
	}
	t.bestCombo = max(t.bestCombo, f.combo)
	t.latest, t.latestAt = f, t.pieces
}

// points pays for lines, so that waiting earns nothing.
func (s *state) points() int {
	const (
		marathonWin = 250
		sprintWin   = 30
		perSpeed    = 10 // that a win started above the slowest
		mostTimed   = 200
	)
	forSpeed := perSpeed * (s.firstSpeed - 1)
	switch {
	case s.mode == marathon && s.phase == games.Won:
		return marathonLines + marathonWin + forSpeed
	case s.mode == sprint && s.phase == games.Won:
		return sprintLines/2 + sprintWin + forSpeed
	case s.mode == sprint:
		return s.lines / 2
	}
	return min(s.lines, mostTimed)
}
