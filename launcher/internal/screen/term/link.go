package term

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/arcade/arcade/launcher/internal/charset"
	"github.com/arcade/arcade/launcher/internal/host"
)

// Input is read far ahead, so that a Ctrl-C is seen behind a flood of keys.
const (
	mostWaiting = 8192 // events
	flood       = 1024 // waiting events; more than anybody types ahead
)

// lookahead spares a server 128 KB for each visitor, who can hang up instead.
func lookahead(h *host.Host) int {
	if h.House != nil {
		return 64
	}
	return mostWaiting
}

// A link is the host's terminal as tcell sees it: one that is only written to.
// The input goes to a decoder instead.
type link struct {
	host    *host.Host
	charset charset.Charset
	events  chan Event

	line          host.Line
	stopped       chan struct{} // closed when the line is given back
	unsent        bytes.Buffer  // tcell writes in many pieces, and each would wake the terminal
	width, height int           // of the picture

	damaged  atomic.Bool // the window no longer shows the last picture
	releases atomic.Bool // the terminal says that it reports them
}

func (l *link) Start() error {
	line, err := l.host.Terminal.Raw()
	if err != nil {
		return err
	}
	l.line, l.stopped = line, make(chan struct{})
	suspends, stop := l.host.Suspends() // now, since a request must never find the terminal taken and nobody listening
	go func(stopped <-chan struct{}) {
		defer stop()
		l.listen(line, suspends, stopped)
	}(l.stopped)
	return nil
}

func (l *link) Read([]byte) (int, error) {
	<-l.stopped
	return 0, io.EOF
}

func (l *link) Write(p []byte) (int, error) { return l.unsent.Write(p) }

func (l *link) flush() {
	_, _ = l.unsent.WriteTo(l.charset.Writer(l.line)) // a terminal that is gone shows in reading
	l.unsent.Reset()
}

func (l *link) Drain() error {
	close(l.stopped)
	return nil
}

func (l *link) Stop() error {
	l.flush()
	return l.line.Close()
}

func (l *link) Close() error        { return nil }
func (l *link) NotifyResize(func()) {}

func (l *link) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: l.width, Height: l.height}, nil
}

// listen sends events until the line is given back.
func (l *link) listen(line host.Line, suspends <-chan os.Signal, stopped <-chan struct{}) {
	emit := func(event Event) {
		if flags, ok := event.(keyboardFlags); ok {
			l.releases.Store(flags&reportsMotions != 0)
			return
		}
		if key, ok := event.(Key); ok && key.Name == "ctrl-c" && len(l.events) > flood {
			l.discardWaiting()
		}
		select {
		case l.events <- event:
		case <-stopped:
		}
	}
	defer func() {
		if fault := recover(); fault != nil {
			emit(Fault(fmt.Sprintf("%v\n\n%s", fault, debug.Stack())))
		}
	}()
	input, chunks := decoder{charset: l.charset, emit: emit}, readChunks(line, stopped)
	for {
		var pause <-chan time.Time
		if patience := input.patience(); patience > 0 {
			pause = time.After(patience)
		}
		select {
		case chunk, ok := <-chunks:
			if !ok {
				emit(Gone{})
				return
			}
			for _, b := range chunk {
				input.feed(b)
			}
		case <-pause:
			if len(chunks) == 0 { // otherwise it was this process that paused
				input.giveUp()
			}
		case <-line.Resized():
			l.damaged.Store(true)
			emit(Resize{})
		case <-suspends:
			emit(namedKey("ctrl-z"))
		case <-stopped:
			return
		}
	}
}

// discardWaiting does what a terminal in its usual mode does on Ctrl-C.
func (l *link) discardWaiting() {
	for {
		select {
		case <-l.events:
		default:
			return
		}
	}
}

// readChunks reads on a goroutine of its own. It closes the channel if the line
// fails before it is given back.
func readChunks(line io.Reader, stopped <-chan struct{}) <-chan []byte {
	chunks := make(chan []byte, 1)
	go func() {
		for buffer := make([]byte, 512); ; {
			n, err := line.Read(buffer)
			select {
			case <-stopped:
				return
			default:
			}
			if err != nil {
				close(chunks)
				return
			}
			select {
			case chunks <- bytes.Clone(buffer[:n]):
			case <-stopped:
			}
		}
	}()
	return chunks
}
