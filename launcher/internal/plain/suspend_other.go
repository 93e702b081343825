//go:build !unix

package plain

import "os"

func catchSuspend(chan<- os.Signal) {}

func suspend() {}
