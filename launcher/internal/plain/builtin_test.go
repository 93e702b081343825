package plain

import (
	"io"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/lobby"
)

func TestTheOriginalsKeystrokes(t *testing.T) {
	a := newArcade(t, builtin.Games()...)
	a.lang = "zh"
	a.want(a.menu("1", "3 3", "8", "2 2"), "积分：0", "2  * * *", "2  F 8 F", "2  雷 地 雷", "积分：10")
}

// Each game is played by typing what its hints suggest. A puzzle must be won
// that way, and a game for a score or with seats must get going.
func TestEveryGameCanBePlayedByItsHints(t *testing.T) {
	for _, game := range builtin.Games() {
		info := game.Info()
		t.Run(info.ID, func(t *testing.T) {
			a := newArcade(t, game)
			l := a.lobby()
			options := info.Levels[0].Options
			if !info.Scored {
				options = info.Daily // which never needs a guess
			}
			r, err := l.StartSeed(l.Games[0], options, 1)
			a.must(err)
			enough := map[bool]int{false: 10, true: 2}[r.Seat() != 0] // a hint against the computer is a long search
			endless := info.Scored || r.Seat() != 0
			var screen strings.Builder
			typed, read := 0, 0
			queue := []string{"help", "quiet", "near 2 2", "row 1", "column 1", "board"}
			if info.Kind == games.CardGames {
				queue = []string{"help", "quiet", "look 1", "column 1", "board"}
			}
			a.must(run(t.Context(), l, lobby.Opening{Round: r}, &typist{screen: &screen, next: func() (line string, ok bool) {
				if _, after, found := strings.Cut(screen.String()[read:], "Suggested: "); found {
					moves, _, _ := strings.Cut(after, "\n")
					queue = strings.Split(moves, ", ")
				} else if len(queue) == 0 && r.Status().Tick > 0 {
					queue = []string{"", "hint"}
				} else if len(queue) == 0 {
					queue = []string{"hint"}
				}
				line, queue, read, typed = queue[0], queue[1:], screen.Len(), typed+1
				if !r.CanHint() && line == "hint" {
					line = info.Controls[0].Move
				}
				return line, typed < 2000 && (!endless || r.Record.Moves < enough)
			}}, &screen))
			if a.wantNo(screen.String(), "Sorry", "%!"); r.Status().Phase != games.Won && (!endless || r.Record.Moves < enough) {
				t.Errorf("it got no further than:\n%s", screen.String()[max(0, screen.Len()-2000):])
			}
		})
	}
}

// BenchmarkMove times a flag, from reading its line to printing the board, with its save.
func BenchmarkMove(b *testing.B) {
	for _, test := range []struct{ name, setup string }{
		{"expert", "1 expert"}, {"1000x1000", "1 1000 1000 200000"}, {"1000x1000-quiet", "quiet 1 1000 1000 200000"},
	} {
		b.Run(test.name, func(b *testing.B) {
			a := newArcade(b, builtin.Games()...)
			moves := readerFunc(func(buffer []byte) (int, error) {
				if !b.Loop() {
					return 0, io.EOF
				}
				return copy(buffer, "flag 1 1\n"), nil
			})
			a.must(run(b.Context(), a.lobby(), lobby.Opening{}, io.MultiReader(strings.NewReader(test.setup+"\n9 9\n"), moves), io.Discard))
		})
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(buffer []byte) (int, error) { return f(buffer) }
