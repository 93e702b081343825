//go:build !unix

package minetest

import "time"

// CPUTime falls back on the wall clock where there is no getrusage.
func CPUTime() time.Duration { return time.Duration(time.Now().UnixNano()) }
