//go:build !unix

package host

import "os"

// ownTerminal finds none, which leaves line mode.
func ownTerminal(Env) Terminal { return nil }

func hasJobControl() bool { return false }

func catchSuspend(chan<- os.Signal) {}

func stopJob() {}
