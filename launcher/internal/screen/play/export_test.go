package play

import (
	"time"

	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/round"
)

func (v *View) Over() bool            { return v.table.Over() }
func (v *View) Table() *referee.Table { return v.table }
func (v *View) Ticking() bool         { return v.table.RealTime() && v.round.Running() }

func (v *Replay) Tape() *round.Playback { return v.tape }
func (v *Replay) Playing() bool         { return v.playing }
func (v *Replay) Skip(by time.Duration) { v.since = v.since.Add(-by) }
