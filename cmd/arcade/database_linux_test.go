package main

import (
	"testing"

	"golang.org/x/sys/unix"
)

// Only Linux can change the limit on the file sizes of a process that is running.
func TestAWriteIsRetriedOnceThereIsSpace(t *testing.T) {
	t.Parallel()
	checkRetry(newHome(t), "disk is full", func(s *session) func() {
		var before unix.Rlimit
		pid := s.cmd.Process.Pid
		must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &before))
		must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: before.Max}, nil))
		return func() { must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &before, nil)) }
	})
}
