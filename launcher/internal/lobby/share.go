package lobby

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// ShareRound returns the lines to paste for a round that has just been played.
func (l *Lobby) ShareRound(r *round.Round) ([]string, error) { return l.share(r.Record, r.Position) }

// ShareStored returns the lines to paste for a stored round, or with 0 for the
// player's latest finished one.
func (l *Lobby) ShareStored(id int64) ([]string, error) {
	if id == 0 {
		for latest, err := range l.Reporter().History(storage.Filter{Finished: true, Limit: 1}) {
			if err != nil {
				return nil, err
			}
			id = latest.ID
		}
	}
	if id == 0 {
		return nil, games.Errorf("there is no finished round to share")
	}
	record, tape, err := l.Load(id)
	if err != nil {
		return nil, err
	}
	position, err := round.Load(tape.Game, tape.Options, tape.Moves)
	if err != nil {
		return nil, games.Errorf("round %d no longer replays: %v", id, err)
	}
	return l.share(record, position)
}

func (l *Lobby) share(record storage.Round, position *round.Position) ([]string, error) {
	if record.Outcome == storage.Unfinished {
		return nil, games.Errorf("a round can be shared once it is over")
	}
	summary, err := position.Summary(record.Elapsed)
	if err != nil {
		return nil, err
	}
	return l.Reporter().Share(report.Sharing{
		Round: record, Picture: summary.Picture, Program: l.Program, Number: l.placeInSequence(position.Game, record),
	}), nil
}
