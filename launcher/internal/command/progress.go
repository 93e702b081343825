package command

import (
	"io"
	"strings"
	"sync"
	"time"

	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/text"
)

// progressEvery is also the time that a run must take to show any progress.
const progressEvery = 250 * time.Millisecond

// A progress counts finished items on one line of a terminal.
type progress struct {
	printer  i18n.Printer
	terminal io.Writer
	began    time.Time

	mu    sync.Mutex
	task  string // what is being done, where the command does not say it
	done  int
	total int         // 0 if unknown
	shown int         // the line's width
	timer *time.Timer // nil while nothing is to be shown
}

// showProgress starts a line of progress, if standard error is a terminal. Until
// the returned function ends it, whatever the app prints wipes the line first.
func (a *app) showProgress(total int) (p *progress, end func()) {
	p = &progress{printer: a.Printer, terminal: a.asides(), total: total, began: time.Now()}
	if !host.IsTerminal(a.stderr) {
		return p, func() {}
	}
	stdout, stderr := a.stdout, a.stderr
	a.stderr = wiping{p, stderr}
	if host.IsTerminal(stdout) {
		a.stdout = wiping{p, stdout}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer = time.AfterFunc(progressEvery, p.show)
	return p, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.wipe()
		p.timer, a.stdout, a.stderr = nil, stdout, stderr
	}
}

func (p *progress) add(count int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done += count
}

func (p *progress) set(task string, done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.task, p.done, p.total = task, done, total
}

func (p *progress) show() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer == nil {
		return
	}
	line := p.printer.Sprintf("%d done", p.done)
	if p.total > 0 && p.done > 0 {
		remaining := float64(time.Since(p.began)) * float64(p.total-p.done) / float64(p.done)
		const longest = 1000 * time.Hour // keeps a huge count from overflowing
		line = p.printer.Sprintf("%d of %d done, about %s left", p.done, p.total, text.Clock(time.Duration(min(remaining, float64(longest)))))
	}
	if p.task != "" && p.total == 0 {
		line = p.task
	} else if p.task != "" {
		line = p.printer.Sprintf("%s: %s", p.task, line)
	}
	p.shown = max(p.shown, text.Width(line))
	_, _ = io.WriteString(p.terminal, "\r"+text.PadRight(line, p.shown)) // progress is not worth a failure
	p.timer.Reset(progressEvery)
}

func (p *progress) wipe() {
	if p.shown > 0 {
		_, _ = io.WriteString(p.terminal, "\r"+strings.Repeat(" ", p.shown+len("^C"))+"\r") // which the terminal may have echoed
		p.shown = 0
	}
}

// A wiping writer shares a terminal with a line of progress. It takes whole lines.
type wiping struct {
	progress *progress
	out      io.Writer
}

func (w wiping) Write(lines []byte) (int, error) {
	w.progress.mu.Lock()
	defer w.progress.mu.Unlock()
	w.progress.wipe()
	return w.out.Write(lines)
}
