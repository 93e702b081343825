package lobby

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// ShareRound returns the lines to paste for a round that has just been played.
func (l *Lobby) ShareRound(r *round.Round) ([]string, error) {
	if r.Outcome() == storage.Unfinished {
		return nil, games.Errorf("a round can be shared once it is over")
	}
	return l.share(r.Record, r.Position), nil
}

// ShareStored returns the lines to paste for a finished round. One that no longer
// replays still has its result, though no picture.
func (l *Lobby) ShareStored(record storage.Round) []string {
	var end *round.Position
	if _, tape, err := l.Load(record.ID); err == nil {
		end, _ = round.Load(tape.Game, tape.Options, tape.Moves)
	}
	return l.share(record, end)
}

func (l *Lobby) share(record storage.Round, end *round.Position) []string {
	sharing := report.Sharing{Round: record, Program: l.Program}
	if record.Daily == "" && l.MayExport(record) != nil {
		sharing.Program = "" // the command would show the seed
	}
	if end != nil {
		summary, _ := end.Summary(record.Elapsed) // the result stands without it
		sharing.Picture, sharing.Number = summary.Picture, l.placeInSequence(end.Game, record)
		sharing.First = end.DealtAfter()
	}
	return l.Reporter().Share(sharing)
}
