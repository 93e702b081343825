package lobby

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// Total returns the player's cumulative points, counting rounds that wait to be
// saved. Pass the round on show, if any, since it may be one of those.
func (l *Lobby) Total(current *round.Round) (total int) {
	l.Read(func(db *storage.DB) (err error) {
		total, err = db.Total(l.Player)
		return err
	})
	for _, r := range l.waiting {
		if r != current && r.Record.Player == l.Player {
			total += r.UnsavedPoints()
		}
	}
	if current != nil {
		total += current.UnsavedPoints()
	}
	return total
}

// Bests returns the player's records, for each game and set of options played.
func (l *Lobby) Bests() (bests []storage.Best) {
	l.Read(func(db *storage.DB) (err error) {
		bests, err = db.Bests(l.Player)
		return err
	})
	return bests
}

// BestFor finds the record under a [registry.Game.RecordKey]. It is zero if there is none.
func BestFor(bests []storage.Best, game *registry.Game, key string) storage.Best {
	for _, best := range bests {
		if best.Game == game.ID && best.Variant == key {
			return best
		}
	}
	return storage.Best{}
}

// RecordText words a record as its game ranks it, or is empty if there is none.
func RecordText(game *registry.Game, best storage.Best) games.Text {
	switch {
	case game != nil && game.Scored && best.ScoreRound != 0:
		return games.Textf("%d", best.Score)
	case (game == nil || !game.Scored) && best.TimeRound != 0:
		return games.Textf("%s", text.Duration(best.Time))
	}
	return games.Text{}
}

// OutcomeWord says how a round ended, in the player's language.
func OutcomeWord(p i18n.Printer, outcome storage.Outcome) string {
	switch outcome {
	case storage.Won:
		return p.Word("won")
	case storage.Lost:
		return p.Word("lost")
	}
	return p.Word("unfinished")
}

// SetRecord reports whether a finished round broke a record.
func (l *Lobby) SetRecord(r *round.Round) bool { return l.Place(r).Record }
