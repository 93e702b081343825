package cards

import (
	"regexp"
	"strings"
	"sync"
)

// standardMoves matches one or more moves in FreeCell's standard notation.
var standardMoves = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([1-8a-d][1-8a-dh](v[0-9a-f])?( |$))+$`)
})

// A reading is what the moves so far have led to. A written solution lists every
// move home, so once cards have gone there by themselves, it speaks of another
// table than the one that is shown. The reading keeps both, until a move shows
// that the player is not typing such a solution.
type reading struct {
	shown   *Table
	written *Table // where all the moves lead if no card moves by itself, or nil
}

// after plays a typed move, or several in the standard notation.
func (r reading) after(text string) (_ reading, err error) {
	if !r.shown.rules.StandardNotation || !standardMoves().MatchString(text) {
		return r.afterAsShown(text)
	}
	for _, move := range strings.Fields(text) {
		r, err = r.afterStandard(move)
		if err != nil || r.shown.Won() {
			break
		}
	}
	return r, err
}

func (r reading) afterAsShown(move string) (reading, error) {
	shown, err := r.shown.after(move)
	if err != nil {
		return r, err
	}
	shown.settle()
	return reading{shown: shown}, nil
}

// afterStandard takes a move to mean what is shown. Only if that is illegal, or
// leaves no move, is it read as the next of a written solution.
func (r reading) afterStandard(move string) (reading, error) {
	next, refusal := r.afterAsShown(move)
	if r.written == nil {
		return next, refusal
	}
	written, err := r.written.after(move)
	if err != nil {
		return next, refusal
	}
	if refusal != nil || !next.shown.Won() && next.shown.blocked() {
		next.shown = written.Clone()
		next.shown.settle()
	}
	return reading{next.shown, written}, nil
}
