package plain

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/round"
)

func (s *session) menuHelp() {
	s.say("Type a game's number or name, or one of these:")
	s.out.table([][]string{
		{"continue", s.p.Word("go on with the newest unfinished round")},
		{"daily", s.p.Word("play one of today's puzzles")},
		{"daily YYYY-MM-DD", s.p.Word("play an earlier day's")},
		{"calendar", s.p.Word("list this month's dailies, or those of YYYY-MM")},
		{"leaderboard", s.p.Word("rank players; add a game, level or daily, measure or period")},
		{"share", s.p.Word("print your latest result, to paste")},
		{"scores", s.p.Word("list your latest rounds and your records")},
		{"quiet", s.p.Word("turn the reprinting of the board off or on")},
		{"menu", s.p.Word("show the menu again")},
		{"clear", s.p.Word("clear the screen")},
		{"q", s.p.Word("leave")},
	})
}

func (u *setup) help() {
	u.out.paragraphs(u.p.Word(u.game.Rules))
	u.showChoices()
	var rows [][]string
	for _, option := range u.game.Options {
		usage := option.Name + "=" + u.allowed(option)
		switch {
		case option.Prompt != "":
			usage = u.allowed(option)
		case option.IsSwitch():
			usage = option.Name
		}
		rows = append(rows, []string{usage, u.p.Word(option.Help)})
	}
	if len(rows) > 0 {
		u.say("Options (type a named one before the level):")
		u.out.table(rows)
	}
	u.say("Type daily for today's puzzle, back for the menu, or q to leave.")
}

func (t *table) help() {
	t.out.paragraphs(t.p.Word(t.Round.Game.Rules))
	t.say("Moves:")
	t.out.table(t.moves())
	if count := round.NumberCount(t.Round.Game.Info); count > 0 {
		example := strings.TrimSpace(strings.Repeat("1 ", count))
		t.say("Numbers alone, as in %s, mean %s.", example, round.Typed(t.Round.Game.Info, example))
	}
	if move, drafts := round.Drafted(t.Round.Game.Info, t.p.Word("WORD")); drafts {
		t.say("A word alone means %s.", move)
	}
	t.say("Commands:")
	t.out.table(t.commandHelp())
	for _, cost := range t.Costs() {
		t.tell(cost)
	}
}

// moves lists what can be typed, with each move's help.
func (t *table) moves() (rows [][]string) {
	for _, control := range t.Round.Game.Controls {
		usage := t.usage(control)
		if usage != "" && !round.IsDrag(control) && control.Draft == 0 && !slices.ContainsFunc(rows, func(row []string) bool { return row[0] == usage }) {
			rows = append(rows, []string{usage, t.p.Word(control.Help)})
		}
	}
	return rows
}

func (t *table) usage(control games.Control) string {
	keys := ""
	for key := range strings.FieldsSeq(control.Keys) {
		if chars := []rune(key); len(chars) == 1 || len(chars) == 3 && chars[1] == '-' {
			keys += "|" + strings.ToLower(key)
		}
	}
	row, col := t.p.Word("ROW"), t.p.Word("COL")
	return strings.NewReplacer("{row}", row, "{col}", col, "{from}", row+" "+col, "{key}", strings.TrimPrefix(keys, "|"),
		"{draft}", t.p.Word("WORD")).Replace(control.Move)
}

func (t *table) commandHelp() [][]string {
	row, col := t.p.Word("ROW"), t.p.Word("COL")
	cell := row + " " + col
	var rows [][]string
	if t.RealTime() {
		rows = append(rows, []string{games.TickMove, t.p.Word("let one step pass, as an empty line does")})
	}
	if t.Can(referee.Hint) {
		rows = append(rows, []string{"hint", t.p.Word("suggest a move and say why")})
	}
	if t.Can(referee.Check) {
		rows = append(rows, []string{"check", t.p.Word("point out the mistakes so far")})
	}
	if t.Can(referee.Odds) {
		rows = append(rows, []string{"odds", t.p.Word("print the board with its chances")})
	}
	if t.Can(referee.Resign) {
		rows = append(rows, []string{"resign", t.p.Word("give the match to the other player")})
	} else {
		rows = append(rows,
			[]string{"undo, redo", t.p.Word("take a move back, or make it again")},
			[]string{"retry, new", t.p.Word("start this puzzle over, or start another")})
	}
	rows = append(rows, []string{"board", t.p.Word("print the board")})
	if t.piles != nil {
		rows = append(rows, []string{"look " + t.p.Word("PILE"), t.p.Word("read out a pile")})
	} else {
		rows = append(rows, [][]string{
			{"board " + cell + ", board all", t.p.Word("print another part of a large board, or all of it")},
			{"look " + cell, t.p.Word("say what is in a cell")},
			{"near " + cell, t.p.Word("say what is in a cell and around it")},
			{"row " + row + ", column " + col, t.p.Word("read out a row or a column")},
		}...)
	}
	return append(rows, [][]string{
		{"quiet", t.p.Word("turn the reprinting of the board off or on")},
		{"clear", t.p.Word("clear the screen")},
		{"menu, quit", t.p.Word("go back, or leave; the round is kept")},
	}...)
}
