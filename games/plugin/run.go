package plugin

import (
	"bufio"
	"context"
	"errors"
	"io"
	"time"

	"github.com/arcade/arcade/games"
)

// How long a plug-in may take to reply.
const (
	promptly = 5 * time.Second
	perMove  = time.Millisecond // on top of that
	thinking = time.Minute      // for a solver or a reader
)

// A run is one process of a plug-in. It takes one request at a time.
type run struct {
	streams io.ReadWriteCloser
	lines   *bufio.Scanner
	strict  bool

	slots []slot // the rounds that it holds; the first has the number 1
	uses  int
}

// greet starts a run, and returns its reply to "info".
func (c Client) greet(ctx context.Context) (*run, *description, error) {
	streams, err := c.Run()
	if err != nil {
		return nil, nil, err
	}
	r := &run{streams: streams, lines: bufio.NewScanner(streams), strict: c.Strict}
	r.lines.Buffer(make([]byte, 64<<10), longestReply+len("\r\n"))
	line, err := r.exchange(ctx, request{Ask: "info"})
	if err != nil {
		return nil, nil, err
	}
	d, err := c.parseDescription(line)
	if err != nil {
		return nil, nil, r.fail(err)
	}
	return r, d, nil
}

// start begins a round in a slot.
func (r *run) start(ctx context.Context, d *description, slot int, options games.Options) (reply started, err error) {
	err = r.ask(ctx, request{Ask: "start", Round: slot + 1, Options: options}, &reply, func() error {
		if reply.err() != nil {
			return nil
		}
		return d.checkStatus(reply.Status)
	})
	return reply, err
}

// fail ends the run, and adds its last words to the reason.
func (r *run) fail(reason error) error {
	if lastWords := r.streams.Close(); lastWords != nil {
		return games.Errorf("%v; it said: %v", reason, lastWords)
	}
	return reason
}

func patienceFor(q request) time.Duration {
	switch q.Ask {
	case "info", "start", "play", "draw", "measure", "summary", "recognize", "explain", "identify", "sequence":
		return promptly + time.Duration(len(q.Moves))*perMove
	case "analyze":
		return time.Hour // the player waits by choice, and can interrupt
	}
	return thinking
}

// exchange sends a request and returns the reply, which is good until the next.
// Any error ends the run: that is how its work is cancelled.
func (r *run) exchange(ctx context.Context, q request) ([]byte, error) {
	patience := patienceFor(q)
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	stop := context.AfterFunc(limited, func() { _ = r.streams.Close() })
	_, err := r.streams.Write(encode(q))
	if err == nil && !r.lines.Scan() {
		err = io.EOF
	}
	if cause := r.lines.Err(); cause != nil {
		err = cause
	}
	switch interrupted := !stop(); {
	case interrupted && ctx.Err() == nil:
		err = games.Errorf("it did not reply to %q within %d seconds", q.Ask, int(patience.Seconds()))
		if r.strict && q.Ask == "info" {
			err = games.Errorf("%v: read one line at a time, end each reply with a line break, and flush", err)
		}
	case interrupted:
		err = ctx.Err()
	case errors.Is(err, bufio.ErrTooLong):
		err = games.Errorf("its reply to %q is longer than %d MiB", q.Ask, longestReply>>20)
	case err != nil:
		err = games.Errorf("it ended before it replied to %q (%v)", q.Ask, err)
	default:
		return r.lines.Bytes(), nil
	}
	return nil, r.fail(err)
}

// ask sends a request and decodes the reply. Then check, if any, may find fault with it.
func (r *run) ask(ctx context.Context, q request, reply any, check func() error) error {
	line, err := r.exchange(ctx, q)
	if err != nil {
		return err
	}
	err = decoder{strict: r.strict, verbatim: q.File != nil || q.Record != nil || q.Ask == "sequence"}.decode(line, reply)
	if err == nil && check != nil {
		err = check()
	}
	if err != nil {
		return r.fail(badReply(q.Ask, err))
	}
	return nil
}
