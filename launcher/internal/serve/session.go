package serve

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/arcade/arcade/launcher/internal/host"
)

// variables are those that a visitor may set.
var variables = []string{
	"LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "TZ",
	"COLORTERM", "COLORFGBG", "NO_COLOR", "ARCADE_LANG", "ARCADE_THEME",
}

var errLeft = errors.New("the visitor broke off, or the connection is gone")

// A session is the SSH channel of one visit (RFC 4254, section 6).
type session struct {
	connection
	channel ssh.Channel
	writing sync.Mutex // the channel takes one writer, and whoever reads a line echoes it
	limits  Limits

	ctx context.Context
	end context.CancelCauseFunc // the visitor is told the cause

	env     host.Env
	command string
	window  *window // nil without a terminal
	input   *input
}

func newSession(ctx context.Context, c connection, channel ssh.Channel, limits Limits) *session {
	s := &session{connection: c, channel: channel, limits: limits, env: host.Env{}}
	s.ctx, s.end = context.WithCancelCause(ctx)
	s.input = &input{session: s, chunks: make(chan []byte, 16), allowance: allowance{rate: limits.InputRate, burst: limits.InputBurst}}
	return s
}

// await takes the client's requests up to the one that starts the visit, if there is one.
func (s *session) await(requests <-chan *ssh.Request) bool {
	for request := range requests {
		granted := s.prepare(request)
		_ = request.Reply(granted, nil) // a client that is gone ends the loop
		if granted && (request.Type == "shell" || request.Type == "exec") {
			go s.follow(requests)
			go s.input.receive()
			return true
		}
	}
	return false
}

// prepare grants what is on this list. Subsystems, agents and X11 are not.
func (s *session) prepare(request *ssh.Request) bool {
	switch request.Type {
	case "env":
		var variable struct{ Name, Value string }
		if ssh.Unmarshal(request.Payload, &variable) != nil || !slices.Contains(variables, variable.Name) || len(variable.Value) > maxVariable {
			return false
		}
		s.env[variable.Name] = variable.Value
	case "pty-req":
		var pty struct {
			Term                                   string
			Width, Height, PixelWidth, PixelHeight uint32
			Modes                                  string
		}
		if ssh.Unmarshal(request.Payload, &pty) != nil || len(pty.Term) > maxVariable {
			return false
		}
		s.env["TERM"], s.window = pty.Term, &window{session: s, resized: make(chan struct{}, 1)}
		s.window.setSize(pty.Width, pty.Height)
	case "window-change":
		return s.resize(request)
	case "exec":
		var exec struct{ Command string }
		if ssh.Unmarshal(request.Payload, &exec) != nil {
			return false
		}
		s.command = exec.Command
	default:
		return request.Type == "shell"
	}
	return true
}

// follow takes the requests during the visit. Their end is the client's.
func (s *session) follow(requests <-chan *ssh.Request) {
	const resizeCost = 64 // in bytes of input: each is answered with a whole picture
	for request := range requests {
		s.input.charge(resizeCost)
		_ = request.Reply(request.Type == "window-change" && s.resize(request), nil)
	}
	s.end(errLeft)
}

func (s *session) resize(request *ssh.Request) bool {
	var size struct{ Width, Height, PixelWidth, PixelHeight uint32 }
	if s.window == nil || ssh.Unmarshal(request.Payload, &size) != nil {
		return false
	}
	s.window.setSize(size.Width, size.Height)
	select {
	case s.window.resized <- struct{}{}:
	default:
	}
	return true
}

// words splits the command at spaces, except within quotes. Nothing is expanded.
func (s *session) words() []string {
	words := regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`).FindAllString(s.command, -1)
	for i, word := range words {
		if len(word) > 1 && strings.Contains(`"'`, word[:1]) {
			words[i] = strings.TrimSuffix(word[1:], word[:1])
		}
	}
	return words
}

// host returns the visitor's surroundings, with no rights and nothing of the server's own.
func (s *session) host() *host.Host {
	if s.window == nil {
		return &host.Host{Env: s.env, In: s.input, Out: guarded{s, s.channel}, Err: guarded{s, s.channel.Stderr()}}
	}
	lines := &cooked{window: s.window, charset: s.env.Charset()}
	return &host.Host{Env: s.env, In: lines, Out: lines, Err: lines, Terminal: s.window}
}

func (s *session) exit(status int) {
	watchdog := time.AfterFunc(s.limits.Stall, s.hangUp)
	defer watchdog.Stop()
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.channel.CloseWrite() // a client that is gone needs no status
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{uint32(status)}))
}

func (s *session) close() {
	s.end(errLeft)
	watchdog := time.AfterFunc(s.limits.Stall, s.hangUp)
	defer watchdog.Stop()
	_ = s.channel.Close() // it may be closed already
}

// clamp returns a window's measure as it is used. Some clients state 0.
func clamp(stated uint32, usual, most int) int { return cmp.Or(int(min(stated, uint32(most))), usual) }
