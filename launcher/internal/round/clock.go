package round

import "time"

// A clock adds up the time during which it runs. It reads the monotonic clock,
// so a change of the system time changes nothing.
type clock struct {
	now     func() time.Time
	banked  time.Duration
	since   time.Time
	running bool
}

func (c *clock) elapsed() time.Duration {
	if !c.running {
		return c.banked
	}
	return c.banked + c.now().Sub(c.since)
}

func (c *clock) run(running bool) {
	if running != c.running {
		c.banked, c.since, c.running = c.elapsed(), c.now(), running
	}
}

// advance puts the clock forward to a time, unless it is past that.
func (c *clock) advance(to time.Duration) { c.banked += max(to-c.elapsed(), 0) }
