package plugins

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
)

// A runner starts plug-ins' processes, and ends those that are left.
type runner struct {
	env host.Env

	mutex   sync.Mutex
	running map[*process]bool
	latest  *process
}

// Close ends every process.
func (r *runner) Close() {
	r.mutex.Lock()
	left := r.running
	r.running = nil
	r.mutex.Unlock()
	for p := range left {
		_ = p.Close() // last words matter only after a fault
	}
}

// Said ends the latest process, and returns the end of what it wrote to standard error.
func (r *runner) Said() string {
	if r.latest == nil {
		return ""
	}
	_ = r.latest.Close()
	return string(r.latest.said)
}

// runnable says why the file at a path cannot be run, if that shows.
func runnable(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return &fs.PathError{Path: path, Err: syscall.EISDIR}
	case !isExecutable(info):
		return &fs.PathError{Path: path, Err: games.Errorf("this is not executable: try chmod +x")}
	}
	return nil
}

// A process is one run of a plug-in.
type process struct {
	input  io.WriteCloser
	output *os.File
	kill   func()

	ended chan struct{} // closed once the fields below are final
	state *os.ProcessState
	said  tail
}

func (r *runner) run(path string) (*process, error) {
	if err := runnable(path); err != nil {
		return nil, err
	}
	p := &process{ended: make(chan struct{})}
	command := &exec.Cmd{Path: path, Dir: filepath.Dir(path), Env: []string{}, Stderr: &p.said, WaitDelay: 100 * time.Millisecond}
	for name, value := range r.env {
		command.Env = append(command.Env, name+"="+value)
	}
	err := p.start(command)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOEXEC) {
		err = &fs.PathError{Path: path, Err: games.Errorf("this is no program for this machine, or its #! line names no interpreter that is installed")}
	}
	if err != nil {
		return nil, err
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.running == nil {
		r.running = map[*process]bool{}
	}
	r.running[p], r.latest = true, p
	go func() {
		_ = command.Wait() // the state tells how it went
		p.kill()           // whatever it left behind
		p.state = command.ProcessState
		close(p.ended)
		r.mutex.Lock()
		defer r.mutex.Unlock()
		delete(r.running, p)
	}()
	return p, nil
}

func (p *process) start(command *exec.Cmd) error {
	// Wait would close a pipe from StdoutPipe, with the last reply still in it.
	output, replies, err := os.Pipe()
	if err != nil {
		return err
	}
	defer replies.Close()
	p.output, command.Stdout = output, replies
	p.input, err = command.StdinPipe()
	if err == nil {
		p.kill, err = startBound(command)
	}
	if err != nil {
		_ = output.Close()
	}
	return err
}

func (p *process) Read(data []byte) (int, error) {
	n, err := p.output.Read(data)
	return n, p.explain(err)
}

func (p *process) Write(data []byte) (int, error) {
	n, err := p.input.Write(data)
	return n, p.explain(err)
}

// explain turns the error of a broken pipe into the way in which the process ended.
func (p *process) explain(err error) error {
	if err == nil {
		return nil
	}
	select {
	case <-p.ended:
		return errors.New(p.state.String())
	case <-time.After(time.Second):
		return err
	}
}

// Close ends the process, and returns its last words as an error. It needs no
// warning, since a plug-in stores nothing.
func (p *process) Close() error {
	p.kill()
	_, _ = p.input.Close(), p.output.Close() // either may be closed already
	<-p.ended
	if words := p.said.lastWords(); words != "" {
		return errors.New(words)
	}
	return nil
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	const most = 4 << 10
	*t = append(*t, data...)
	*t = (*t)[max(0, len(*t)-most):]
	return len(data), nil
}

// isStackFrame knows the lines that Node, Java and .NET print by the dozen after the cause.
func isStackFrame(line string) bool {
	unindented := strings.TrimLeft(line, " \t")
	return unindented != line && strings.HasPrefix(unindented, "at ")
}

// lastWords returns the last line, after those before it that fit a message.
func (t tail) lastWords() string {
	const room = 160
	var words []rune
	lines := strings.Split(string(t), "\n")
	for i := len(lines) - 1; i >= 0; i-- {
		line := []rune(strings.Join(strings.Fields(lines[i]), " "))
		switch {
		case len(line) == 0 || isStackFrame(lines[i]):
		case len(words) == 0:
			words = line[max(0, len(line)-room):]
		case len(line)+len(words) > room:
			return string(words)
		default:
			words = []rune(string(line) + " | " + string(words))
		}
	}
	return string(words)
}
