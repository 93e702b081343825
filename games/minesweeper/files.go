package minesweeper

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
	"github.com/arcade/arcade/games/minesweeper/internal/formats"
)

// Generate prints a game ID of Simon Tatham's Mines.
func (game) Generate(ctx context.Context, options games.Options, rng *rand.Rand, _ int) (string, error) {
	s, rule, noGuess := sizeOf(options), options["first-click"], options.Bool("no-guess")
	if err := s.check(); err != nil {
		return "", err
	}
	first := s.middle()
	layout, err := s.chooseLayout(ctx, rng, first, rule, noGuess)
	if err != nil {
		return "", err
	}
	board := formats.Board{Rows: s.rows, Cols: s.cols, Layout: layout}
	if rule != firstAny || noGuess { // an ID's first click must be safe
		board.Start = &first
	}
	return formats.ID(board), nil
}

func (game) Recognize(file games.File) (games.Text, bool) {
	switch formats.Recognize(file) {
	case formats.Boards:
		return games.Textf("a Minesweeper board"), true
	case formats.Positions:
		return games.Textf("a Minesweeper position"), true
	case formats.Recording:
		return games.Textf("a Minesweeper replay"), true
	}
	return games.Text{}, false
}

func (game) Explains(file games.File) float64 { return formats.Explained(file) }

func (game) Read(file games.File) iter.Seq2[games.Record, error] {
	return reading.WarnOfStrays(readRecords(file))
}

func readRecords(file games.File) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) {
		for board, err := range formats.Read(file) {
			var record games.Record
			if err == nil {
				record, err = recordOf(board)
			}
			if !yield(record, err) {
				return
			}
		}
	}
}

func recordOf(board formats.Board) (games.Record, error) {
	s := size{board.Rows, board.Cols, board.Mines}
	record := games.Record{Options: s.options(), Title: board.Title, Comment: board.Comment, Warning: warningOf(board.Doubt)}
	record.Options["first-click"] = firstGiven
	record.Label = games.Textf("%dx%d, %d mines", s.rows, s.cols, s.mines)
	if s.mines == 1 {
		record.Label = games.Textf("%dx%d, 1 mine", s.rows, s.cols)
	}
	if board.View != nil {
		record.Moves = []games.Move{{Text: positionMove(board.View), By: games.ByChance}}
		return record, nil
	}
	record.Moves = []games.Move{{Text: dealMove(board.Layout, board.Start), By: games.ByChance}}
	if board.Replay == nil {
		return record, nil
	}
	m, err := replayOn(s, record.Moves[0].Text, *board.Replay)
	if err != nil {
		return games.Record{}, err
	}
	// Programs lay the mines after the first click, as we do. Keeping that order
	// spares the click from being reviewed as a guess.
	dealAt := 0
	if m.round.opened > 0 {
		record.Options["first-click"], dealAt = firstSafe, m.opening+1
	}
	record.Moves = slices.Insert(m.moves, dealAt, record.Moves[0])
	record.Author, record.Comment = board.Replay.Player, board.Replay.Program
	return record, nil
}

func warningOf(doubt formats.Doubt) games.Text {
	switch doubt {
	case formats.MayBePart:
		return games.Textf("A blank line parts this board from one as wide. If they are one board, delete that line.")
	case formats.MayBeWider:
		return games.Textf("The empty cells that end each row were left out. If they belong to the board, write 0 in them.")
	case formats.OtherSize:
		return games.Textf("This board is not of the size that the line above it states.")
	}
	return games.Text{}
}

// A position has no mines to deal, so its record is for analysis alone. The
// one move lists the view, with "/" (the character before "0") for hidden.
const positionVerb = "position "

func positionMove(view []int8) string {
	move := []byte(positionVerb)
	for _, number := range view {
		move = append(move, byte('0'+number))
	}
	return string(move)
}

func positionOf(record games.Record) (view []int8, ok bool) {
	if len(record.Moves) != 1 {
		return nil, false
	}
	cells, ok := strings.CutPrefix(record.Moves[0].Text, positionVerb)
	if !ok || len(cells) != sizeOf(record.Options).cells() || strings.Trim(cells, "/012345678") != "" {
		return nil, false
	}
	for _, char := range []byte(cells) {
		view = append(view, int8(char)-'0')
	}
	return view, true
}

func (game) Prepare(_ context.Context, record games.Record) (games.Options, games.Text, error) {
	if _, ok := positionOf(record); ok {
		return nil, games.Text{}, errPosition()
	}
	warning := record.Warning // a doubt about the board itself matters more
	if warning.Format == "" && len(record.Moves) > 0 {
		if _, start, err := sizeOf(record.Options).parseDeal(record.Moves[0].Text); err == nil && start == nil {
			warning = games.Textf("The file names no first click, so yours may hit a mine.")
		}
	}
	return record.Options, warning, nil
}

func errPosition() error {
	return games.Errorf("a position does not say where its mines are, so it cannot be played; arcade analyze minesweeper gives its odds")
}
