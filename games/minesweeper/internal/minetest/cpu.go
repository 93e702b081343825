package minetest

import (
	"time"

	"github.com/arcade/arcade/games/internal/playtest"
)

// CPUTime returns the processor time that this process has used.
func CPUTime() time.Duration { return playtest.CPU() }
