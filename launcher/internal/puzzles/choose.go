package puzzles

import (
	"cmp"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/archive"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// A game that explains this much of what the best one does leaves the choice open.
const closeShare = 0.75

// A claim is a game's word that a file is its own.
type claim struct {
	game     *registry.Game
	kind     games.Text
	share    float64
	measured bool // the game is an Explainer
}

// ReaderFor returns the game that is to read a file: the wanted one, or with
// none wanted, the one that explains the most of it. The command, such as
// "play sudoku --file", is for advice.
func (o Opener) ReaderFor(wanted *registry.Game, file games.File, path string, command func(id string) string) (*registry.Game, error) {
	if _, own := claimOf(wanted, file); own {
		return wanted, nil
	}
	if archive.Recognize(file.Text) {
		return nil, games.Errorf("%s: this looks like exported rounds: try arcade import %s", path, path)
	}
	best := o.bestClaims(file)
	if wanted != nil {
		return believe(wanted, best, file, path, command)
	}
	switch len(best) {
	case 0:
		return nil, games.Errorf("%s: no game knows this kind of file; name the game to learn why", path)
	case 1:
		return best[0].game, nil
	}
	var kinds games.Text
	for i, c := range best {
		kind := games.Textf("%v (%s)", c.kind, c.game.ID)
		if i > 0 {
			kind = games.Textf("%v or %v", kinds, kind)
		}
		kinds = kind
	}
	return nil, games.Errorf("%s: this might be %v; name the game, as in arcade %s %s", path, kinds, command(best[0].game.ID), path)
}

// believe leaves a file to the game that was named. Only if that finds no
// puzzle in it does its complaint come with advice to try another.
func believe(wanted *registry.Game, others []claim, file games.File, path string, command func(id string) string) (*registry.Game, error) {
	_, reads := games.As[games.Reader](wanted.Impl)
	complaint := games.Errorf("%s reads no puzzle files", wanted.ID)
	if reads {
		if len(others) == 0 {
			return wanted, nil
		}
		if complaint = firstComplaint(wanted, file); complaint == nil {
			return wanted, nil
		}
	}
	if len(others) == 0 {
		return nil, complaint
	}
	advice := games.Errorf("%s: this looks like %v: try arcade %s %s", path, others[0].kind, command(others[0].game.ID), path)
	return nil, games.Errorf("%v (%s: %v)", advice, wanted.ID, complaint)
}

// firstComplaint returns nil if the game finds a sound puzzle in the file.
func firstComplaint(game *registry.Game, file games.File) error {
	var first error
	for entry := range Entries(game, file) {
		if entry.Err == nil || entry.Number > maxPuzzles {
			return nil
		}
		first = cmp.Or(first, entry.Err)
	}
	return first
}

// bestClaims returns the claim that explains the most, and those close behind it.
func (o Opener) bestClaims(file games.File) []claim {
	var claims []claim
	for _, game := range o.Games {
		c, ok := claimOf(game, file)
		switch {
		case !ok:
		case c.measured:
			claims = append(claims, c)
		case !slices.ContainsFunc(claims, func(earlier claim) bool { return earlier.share > 0.5 }):
			return []claim{c}
		}
	}
	if len(claims) < 2 {
		return claims
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(b.share, a.share) })
	least := closeShare * claims[0].share
	return slices.DeleteFunc(claims, func(c claim) bool { return c.share < least })
}

// claimOf asks a game, which may be nil. One that crashes on another's file
// just does not know it.
func claimOf(game *registry.Game, file games.File) (c claim, ok bool) {
	if game == nil {
		return c, false
	}
	reader, reads := games.As[games.Reader](game.Impl)
	if !reads {
		return c, false
	}
	crash := registry.Guard(func() error {
		c.kind, ok = reader.Recognize(file)
		explainer, explains := games.As[games.Explainer](game.Impl)
		if ok && explains {
			c.share, c.measured = explainer.Explains(file), true
		}
		return nil
	})
	c.game, c.kind = game, game.Own(c.kind)
	return c, ok && crash == nil
}
