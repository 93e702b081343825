package pages

import (
	"context"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// openMistakes deals the positions in which the player went wrong, latest first.
func (a *Arcade) openMistakes(game *registry.Game) {
	mistakes, err := a.lobby.Mistakes(game)
	if err != nil {
		a.Fail(err)
		return
	}
	a.practise(mistakes)
}

// practise opens the next mistake, from which the result leads on to another.
func (a *Arcade) practise(mistakes *lobby.Mistakes) {
	a.Await(func(ctx context.Context) func() {
		mistake, err := mistakes.Next(ctx)
		return func() {
			if err != nil {
				a.Fail(err)
				return
			}
			r, err := a.lobby.Practise(mistake)
			if err != nil {
				a.Fail(err)
				return
			}
			a.play(r, func() { a.practise(mistakes) })
		}
	})
}
