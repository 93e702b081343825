package plain

import (
	"errors"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/report"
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
	s.tell(playback.Notice)
	var v view
	unreviewed := 0
	for i, move := range tape.Moves {
		if s.ctx.Err() != nil || s.out.err != nil {
			return errLeave
		}
		if move.By == games.ByChance || move.Text == games.TickMove || round.IsSeating(move) {
			continue
		}
		line := text.PadLeft(text.Duration(move.At), len("99.99s")) + "  " + move.Text
		if move.By == games.ByPlayer {
			v.follow(move.Text)
		}
		review, err := playback.ReviewEntry(s.ctx, i)
		switch {
		case round.Fatal(err) || s.ctx.Err() != nil:
			return tape.Game.OwnError(err)
		case errors.Is(err, round.ErrTooSlow):
			unreviewed++
		case err != nil:
			line += "  " + s.p.Sprintf("No review: %v", err)
		case review.Verdict == games.Guess:
			line += "  " + s.p.Sprintf("[a guess] %v", review.Reason)
		case review.Verdict == games.Blunder:
			line += "  " + s.p.Sprintf("[a needless risk] %v", review.Reason)
		case review.Reason.Format != "":
			line += "  " + s.p.Text(review.Reason)
		}
		s.out.line(line)
	}
	if unreviewed > 0 {
		s.say("Moves that would take too long to review: %d", unreviewed)
	}
	return tape.Game.OwnError(s.endReplay(playback, v))
}

func (s *session) endReplay(playback *round.Playback, v view) error {
	if err := playback.Seek(len(playback.Tape.Moves)); err != nil {
		return err
	}
	outcome := s.p.Sprintf("Result: %s.", report.Outcome(s.p, playback.Outcome()))
	if status := playback.Status(); playback.Seat() != 0 && status.Phase == games.Won {
		outcome = s.p.Sprintf("Result: %v wins.", playback.SeatName(status.Winner))
	}
	if err := s.showEnd(playback.Position, v, outcome, playback.Length()); err != nil {
		return err
	}
	review, err := playback.ReviewLoss(s.ctx)
	s.tellReview(playback.Position, review.Reason, err)
	return nil
}
