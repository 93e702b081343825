package archive

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// Verify replays a decoded round. It returns the journal to store, with all
// that follows from the moves, or says where the stated result differs.
func Verify(all registry.Registry, journal storage.Journal) (storage.Journal, error) {
	stated := journal.Round
	game := all.ByID(stated.Game)
	if game == nil {
		return journal, games.Errorf("this arcade has no game %.24q to replay the round with", stated.Game)
	}
	position, err := round.Load(game, stated.Options, round.FromStorage(journal.Moves))
	if err != nil {
		return journal, games.Errorf("the round does not replay: %v", err)
	}
	replayed := stated
	position.Tally(&replayed)
	replayed.Variant, replayed.Elapsed = game.RecordKey(position.Options, stated.Title), journal.Moves[len(journal.Moves)-1].At
	// An option that the game has gained since stays out, or the round would
	// no longer match its own copy in the database that it came from.
	replayed.Options = games.Options{}
	for name := range stated.Options {
		replayed.Options[name] = position.Options[name]
	}
	switch {
	case position.Versus() != (stated.Opponent != ""):
		return journal, invalid("opponent")
	case replayed.Moves == 0 && replayed.Outcome == storage.Won && !position.Versus():
		return journal, games.Errorf("the round has no move of the player's")
	}
	// What was paid under a game's earlier rule stays paid.
	if former := position.FormerPoints(); former > 0 && stated.Points == former && !replayed.Practice {
		replayed.Points = former
	}
	for _, member := range []struct {
		name             string
		stated, replayed any
	}{
		{"outcome", stated.Outcome, replayed.Outcome},
		{"practice", stated.Practice, replayed.Practice},
		{"points", stated.Points, replayed.Points},
		{"score", stated.Score, replayed.Score},
	} {
		if member.stated != member.replayed {
			return journal, games.Errorf("the round states %q: %v, but its moves give %v", member.name, member.stated, member.replayed)
		}
	}
	journal.Round, journal.WonAt = replayed, position.WonAt()
	return journal, nil
}
