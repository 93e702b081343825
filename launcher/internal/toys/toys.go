// Package toys holds tiny games for the launcher's tests. Between them they use
// every part of the contract, and their play can be worked out by hand.
package toys

import "github.com/arcade/arcade/games"

// All returns the toys, in menu order.
func All() []games.Game { return []games.Game{Lamps{}, Dice{}, Pit{}, Drift{}} }
