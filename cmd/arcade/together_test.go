//go:build unix

package main

import (
	"strconv"
	"strings"
	"testing"
)

// pick takes the item of a together page, in line mode, that was last printed with this label.
func (s *session) pick(label string) *session {
	s.Helper()
	s.see(label)
	text := s.raw()
	end := strings.LastIndex(text, "  "+label)
	number := strings.TrimSpace(text[strings.LastIndex(text[:end], "\n"):end])
	if _, err := strconv.Atoi(number); err != nil {
		s.Fatalf("%q is no choice in:\n%s", label, tail(text))
	}
	return s.forget().send(number + "\n")
}

// forget drops what line mode has printed so far, so that only what follows is seen.
func (s *session) forget() *session {
	return locked(s, func() *session { s.output = nil; return s })
}

func (h *home) meet() *session {
	h.Helper()
	return h.pipe().see("Type together").forget().send("together\n").see("Choice")
}

func TestAWholeMatchBetweenTwoOpenSSHClients(t *testing.T) {
	t.Parallel()
	server := newHome(t).serve()
	adas, beas := server.visitor("ada", "-tt"), server.visitor("bea", "-tt")
	ada := adas.start().atMenu().see("nobody else is here")
	bea := beas.start().atMenu()
	ada.see("1 other here").send("@").see("bea is here").clickOn("bea").clickOn("Invite to Four in a Row").see("Waiting for bea")
	bea.see("ada invites you").send("@").see("you are invited").send(enter).see("Accept").send(enter).see("Your move")
	ada.see("Waiting for bea (").send(typed("7")).send("u").see("no taking back")

	bea.send(typed("1")).see("Waiting for ada")
	ada.see("Your move").send(typed("2"))
	bea.see("Your move").kill()
	ada.see("who is away")
	bea = beas.start().atMenu().see("your turn against ada").send("@").see("your turn").send(enter)
	eventually(t, "ada to hear of it", func() bool { return missing(ada.text(), "who is away") != "" })
	for range 2 {
		bea.see("Your move").send(typed("1")).see("Waiting for ada")
		ada.see("Your move").send(typed("2")).see("Waiting for bea")
	}
	bea.see("Your move").send(typed("1")).see("bea wins!", "rematch")
	ada.see("bea wins!").send("n").see("asked bea for a rematch")
	bea.see("ada invites you").send("n").see("Waiting for ada")
	ada.see("Your move").send("\x18").see("Resign this match?").send("y").see("bea wins!", "ada resigned")
	bea.see("bea wins!", "ada resigned")

	for who, want := range map[*home]string{adas: "lost lost", beas: "won won"} {
		var outcomes []string
		listed := who.scores()
		for _, round := range listed.Rounds {
			outcomes = append(outcomes, round.Outcome)
		}
		if got := strings.Join(outcomes, " "); got != want || listed.Total != 0 {
			t.Errorf("the history has %q for %d points, want %q for none", got, listed.Total, want)
		}
	}
}

func TestAnInvitationAndAMatchOutliveTheServer(t *testing.T) {
	t.Parallel()
	owner := newHome(t)
	server := owner.serve()
	adas, beas := server.visitor("ada"), server.visitor("bea")
	beas.run("games")
	adas.meet().pick("Invite someone...").see("can answer later").pick("bea").pick("Reversi").see("Waiting for bea")
	server.kill()

	server = owner.serve()
	adas, beas = adas.at(server), beas.at(server)
	beas.pipe().see("ada invites you").send("together\n").pick("Reversi with ada").pick("Accept").see("You play Black").
		send("f5\n").see("Waiting for ada").send("f6\n").see("it is not your turn")
	server.kill()

	server = owner.serve()
	adas.at(server).meet().see("your turn").pick("Reversi with bea").see("You play White").send("hint\n").see("no help").
		send("resign\n").see("bea wins!", "ada resigned")
	export := adas.at(server).run("export")
	expect(t, export, "l resign 2")
	elsewhere := newHome(t)
	elsewhere.feed(export, "import", "-")
	if got := elsewhere.scores("--player", "ada").Rounds; len(got) != 1 || got[0].Outcome != "lost" {
		t.Errorf("the resigned match was imported as %+v", got)
	}
}

