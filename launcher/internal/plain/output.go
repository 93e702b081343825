package plain

import (
	"context"
	"strings"
	"time"

	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/text"
)

const (
	pageWidth = 79       // of running text
	flushAt   = 64 << 10 // bytes

	// lastWords is how long a write may still take after a signal.
	lastWords = 200 * time.Millisecond
)

// An output gathers lines until the next question. Its first failure stays.
type output struct {
	ctx    context.Context
	host   *host.Host
	buffer []byte
	aside  bool // the buffer is being captured
	err    error
}

func (o *output) write(s string) {
	o.buffer = append(o.buffer, s...)
	if len(o.buffer) >= flushAt && !o.aside {
		_ = o.flush() // the failure stays for the next question to find
	}
}

// capture returns what a function prints, and keeps it from the player.
func (o *output) capture(say func()) string {
	start := len(o.buffer)
	o.aside = true
	defer func() { o.buffer, o.aside = o.buffer[:start], false }()
	say()
	return string(o.buffer[start:])
}

// line prints one line. Everything but the prompt passes through here, so
// nothing that a game, a file or a player wrote can command the terminal.
func (o *output) line(s string) {
	o.write(strings.TrimRight(text.Clean(s), " ") + "\n")
}

// lines prints a text unwrapped, so that it can be copied as it is.
func (o *output) lines(s string) {
	for line := range strings.SplitSeq(s, "\n") {
		o.line(line)
	}
}

// paragraphs prints running text, wrapped to the page.
func (o *output) paragraphs(s string) {
	width := pageWidth
	if columns := o.width(); columns > 0 {
		width = min(width, columns-1)
	}
	for _, line := range text.Wrap(s, width) {
		o.line(line)
	}
}

// table prints indented rows with their columns lined up.
func (o *output) table(rows [][]string) { o.indented(report.Align(rows)) }

func (o *output) indented(lines []string) {
	for _, line := range lines {
		o.line("  " + line)
	}
}

// flush writes on another goroutine, so that a signal still ends the program
// when nobody reads its output.
func (o *output) flush() error {
	data := o.buffer
	o.buffer = nil
	if o.err != nil || len(data) == 0 {
		return o.err
	}
	written := make(chan error, 1)
	go func() {
		_, err := o.host.Env.Charset().Writer(o.host.Out).Write(data)
		written <- err
	}()
	select {
	case o.err = <-written:
		return o.err
	case <-o.ctx.Done():
	}
	select {
	case o.err = <-written:
	case <-time.After(lastWords):
		o.err = o.ctx.Err()
	}
	return o.err
}

// clear clears the screen, if there is one.
func (o *output) clear() {
	if name := o.host.Env["TERM"]; o.width() > 0 && name != "" && name != "dumb" {
		o.write("\x1b[H\x1b[2J")
	}
}

// width returns the terminal's columns, or 0 if the output is no terminal.
func (o *output) width() int { return host.Columns(o.host.Out) }
