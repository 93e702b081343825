//go:build unix

package plugins

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

// loop runs a benchmark's steps, each after prepare, and also reports the fastest,
// which a busy machine disturbs least.
func loop(b *testing.B, prepare, step func()) {
	best := time.Hour
	for b.Loop() {
		b.StopTimer()
		prepare()
		b.StartTimer()
		began := time.Now()
		step()
		best = min(best, time.Since(began))
	}
	b.ReportMetric(best.Seconds()*1000, "best-ms")
}

func nothing() {}

// BenchmarkShelf is what 50 plug-ins add to every start.
func BenchmarkShelf(b *testing.B) {
	dir, own := b.TempDir(), builtins(b)
	s := openShelf(b, dir, own)
	line := try(b, s, fromTemplate(b, s, Go)).line
	var list strings.Builder
	for i := range 50 {
		list.WriteString(strings.ReplaceAll(line, "pebbles", fmt.Sprint("pebbles", i)) + "\n")
	}
	must(b, os.WriteFile(filepath.Join(dir, "plugins.txt"), []byte(list.String()), 0o600))
	loop(b, nothing, func() {
		if got := len(Open(&host.Host{DataDir: dir}, own).Games); got != len(own)+50 {
			b.Fatal(got, "games")
		}
	})
}

// look draws a position, and asks for every tile.
func look(b *testing.B, p *round.Position) {
	canvas := games.Canvas{Cursor: &games.Cell{}}
	must(b, p.Draw(&canvas, func() {
		for i := range canvas.Grid.Rows * canvas.Grid.Cols {
			canvas.Grid.Tile(games.Cell{Row: i / canvas.Grid.Cols, Col: i % canvas.Grid.Cols})
		}
	}))
}

func dealt(b *testing.B, game *registry.Game, options games.Options, first ...games.Move) *round.Position {
	p, err := round.Load(game, options, first)
	must(b, err)
	for p.Status().Phase == games.Dealing {
		deal, err := p.NextDeal(b.Context(), 1)
		must(b, err)
		must(b, p.Apply(games.Move{Text: deal, By: games.ByChance}))
	}
	return p
}

// BenchmarkOpen goes from no process to the picture of a dealt round.
func BenchmarkOpen(b *testing.B) {
	for _, language := range []string{Go, Python} {
		b.Run(language, func(b *testing.B) {
			s := openShelf(b, "", nil)
			p := try(b, s, fromTemplate(b, s, language))
			loop(b, s.Close, func() {
				game, err := load(s.ownersClient(p.Path), p.description)
				must(b, err)
				look(b, dealt(b, game, nil))
			})
		})
	}
}

// BenchmarkMove is a move with its picture.
func BenchmarkMove(b *testing.B) {
	for _, board := range []struct {
		name, language string
		rows, cols     int
	}{{"go-54-tiles", Go, 6, 9}, {"python-54-tiles", Python, 6, 9}, {"python-480-tiles", Python, 16, 30}} {
		b.Run(board.name, func(b *testing.B) {
			s := openShelf(b, "", nil)
			path := fromTemplate(b, s, board.language)
			if board.language == Python {
				source, err := os.ReadFile(path)
				must(b, err)
				resized := strings.Replace(string(source), "COLS = 6, 9", fmt.Sprintf("COLS = %d, %d", board.rows, board.cols), 1)
				must(b, os.WriteFile(path, []byte(resized), 0o700))
			}
			takePebbles(b, try(b, s, path).Game)
		})
	}
	sweepers := map[string]*registry.Game{"compiled-in-480-tiles": builtins(b)[0], "go-480-tiles": sweeper(b)}
	for name, game := range sweepers {
		b.Run(name, func(b *testing.B) {
			p, flag := expertBoard(b, game)
			loop(b, nothing, func() {
				must(b, p.Apply(flag))
				look(b, p)
			})
		})
	}
}

// takePebbles plays the first moves of a round again and again, while the board is nearly full.
func takePebbles(b *testing.B, game *registry.Game) {
	var moves []games.Move
	for p := dealt(b, game, nil); len(moves) < 4; {
		hint, err := p.Hint(b.Context())
		must(b, err)
		moves = append(moves, games.Move{Text: hint.Moves[0]})
		must(b, p.Apply(moves[len(moves)-1]))
	}
	var p *round.Position
	played := len(moves)
	redeal := func() {
		if played == len(moves) {
			p, played = dealt(b, game, nil), 0
		}
	}
	loop(b, redeal, func() {
		must(b, p.Apply(moves[played]))
		played++
		look(b, p)
	})
}

func sweeper(b *testing.B) *registry.Game {
	return try(b, openShelf(b, "", nil), asPlugin(b, "minesweeper")).Game
}

// expertBoard returns an opened board, and a move that can be played on it for ever.
func expertBoard(b *testing.B, game *registry.Game) (*round.Position, games.Move) {
	p := dealt(b, game, games.Options{"rows": "16", "cols": "30", "mines": "99"}, games.Move{Text: "open 1 1"})
	return p, games.Move{Text: "flag 16 30"}
}

// BenchmarkResume loads a journal of 10,000 moves into a process that is running.
func BenchmarkResume(b *testing.B) {
	game := sweeper(b)
	p, flag := expertBoard(b, game)
	journal := p.Puzzle()
	for len(journal) < 10_000 {
		journal = append(journal, flag)
	}
	loop(b, nothing, func() {
		_, err := round.Load(game, p.Options, journal)
		must(b, err)
	})
}
