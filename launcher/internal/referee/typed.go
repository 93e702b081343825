package referee

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
)

// The words that no game may have as a move, and those that came later. A later
// one is the launcher's only if the game refuses it.
var (
	reservedWords = []Command{Undo, Redo, Retry, New, Hint, Odds, Help, Quit}
	laterWords    = []Command{Check, Share, Resign, Back}
	shortWords    = map[string]Command{"q": Quit, "exit": Quit, "?": Help}
)

const menu Command = "menu" // another word for Back

// Type acts on a typed line, in English or the player's language. It returns the
// command that the line was, if any: Help, Share, Back and Quit are left to the caller.
func (t *Table) Type(line string) (Command, error) {
	line = round.Tidy(line)
	spelt := func(word Command) bool { return line == string(word) || line == t.lobby.Printer.Word(string(word)) }
	if i := slices.IndexFunc(reservedWords, spelt); i >= 0 {
		return reservedWords[i], t.Do(reservedWords[i])
	}
	err := t.playTyped(line)
	if err == nil || t.closed {
		return "", err
	}
	if i := slices.IndexFunc(laterWords, spelt); i >= 0 {
		return laterWords[i], t.Do(laterWords[i])
	}
	if spelt(menu) {
		return Back, nil
	}
	if command, known := shortWords[line]; known {
		return command, nil
	}
	return "", err
}

// playTyped plays a line as it stands or, failing that, a lone word as a draft.
func (t *Table) playTyped(line string) error {
	info := t.Round.Game.Info
	move := round.Typed(info, t.inEnglish(line))
	err := t.Play(move)
	verb := func(control games.Control) bool { return strings.HasPrefix(control.Move, line+" ") }
	drafted, drafts := round.Drafted(info, line)
	if err != nil && !t.closed && drafts && !strings.Contains(line, " ") {
		refusal := err
		move = drafted
		err = t.Play(move)
		if err != nil && !t.closed && slices.ContainsFunc(info.Controls, verb) {
			err = refusal // the word was meant as a verb
		}
	}
	if err == nil {
		t.LastMove = move
	}
	return err
}

// inEnglish lets a control's translated help stand for its move's first word.
func (t *Table) inEnglish(line string) string {
	first, _, _ := strings.Cut(line, " ")
	printer := t.lobby.Printer.For(t.Round.Game.Info)
	for _, control := range t.Round.Game.Controls {
		verb, _, _ := strings.Cut(control.Move, " ")
		if first != control.Help && first == printer.Word(control.Help) && verb != "" && !strings.Contains(verb, "{") {
			return verb + line[len(first):]
		}
	}
	return line
}
