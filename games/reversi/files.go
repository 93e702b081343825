package reversi

import (
	"context"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/reversi/internal/board"
	"github.com/arcade/arcade/games/reversi/internal/engine"
)

// solver is the skill behind analyze --solve. Its budget is about a minute's work,
// which more empty squares than these would all but surely overrun.
var solver = engine.Skill{Depth: 24, Positions: 1.2e6, SolveFrom: 26, SolvePositions: 2e9}

// words splits the start of a line, which is all that can hold a position.
func words(line string) []string {
	const longest = 512
	return strings.FieldsFunc(line[:min(len(line), longest)], func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`,;"`, c) })
}

// isBoard reports whether a word is meant as the squares of an .obf line. A rule
// of dashes is not, nor is a Sudoku.
func isBoard(word string) bool {
	discs, empties := strings.Count(word, "x")+strings.Count(word, "o"), strings.Count(word, "-")+strings.Count(word, ".")
	return len(word) >= 16 && discs > 0 && 10*(discs+empties) >= 9*len(word)
}

// isTranscript reports whether a word is meant as moves: whether at least half
// of it is pairs of a letter and a digit.
func isTranscript(word string) bool {
	pairs := 0
	for i := 1; i < len(word); i++ {
		if word[i-1]-'a' < 26 && word[i]-'0' < 10 {
			pairs++
		}
	}
	return 4*pairs > len(word) && word[0] != '#'
}

func meantAsPosition(line string) bool {
	all := words(line)
	return len(all) > 0 && line[0] != ';' && (isBoard(all[0]) || isTranscript(all[0]))
}

// isPosition is stricter: a board must have both colours, which a rule of Xs has
// not, and a transcript must begin with a move that can open a game.
func isPosition(line string) bool {
	line = strings.ToLower(line)
	if !meantAsPosition(line) {
		return false
	}
	first := words(line)[0]
	square, ok := board.ParseSquare(first[:2])
	contested := strings.Contains(line, "x") && strings.Contains(line, "o")
	return isBoard(first) && len(first) > 56 && len(first) < 72 && contested || ok && board.Start().Moves().Has(square)
}

func (game) Explains(file games.File) float64 { return file.Share(isPosition) }

// Recognize is sure of a long position. A square or two could begin any sentence.
func (game) Recognize(file games.File) (games.Text, bool) {
	sure := false
	share := file.Share(func(line string) bool {
		own := isPosition(line)
		sure = sure || own && len(words(line)[0]) >= len("f5d6c3d3")
		return own
	})
	return games.Textf("a list of Reversi positions"), sure || share > 0.2
}

func (game) Read(file games.File) iter.Seq2[games.Record, error] {
	return duel.Read(file, meantAsPosition, parseLine)
}

// parseLine gives a finished transcript as moves to replay, and any other line as
// a position to play on from.
func parseLine(line string) ([]games.Move, error) {
	line, _, _ = strings.Cut(line, "#")
	r, all := newRound(duel.Setup{}), append(words(line), "")
	if isBoard(all[0]) {
		position := strings.ReplaceAll(all[0], ".", "-") + " " + all[1]
		return duel.Dealt("position " + position), r.setUp(position)
	}
	// Moves may stand apart. What follows the last of them, such as a result, is ignored.
	for !isTranscript(all[len(all)-1]) && len(all) > 1 {
		all = slices.Delete(all, len(all)-1, len(all))
	}
	transcript := strings.Join(all, "")
	moves, err := r.follow(transcript)
	if err != nil || r.position.Over() {
		return moves, err
	}
	return duel.Dealt("opening " + transcript), nil
}

func (game) Analyze(ctx context.Context, record games.Record, solve bool) (games.Analysis, error) {
	r := newRound(duel.Setup{Waiting: true})
	if err := duel.Replay(r, record); err != nil {
		return games.Analysis{}, err
	}
	if r.passed && len(r.played) == 0 { // a set-up position says who is to move, even if they cannot
		r.position, r.turn = r.position.Pass(), duel.Other(r.turn)
	}
	skill := skills[duel.Expert]
	if solve {
		skill = solver
	}
	choice, err := engine.Choose(ctx, r.position, skill, nil)
	if err != nil {
		return games.Analysis{}, err
	}
	var move any
	if choice.Move != engine.NoMove {
		move = choice.Move.String()
	} else if !r.position.Over() {
		move = "pass"
	}
	fields := []games.Field{
		{Key: "black", Value: r.discs(black).Len()},
		{Key: "white", Value: r.discs(white).Len()},
		{Key: "empties", Value: r.position.Empty().Len()},
		{Key: "turn", Value: discTile(r.turn, false).Words},
		{Key: "move", Value: move},
	}
	switch {
	case solve && choice.Exact:
		fields = append(fields, games.Field{Key: "score", Value: inDiscs(choice.Score)})
	case solve:
		fields = append(fields, games.Field{Key: "score"}, duel.Unsolved())
	}
	return games.Analysis{Fields: fields}, nil
}
