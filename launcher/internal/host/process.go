package host

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"os/user"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/rivo/uniseg"
)

// Process returns the host of whoever started the program.
func Process() *Host {
	env := Env{}
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		env[name] = value
	}
	rights := Owner()
	rights.Suspend = hasJobControl()
	return &Host{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Terminal: ownTerminal(env), Env: env, Zone: time.Local,
		SettingsPath: cmp.Or(env["ARCADE_CONFIG"], filepath.Join(xdg.ConfigHome, "arcade", "settings.toml")),
		DataDir:      filepath.Join(xdg.DataHome, "arcade"),
		Home:         xdg.Home,
		Player:       loginName(env),
		May:          rights,
		hearsSignals: true,
	}
}

func loginName(env Env) string {
	if name := cmp.Or(env["USER"], env["LOGNAME"], env["USERNAME"]); name != "" {
		return name
	}
	if current, err := user.Current(); err == nil {
		return current.Username
	}
	return ""
}

// Until returns a context that ends with the first of some signals. They reach
// only the process's own host: any other ends with the context that it was given.
func (h *Host) Until(ctx context.Context, signals ...os.Signal) (context.Context, context.CancelFunc) {
	if !h.hearsSignals {
		return context.WithCancel(ctx)
	}
	underNohup := func(s os.Signal) bool { return s == syscall.SIGHUP && signal.Ignored(s) }
	return signal.NotifyContext(ctx, slices.DeleteFunc(signals, underNohup)...)
}

// Suspends reports each request to suspend (SIGTSTP) until stop is called. The
// receiver puts things in order and calls [Host.Suspend].
func (h *Host) Suspends() (requests <-chan os.Signal, stop func()) {
	caught := make(chan os.Signal, 1)
	if h.May.Suspend {
		catchSuspend(caught)
	}
	return caught, func() { signal.Stop(caught) }
}

// Suspend stops the process, if the host may, and returns once it is continued.
// A shell's kill continues a job only so that it can end. The caller must then
// leave the terminal alone, or be stopped again, so that signal gets a moment to end the context.
func (h *Host) Suspend(ctx context.Context) {
	if !h.May.Suspend {
		return
	}
	stopJob()
	select {
	case <-ctx.Done():
	case <-time.After(50 * time.Millisecond):
	}
}

// Conceal takes variables out of the process's environment, for a library that
// would apply them to every host. A host that is already made keeps its own.
func Conceal(variables ...string) {
	for _, variable := range variables {
		_ = os.Unsetenv(variable) // it fails only for a name that none can have
	}
}

// Dedicate readies the process for many visitors, before the first comes.
func (h *Host) Dedicate() {
	// What the owner has said of their own terminal is true of no visitor's.
	Conceal("TCELL_ALTSCREEN")
	uniseg.EastAsianAmbiguousWidth = 1
	if h.Env["GOGC"] == "" {
		debug.SetGCPercent(30) // the windows are most of the heap, and would otherwise cost twice their size
	}
	// A solver and the collector can each hold a thread for long. With threads to
	// spare, the system interrupts them for a key; Go would let it wait its turn.
	if h.Env["GOMAXPROCS"] == "" {
		runtime.GOMAXPROCS(2 * cores)
	}
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a log that nobody reads any more is no reason to stop
}

// MachineName returns the name by which others may know this machine.
func MachineName() string {
	name, _ := os.Hostname() // the stand-in says what to put there
	return cmp.Or(name, "HOST")
}