func TestAFinishedMatchCannotBeTakenUpAlone(t *testing.T) {
	t.Parallel()
	server := newHome(t).serve()
	bea := server.visitor("bea").meet()
	server.visitor("ada").meet().pick("bea").pick("Invite to Reversi").see("Waiting for bea")
	bea.pick("Reversi with ada").pick("Accept").see("You play Black").send("f5\n").see("Waiting for ada").
		send("resign\n").see("ada wins!").forget().send("back\n").send("back\n").see("Type together").seeNo("undo or retry")
	for _, word := range []string{"undo\n", "retry\n"} {
		bea.forget().send(word).see("Sorry: a match has no help and no taking back")
	}
}

func TestADeclinedInvitationIsGoneForBoth(t *testing.T) {
	t.Parallel()
	server := newHome(t).serve()
	bea := server.visitor("bea").meet()
	ada := server.visitor("ada").meet().pick("bea").pick("Invite to Reversi").see("Waiting for bea", "Play the computer")
	bea.see("ada invites you to Reversi.").pick("Reversi with ada").pick("Decline").see("Invite someone").seeNo("Reversi with ada")
	ada.forget().send("back\nback\n").see("Type together").seeNo("your turn")
}

func TestARaceGivesAllTheSamePuzzleAndKeepsItFromThoseStillRunning(t *testing.T) {
	t.Parallel()
	server := newHome(t).serve()
	adas, beas := server.visitor("ada"), server.visitor("bea")
	ada := adas.meet().pick("Open a race...").pick("Minesweeper").pick("expert").pick("Start the race").see("needs another player")
	bea := beas.meet().see("join ada (1 of 8)").pick("Race: Minesweeper").see("Waiting for ada to start")
	ada.see("bea is ready").pick("Start the race").see("starts in")
	board := func(s *session, name string) string { // the other's counter may come only later
		_, rest, _ := strings.Cut(s.see("Race: ", name+": Mines 99", "Move:").raw(), "Type help for more.")
		_, rest, _ = strings.Cut(rest, "Mines")
		rest, _, _ = strings.Cut(rest, "Race:")
		return rest
	}
	if hers, theirs := board(ada, "ada"), board(bea, "bea"); hers != theirs || !strings.Contains(hers, " 0  ") {
		t.Fatalf("the boards differ, or are not opened:\n%s\n%s", hers, theirs)
	}
	bea.send("flag 1 1\nflag 16 30\n").see("Race: ada: Mines 99") // a move brings the standings up to date
	server.visitor("cy").meet().seeNo("join ada").pick("ada").pick("Watch").see("Mines")

	var everyCell strings.Builder
	for cell := range 16 * 30 {
		everyCell.WriteString("open " + cellAt(1+cell/30, 1+cell%30).String() + "\n")
	}
	ada.flood(everyCell.String())
	ada.see("You lost.")
	bea.see("ada: lost")
	id := strconv.Itoa(adas.scores().Rounds[0].ID)
	expect(t, beas.refused(1, "replay", id), "a race that you have yet to finish")
	bea.send("flag 1 1\nflag 16 30\nmenu\n").pick("Give up")
	expect(t, beas.refused(1, "replay", id), "a race that you have yet to finish")
}

func TestWatchingFollowsARoundButShowsNoDailyAndNothingPrivate(t *testing.T) {
	t.Parallel()
	server := newHome(t).serve()
	ada := server.visitor("ada").pipe().send("minesweeper beginner\n").see("Move:")
	bea := server.visitor("bea").meet().see("is playing Minesweeper").pick("ada").pick("Watch").see("Mines 10")
	ada.send("flag 1 1\n")
	bea.see("Mines 9")

	ada.send("menu\n")
	bea.see("ada is between rounds.").forget()
	ada.forget().send("sudoku daily\n").see("Move:")
	bea.see("a puzzle that you have yet to finish").seeNo("Sudoku (")

	ada.send("menu\ntogether\n").pick("Others may watch me").see("watch me off")
	bea.see("ada is playing in private")
}
