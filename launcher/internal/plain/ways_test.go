package plain

import (
	"testing"

	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/round"
)

func TestAMistakeIsPractisedWithAWordOnEachMove(t *testing.T) {
	a := newArcade(t)
	screen := a.menu("pit yard", "1 1", "3 3", "pit", "mistakes", "1 2", "mark 2 2", "menu", "y")
	a.want(screen, "You lost.", "Type mistakes", "Pit (second try)", "you played step 3 3 here",
		"> 1 2\nWho knows?", "> mark 2 2\nThat move was no mistake.", "Practise the next mistake?", "that was the last mistake")
	a.wantNo(screen, "Type continue")
}

func TestTwoPeopleTakeTurns(t *testing.T) {
	a := newArcade(t, builtin.Games()...)
	a.want(a.menu("fourinarow", "second", "versus Bo", "4", "5", "4", "5", "4", "5", "4", "leaderboard matches"),
		"Bo (Red) to move:", "ada (Yellow) to move:", "Bo wins!", "Wins so far: ada 0, Bo 1", "Points: 0", "1  Bo", "2  ada")
}

func TestCardsLettersAndLetteredCells(t *testing.T) {
	a := newArcade(t, builtin.Games()...)
	a.want(a.menu("freecell", "deal=617", "classic", "5a", "look a", "quiet", "undo"),
		"column 5  5s 6d 6s 8s 7c Jc\n", "cell a    Jc\n", "> look a\ncell a: jack of clubs", "Move taken back.", "cell a: empty")
	a.want(a.menu("words", "classic", "help", "quiet", "fuzzy"), "  A S D F G H J K L\n", "A word alone means guess WORD.", "> fuzzy", "untried Q W E R T I O P")
	a.want(a.menu("reversi", "easy", "near d4"), "You play Black.", "below right, e5:")
}

func TestAReplayRemarksOnASoundMove(t *testing.T) {
	a := newArcade(t, builtin.Games()...)
	l := a.lobby()
	r, err := l.StartSeed(l.Games.ByID("words"), nil, 1)
	a.must(err)
	a.open(l, lobby.Opening{Round: r}, "train", "peony")
	playback, err := round.NewPlayback(r.Tape())
	a.must(err)
	a.want(a.open(l, lobby.Opening{Playback: playback}), "guess train  TRAIN left 76 of 1956 words.")
}

func TestAnEarlierDailyShowsInTheCalendar(t *testing.T) {
	a := newArcade(t)
	a.want(a.menu("daily 2020-02-29 pit", "1 1", "1 2", "1 3", "calendar 2020-02", "leaderboard pit daily 2020-02-29", "calendar soon"),
		"counts for no streak", "You earn 30 points", "Streak: 0 (best: 0)", "2020-02-29  Pit  won, 0.00s, late", "Nobody has a place", "Sorry: expected a month")
}
