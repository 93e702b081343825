package games

import "reflect"

// A Proxy is a Game or a State that stands in for one elsewhere, such as a
// plug-in's. It has the methods of every ability, and so must declare which of
// them are real. A game that is written in the usual way has no use for it.
type Proxy interface {
	// Has reports whether the ability of that name, such as "Hinter", is real.
	Has(ability string) bool

	// Expect says that these moves are about to be played, in this order, so
	// that a State can send them together.
	Expect([]Move)
}

// As returns a Game or a State as one of this package's abilities, if it has it.
func As[Ability any](gameOrState any) (Ability, bool) {
	if proxy, ok := gameOrState.(Proxy); ok && !proxy.Has(reflect.TypeFor[Ability]().Name()) {
		var none Ability
		return none, false
	}
	able, ok := gameOrState.(Ability)
	return able, ok
}
