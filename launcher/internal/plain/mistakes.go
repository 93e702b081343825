package plain

import (
	"errors"

	"github.com/arcade/arcade/launcher/internal/lobby"
)

// practise deals one mistake after another, for as long as the player wants.
func (s *session) practise(mistakes *lobby.Mistakes) error {
	for {
		mistake, err := mistakes.Next(s.ctx)
		if err != nil {
			return err
		}
		r, err := s.Practise(mistake)
		if err != nil {
			return err
		}
		if err := s.play(r); err != nil && !errors.Is(err, errBack) {
			return err
		}
		if yes, err := s.confirm(s.p.Word("Practise the next mistake? (y/n)")); !yes {
			return err
		}
	}
}
