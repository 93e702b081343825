package plain

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// replay prints a round's moves and where they lead. It asks nothing.
func (s *session) replay(playback *round.Playback) error {
	tape := playback.Tape
	s.p = s.Printer.For(tape.Game.Info)
	s.say("Replay of %s", s.roundName(storage.Round{Game: tape.Game.ID, Options: playback.Options, Title: tape.Title}))
	if tape.Author != "" {
		s.say("Played by %s", tape.Author)
	}
	var v view
	for i, move := range tape.Moves {
		if s.ctx.Err() != nil || s.out.err != nil {
			return errLeave
		}
		if move.By == games.ByChance || move.Text == games.TickMove {
			continue
		}
		line := text.PadLeft(text.Duration(move.At), len("99.99s")) + "  " + move.Text
		if move.By == games.ByPlayer {
			v.follow(move.Text)
			verdict, err := s.judge(playback, i)
			if err != nil {
				return tape.Game.OwnError(err)
			}
			line += "  " + verdict
		}
		s.out.line(line)
	}
	if err := playback.Seek(len(tape.Moves)); err != nil {
		return err
	}
	return tape.Game.OwnError(s.showEnd(playback.Position, v, playback.Length()))
}

// judge words the risk that a move of the tape took, if any.
func (s *session) judge(playback *round.Playback, index int) (string, error) {
	if !playback.Finished || !playback.CanReview() {
		return "", nil
	}
	if err := playback.Seek(index); err != nil {
		return "", err
	}
	review, err := playback.Review(s.ctx, playback.Tape.Moves[index].Text)
	switch {
	case round.Fatal(err) || s.ctx.Err() != nil:
		return "", err
	case err != nil:
		return s.p.Sprintf("No review: %v", err), nil
	case review.Verdict == games.Guess:
		return s.p.Sprintf("[a guess] %v", review.Reason), nil
	case review.Verdict == games.Blunder:
		return s.p.Sprintf("[a needless risk] %v", review.Reason), nil
	}
	return "", nil
}
