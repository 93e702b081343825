package play

import (
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

func (v *View) pileKey(ui.Key, keymap.Action) bool { return false }
func (v *View) pilePoint(ui.Pointer) bool          { return false }
func (v *View) pileTips() []ui.Tip                 { return nil }
func (v *View) pileHelp(*ui.Reading)               {}
