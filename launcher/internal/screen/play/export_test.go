package play

import (
	"time"

	"github.com/arcade/arcade/launcher/internal/round"
)

func (v *View) Over() bool     { return v.over() }
func (v *View) Ticking() bool  { return v.ticking() }
func (v *View) Thinking() bool { return v.thinking != nil }
func (v *View) Piloted() bool  { return v.pilot != nil }
func (v *View) Steer()         { v.steer() }
func (v *View) TickNow()       { v.tickAt = time.Now() }

func (v *Replay) Tape() *round.Playback { return v.tape }
func (v *Replay) Playing() bool         { return v.playing }
func (v *Replay) Skip(by time.Duration) { v.since = v.since.Add(-by) }
