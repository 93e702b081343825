//go:build !unix

package plugins

import (
	"io/fs"
	"os/exec"
)

func isExecutable(info fs.FileInfo) bool { return info.Mode().IsRegular() }

// startBound starts a command, and returns a way to kill it. If the arcade is
// killed itself, the command learns of it by the end of its input.
func startBound(command *exec.Cmd) (kill func(), _ error) {
	return func() { _ = command.Process.Kill() }, command.Start()
}
