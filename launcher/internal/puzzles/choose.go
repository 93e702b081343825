package puzzles

import (
	"cmp"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/archive"
	"github.com/arcade/arcade/launcher/internal/registry"
)

const (
	closeShare = 0.75 // of what the best game explains; one that reaches it leaves the choice open
	nearlyAll  = 0.9  // of a file
)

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

// believe leaves a file to the game that was named, though that does not know it.
// Its complaint comes with advice to try another game only if it finds no puzzle,
// or if the file is plainly the other's, and a few lines pass for puzzles by chance.
func believe(wanted *registry.Game, others []claim, file games.File, path string, command func(id string) string) (*registry.Game, error) {
	_, reads := games.As[games.Reader](wanted.Impl)
	complaint := games.Errorf("%s reads no puzzle files", wanted.ID)
	if reads {
		if len(others) == 0 {
			return wanted, nil
		}
		var sound bool
		sound, complaint = tryReading(wanted, file)
		if complaint == nil || sound && !fitsEntirely(others[0], file) {
			return wanted, nil
		}
	}
	if len(others) == 0 {
		return nil, complaint
	}
	advice := games.Errorf("%s: this looks like %v: try arcade %s %s", path, others[0].kind, command(others[0].game.ID), path)
	return nil, games.Errorf("%v (%s: %v)", advice, wanted.ID, complaint)
}

// fitsEntirely reports whether a game explains nearly all of a file, and finds no fault in it.
func fitsEntirely(c claim, file games.File) bool {
	if c.share < nearlyAll {
		return false
	}
	_, complaint := tryReading(c.game, file)
	return complaint == nil
}

// tryReading reports whether a game finds a sound puzzle, and its first complaint.
func tryReading(game *registry.Game, file games.File) (sound bool, complaint error) {
	for entry := range Entries(game, file) {
		sound, complaint = sound || entry.Err == nil, cmp.Or(complaint, entry.Err)
		if sound && complaint != nil || entry.Number > maxPuzzles {
			break
		}
	}
	if !sound && complaint == nil {
		complaint = games.Errorf("the file holds no puzzle")
	}
	return sound, complaint
}

// bestClaims returns the claim that explains the most, and those close behind it.
func (o Opener) bestClaims(file games.File) []claim {
	var claims []claim
	for _, game := range o.Games {
		spokenFor := slices.ContainsFunc(claims, func(earlier claim) bool { return earlier.share > 0.5 })
		if spokenFor && game.IsPlugin() {
			continue // one that hangs must not hold up other games' files
		}
		c, ok := claimOf(game, file)
		switch {
		case !ok:
		case c.measured:
			claims = append(claims, c)
		case !spokenFor:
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
