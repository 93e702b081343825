// Package plain is the line front end, for pipes, dumb terminals and screen readers.
package plain

import (
	"context"
	"errors"
	"os"
	"strings"
	"syscall"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/together"
)

// The ways out of a question, other than an answer.
var (
	errLeave = errors.New("the player leaves")
	errBack  = errors.New("the player goes back")
)

// A session is one run of the dialogue.
type session struct {
	*lobby.Lobby
	ctx context.Context
	in  *input
	out *output
	p   i18n.Printer // knows the translations of the game in play

	pending []string       // words typed ahead of their question
	typed   string         // the last line, as it came
	playing *referee.Table // whose clock a suspend stops
	ended   *round.Round   // the last round played, if it ran to its end
	quiet   bool           // boards are printed only on request
	warned  string         // the database's trouble, as last told

	guide *together.Guide // nil on one's own machine
	vigil vigil
}

// Run holds the dialogue on the streams of the lobby's host, until the player leaves or the input ends.
func Run(ctx context.Context, l *lobby.Lobby, opening lobby.Opening) error {
	// With SIGPIPE caught, a closed pipe fails the write and the round is left in order.
	ctx, stop := l.Host.Until(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()
	s := &session{Lobby: l, ctx: ctx, in: newInput(l.Host), out: &output{ctx: ctx, host: l.Host}, p: l.Printer, guide: together.New(l)}
	defer s.in.close()
	s.quiet = l.Settings.IsOn("quiet")
	for _, fault := range l.Settings.Faults {
		s.say("A setting is ignored: %v", fault)
	}
	err := s.open(opening)
	if writeErr := s.out.flush(); writeErr != nil && !errors.Is(writeErr, syscall.EPIPE) && ctx.Err() == nil {
		return writeErr
	}
	if errors.Is(err, errLeave) || errors.Is(err, errBack) || ctx.Err() != nil {
		return nil
	}
	return err
}

func (s *session) open(opening lobby.Opening) error {
	switch {
	case opening.Playback != nil:
		return s.replay(opening.Playback)
	case opening.Round != nil:
		return s.play(opening.Round)
	case opening.File != nil:
		return s.playFile(opening.File, opening.Number)
	case opening.Mistakes != nil:
		return s.practise(opening.Mistakes)
	case opening.Game != nil:
		if opening.Notice != nil {
			s.complain(opening.Notice)
		}
		return s.playGame(opening.Game)
	}
	return s.menu()
}

// say prints a line in the player's language.
func (s *session) say(format string, args ...any) { s.out.line(s.p.Sprintf(format, args...)) }

// tell prints a text, unless it is empty.
func (s *session) tell(text games.Text) {
	if text.Format != "" {
		s.out.line(s.p.Text(text))
	}
}

// complain answers a bad line. What was typed ahead would now meet the wrong
// question, so it is dropped.
func (s *session) complain(err error) {
	s.pending = nil
	s.say("Sorry: %v", err)
}

// ends reports whether an error ends the whole dialogue.
func (s *session) ends(err error) bool {
	return errors.Is(err, errLeave) || errors.Is(err, errEndless) || errors.Is(err, round.ErrTaken) || s.ctx.Err() != nil
}

// warn tells of each change in whether rounds are being saved.
func (s *session) warn() {
	trouble := ""
	if err := s.Trouble(); err != nil {
		trouble = s.p.Sprintf("Nothing is being saved: %v", err)
	}
	switch trouble {
	case s.warned:
	case "":
		s.say("Saving works again.")
	default:
		s.out.line(trouble)
	}
	s.warned = trouble
}

func (s *session) list(items []string) string { return strings.Join(items, s.p.Word(", ")) }
