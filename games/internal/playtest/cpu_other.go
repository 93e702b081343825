//go:build !unix

package playtest

import "time"

// CPU falls back on the wall clock where there is no getrusage.
func CPU() time.Duration { return time.Duration(time.Now().UnixNano()) }
