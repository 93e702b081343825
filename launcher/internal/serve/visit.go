package serve

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/storage"
)

var (
	errBanned = games.Errorf("the owner of this arcade has shut you out")
	errBroken = games.Errorf("something went wrong in the arcade, and its owner's log has the details")
)

// visit lets the visitor in if it can, says why the visit ended if that was not their doing, and logs it.
func (s *Server) visit(session *session) {
	began := time.Now()
	v := &Visit{Host: session.host()}
	v.Printer = i18n.New(i18n.First(append([]string{session.env["ARCADE_LANG"]}, session.env.Languages()...)))
	status, err := s.attend(session, v)
	var ending string
	if err != nil {
		status = max(status, 1)
	}
	if cause := cmp.Or(err, context.Cause(session.ctx)); cause != nil {
		ending = i18n.Printer{}.Error(cause)
	}
	// Only the arcade's own words are for visitors: another error may name a file of the server's.
	if _, worded := errors.AsType[*games.Error](err); worded {
		v.say("arcade: " + v.Printer.Error(err) + "\n")
	} else if err != nil && !errors.Is(err, errLeft) {
		v.say("arcade: " + v.Printer.Error(errBroken) + "\n")
	}
	s.Log.Info("visit", "player", v.Host.Player, "key", session.key, "address", session.RemoteAddr().String(),
		"command", fmt.Sprintf("%.16s", append(v.Args, "")[0]), "terminal", session.window != nil,
		"seconds", int(time.Since(began).Seconds()), "status", status, "ended", ending)
	session.exit(status)
}

func (v *Visit) say(text string) { fmt.Fprint(v.Host.Env.Charset().Writer(v.Host.Err), text) }

// attend returns the exit status, and what refused the visit or cut it short.
func (s *Server) attend(session *session, v *Visit) (status int, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			s.Log.Error("panic", "player", v.Host.Player, "fault", fault, "stack", string(debug.Stack()))
			err = errBroken
		}
	}()
	total, own := s.visits.add(session.key, 1)
	defer s.visits.add(session.key, -1)
	switch {
	case session.crowded:
		return 1, games.Errorf("the limit is %d connections from one address", s.Limits.PerAddress)
	case own > s.Limits.PerKey:
		return 1, games.Errorf("the limit is %d connections with one key: close another first", s.Limits.PerKey)
	case total > s.Limits.Players:
		return 1, games.Errorf("the arcade is full, with %d players: try again later", s.Limits.Players)
	case len(session.command) > maxCommand:
		return 2, games.Errorf("the command is longer than the limit of %d bytes", maxCommand)
	}
	v.Args = session.words()
	account, err := s.identify(session, v)
	if err != nil {
		return 1, err
	}
	v.Host.Player, v.Host.House = account.Name, s.House
	if account.Banned {
		return 1, errBanned
	}
	v.Host.Zone = s.zoneOf(v)
	s.playing.Store(session, account.Name)
	defer s.playing.Delete(session)
	status = s.Run(session.ctx, v)
	if cause := context.Cause(session.ctx); !errors.Is(cause, errLeft) {
		return status, cause
	}
	return status, nil
}

// identify returns the account of the proved key. A new key takes the login name, or is asked for another.
func (s *Server) identify(session *session, v *Visit) (storage.Account, error) {
	const tries = 10
	account, err := s.DB.AccountOf(session.key)
	if !errors.Is(err, storage.ErrNoAccount) {
		return account, err
	}
	err = enroll(s.DB, session.User(), session.key)
	for range tries {
		if _, refused := errors.AsType[*games.Error](err); !refused {
			break
		}
		if len(v.Args) > 0 && session.window == nil { // a script, which cannot answer
			return account, games.Errorf("%v: connect as another, as in ssh NAME@HOST", err)
		}
		v.say(v.Printer.Sprintf("Sorry: %v", err) + "\n" + v.Printer.Word("Your name in this arcade:") + " ")
		answer := bufio.NewScanner(byteWise{v.Host.In})
		if !answer.Scan() {
			return account, errLeft
		}
		err = enroll(s.DB, v.Host.Env.Charset().Decode(answer.Text()), session.key)
	}
	if err != nil {
		return account, err
	}
	return s.DB.AccountOf(session.key)
}

// zoneOf returns the time zone that the visitor has last sent, since few clients send one each time.
func (s *Server) zoneOf(v *Visit) *time.Location {
	const memo = "time zone"
	name, _ := s.DB.Memo(v.Host.Player, memo) // the arcade's own zone will do
	if sent := v.Host.Env["TZ"]; sent != "" && sent != name {
		if _, err := time.LoadLocation(sent); err == nil {
			name = sent
			_ = s.DB.SetMemo(v.Host.Player, memo, name) // it holds for this visit anyway
		}
	}
	if zone, err := time.LoadLocation(name); err == nil && name != "" {
		return zone
	}
	return s.House.Zone
}
