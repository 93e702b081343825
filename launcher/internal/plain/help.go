package plain

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
)

func (s *session) menuHelp() {
	s.say("Type a game's number or name, or one of these:")
	s.out.table([][]string{
		{"continue", s.p.Word("go on with the newest unfinished round")},
		{"daily", s.p.Word("play one of today's puzzles")},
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
	t.out.paragraphs(t.p.Word(t.r.Game.Rules))
	t.say("Moves:")
	t.out.table(t.moves())
	if count := round.NumberCount(t.r.Game.Info); count > 0 {
		example := strings.TrimSpace(strings.Repeat("1 ", count))
		t.say("Numbers alone, as in %s, mean %s.", example, round.Typed(t.r.Game.Info, example))
	}
	t.say("Commands:")
	t.out.table(t.commandHelp())
	if t.r.CanShowOdds() {
		t.say("A hint or the odds makes the round practice: no points and no record.")
	} else if t.r.CanHint() {
		t.say("A hint makes the round practice: no points and no record.")
	}
	if t.r.Game.Hidden {
		t.say("Undo and retry make the round practice, as they show what was hidden.")
	} else {
		t.say("Undo and retry are free.")
	}
}

// moves lists what can be typed, with each move's help.
func (t *table) moves() (rows [][]string) {
	for _, control := range t.r.Game.Controls {
		usage := t.usage(control)
		if usage != "" && !round.IsDrag(control) && !slices.ContainsFunc(rows, func(row []string) bool { return row[0] == usage }) {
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
	return strings.NewReplacer("{row}", row, "{col}", col, "{from}", row+" "+col, "{key}", strings.TrimPrefix(keys, "|")).Replace(control.Move)
}

func (t *table) commandHelp() [][]string {
	row, col := t.p.Word("ROW"), t.p.Word("COL")
	cell := row + " " + col
	var rows [][]string
	if t.r.Status().Tick > 0 {
		rows = append(rows, []string{games.TickMove, t.p.Word("let one step pass, as an empty line does")})
	}
	if t.r.CanHint() {
		rows = append(rows, []string{"hint", t.p.Word("suggest a move and say why")})
	}
	if t.r.CanShowOdds() {
		rows = append(rows, []string{"odds", t.p.Word("print the board with its chances")})
	}
	return append(rows, [][]string{
		{"undo, redo", t.p.Word("take a move back, or make it again")},
		{"retry, new", t.p.Word("start this puzzle over, or start another")},
		{"board", t.p.Word("print the board")},
		{"board " + cell + ", board all", t.p.Word("print another part of a large board, or all of it")},
		{"look " + cell, t.p.Word("say what is in a cell")},
		{"near " + cell, t.p.Word("say what is in a cell and around it")},
		{"row " + row + ", column " + col, t.p.Word("read out a row or a column")},
		{"quiet", t.p.Word("turn the reprinting of the board off or on")},
		{"clear", t.p.Word("clear the screen")},
		{"menu, quit", t.p.Word("go back, or leave; the round is kept")},
	}...)
}
