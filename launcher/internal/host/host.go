// Package host is the only reader of the process's surroundings. The rest of the
// launcher gets them as a value, which an SSH connection or a test can make too.
package host

import (
	"io"
	"time"
)

// A Host is where one person's arcade runs. Any field may be left out.
type Host struct {
	In       io.Reader
	Out, Err io.Writer
	Terminal Terminal // for the full screen; nil if there is none
	Env      Env

	Zone  *time.Location   // in which times are shown; nil is UTC
	Clock func() time.Time // nil is the real one

	SettingsPath string // the settings file
	DataDir      string // holds the database, unless another is named
	Home         string // what ~ stands for in a path

	// Player is who plays unless a flag, a variable or a setting names another,
	// which takes the right SwitchPlayer.
	Player string
	May    Rights
	House  *House // nil on one's own machine

	hearsSignals bool
}

// Rights say what the person at a host may do. A visitor has none of them.
type Rights struct {
	Files        bool // browse, read and write the machine's files
	SwitchPlayer bool // play under another name
	Suspend      bool // stop the process with Ctrl-Z
	Trusted      bool // choose a deal that counts, and look at any stored round
}

// Owner returns the rights of someone on their own machine, less Suspend, which
// only [Process] can grant.
func Owner() Rights { return Rights{Files: true, SwitchPlayer: true, Trusted: true} }

// Now returns the time in the host's zone.
func (h *Host) Now() time.Time {
	if h.Clock != nil {
		return h.Local(h.Clock())
	}
	return h.Local(time.Now())
}

// Local returns a time in the host's zone.
func (h *Host) Local(t time.Time) time.Time {
	if h.Zone == nil {
		return t.UTC()
	}
	return t.In(h.Zone)
}
