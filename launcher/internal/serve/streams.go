package serve

import (
	"bytes"
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/arcade/arcade/games"
)

var errStalled = errors.New("the client has stopped reading")

// A guarded writer hangs up on a client that has stopped reading.
type guarded struct {
	session *session
	stream  io.Writer
}

func (g guarded) Write(p []byte) (int, error) {
	watchdog := time.AfterFunc(g.session.limits.Stall, func() {
		g.session.end(errStalled)
		g.session.hangUp()
	})
	defer watchdog.Stop()
	g.session.writing.Lock()
	defer g.session.writing.Unlock()
	return g.stream.Write(p)
}

// An input is what the visitor sends. One goroutine reads the channel for the
// whole visit, so that whoever waits for input can stop waiting.
type input struct {
	session *session
	chunks  chan []byte // closed at the end of the input

	reading sync.Mutex
	unread  []byte

	spending  sync.Mutex
	allowance allowance
}

func (in *input) receive() {
	s := in.session
	defer close(in.chunks)
	idle := time.AfterFunc(s.limits.Idle, func() {
		s.end(games.Errorf("nothing was typed for %d minutes; your round is saved", int(s.limits.Idle.Minutes())))
	})
	for buffer := make([]byte, 512); s.ctx.Err() == nil; {
		n, err := s.channel.Read(buffer)
		if err != nil {
			break
		}
		idle.Reset(s.limits.Idle)
		in.charge(n)
		if s.window != nil && !s.window.raw.Load() && bytes.IndexByte(buffer[:n], ctrlC) >= 0 {
			s.end(errLeft) // as a terminal's interrupt would
		}
		select {
		case in.chunks <- bytes.Clone(buffer[:n]):
		case <-s.ctx.Done():
		}
	}
	context.AfterFunc(s.ctx, func() { idle.Stop() })
}

// charge slows a script down to the allowed rate. At a terminal, where Ctrl-C
// would then wait behind the flood, it ends the visit instead.
func (in *input) charge(bytes int) {
	s := in.session
	in.spending.Lock()
	ahead := in.allowance.spend(bytes, time.Now())
	in.spending.Unlock()
	if ahead <= 0 {
		return
	}
	if s.window != nil {
		s.end(games.Errorf("the input came faster than the limit of %d bytes a second; your round is saved", s.limits.InputRate))
	}
	select {
	case <-time.After(ahead):
	case <-s.ctx.Done():
	}
}

func (in *input) Read(p []byte) (int, error) { return in.readUntil(nil, p) }

// readUntil reports the end of the input once stop is closed.
func (in *input) readUntil(stop <-chan struct{}, p []byte) (int, error) {
	in.reading.Lock()
	defer in.reading.Unlock()
	if len(in.unread) == 0 {
		select {
		case in.unread = <-in.chunks:
		case <-stop:
		case <-in.session.ctx.Done():
		}
	}
	if len(in.unread) == 0 {
		return 0, io.EOF
	}
	n := copy(p, in.unread)
	in.unread = in.unread[n:]
	return n, nil
}

// A byteWise reader lets a scanner take one line and leave the next.
type byteWise struct{ io.Reader }

func (r byteWise) Read(p []byte) (int, error) { return r.Reader.Read(p[:min(1, len(p))]) }
