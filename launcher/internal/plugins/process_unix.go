//go:build unix

package plugins

import (
	"io/fs"
	"os/exec"
	"sync"
	"syscall"
)

func isExecutable(info fs.FileInfo) bool { return info.Mode().IsRegular() && info.Mode()&0o111 != 0 }

// startBound starts a command that cannot outlive the arcade, and returns a way to kill it.
//
// It shares a process group with a shell that waits for a pipe to close and then
// kills the group. The system closes that pipe however the arcade ends. So even a
// plug-in that is caught in a loop goes, with its children, and the terminal's
// Ctrl-C reaches none of them.
func startBound(command *exec.Cmd) (kill func(), _ error) {
	watcher := exec.Command("/bin/sh", "-c", "trap '' HUP INT TERM; read _; kill -s KILL 0")
	watcher.Env, watcher.SysProcAttr = []string{}, &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := watcher.StdinPipe()
	if err == nil {
		err = watcher.Start()
	}
	if err != nil {
		return nil, err
	}
	kill = sync.OnceFunc(func() {
		_ = syscall.Kill(-watcher.Process.Pid, syscall.SIGKILL) // the ID is ours until Wait
		_ = lifeline.Close()
		_ = watcher.Wait()
		if command.Process != nil {
			_ = command.Process.Kill() // it may have left the group
		}
	})
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: watcher.Process.Pid}
	if err := command.Start(); err != nil {
		kill()
		return nil, err
	}
	return kill, nil
}
