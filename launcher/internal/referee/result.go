package referee

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// A Result is what the launcher has to say of a round that is over.
type Result struct {
	Headline games.Text
	Won      bool // by somebody at this table

	Paying        bool // false between people
	Points, Total int

	Record    bool           // there was one, and the round broke it
	Remarks   []games.Text   // the placing, a friend's result, the streak
	NextDaily *registry.Game // after one of today's, the next that is left
}

// Result returns nil until the round is over.
func (t *Table) Result() *Result { return t.result }

// finish sums up the round, and has the game judge the move that lost it.
func (t *Table) finish() {
	r := t.Round
	placing := t.lobby.Place(r)
	t.pilot, t.showOdds, t.paused, t.Draft = nil, false, false, ""
	t.result = &Result{
		Headline: t.headline(), Won: t.isWonHere(),
		Paying: !r.Versus(), Points: r.Record.Points, Total: t.lobby.Total(r), Record: placing.Record,
	}
	t.remarkOnPlacing(placing)
	t.remarkOnRival()
	t.remarkOnMatch()
	t.remarkOnDaily()
	if r.HasLoser() && r.CanReview() && r.Resigned() == 0 {
		think(t, r.ReviewLoss, func(review games.Review) { t.Advice = Advice{Text: review.Reason, Marks: review.Marks} })
	}
}

func (t *Table) isWonHere() bool {
	r := t.Round
	if r.IsMatch() {
		return r.Status().Winner == r.Side
	}
	return r.Status().Phase == games.Won && (r.Versus() || r.Outcome() == storage.Won)
}

func (t *Table) headline() games.Text {
	switch r, status := t.Round, t.Round.Status(); {
	case status.Phase == games.Drawn:
		return games.Textf("It is a draw.")
	case status.Phase == games.Ended:
		return games.Textf("Game over.")
	case status.Phase == games.Won && r.Versus():
		return games.Textf("%s wins!", t.person(status.Winner))
	case status.Phase == games.Won && r.Outcome() == storage.Won:
		return games.Textf("You won!")
	}
	return games.Textf("You lost.")
}

func (t *Table) remark(remark games.Text) { t.result.Remarks = append(t.result.Remarks, remark) }

func (t *Table) remarkOnPlacing(placing lobby.Placing) {
	if placing.Personal && !placing.Record {
		t.remark(games.Textf("Your best yet."))
	}
	switch leader := placing.Leader; {
	case placing.Players < 2:
	case placing.Earlier != nil:
		t.remark(games.Textf("Your best keeps place %d of %d: %v.", placing.Rank, placing.Players, placing.Earlier.Text()))
	case placing.Rank == 1:
		t.remark(games.Textf("Place 1 of %d. Next is %s: %v.", placing.Players, leader.Player, leader.Text()))
	default:
		t.remark(games.Textf("Place %d of %d. First is %s: %v.", placing.Rank, placing.Players, leader.Player, leader.Text()))
	}
	if len(placing.Bests) > 0 {
		t.remark(games.Textf("Your best in this puzzle: %v.", lobby.Feats(placing.Bests)))
	}
}

func (t *Table) remarkOnRival() {
	r := t.Round
	if r.Rival == nil {
		return
	}
	measure := r.Game.Ranking(r.Options)
	describe := func(record storage.Round) games.Text {
		result := games.Textf("%s", report.Outcome(t.lobby.Printer, record.Outcome))
		if feat, has := lobby.FeatOf(record, measure); has {
			result = games.Textf("%v, %v", result, feat.Text())
		}
		if record.Assisted {
			result = games.Textf("%v (with help)", result)
		}
		return result
	}
	t.remark(games.Textf("You: %v. %s: %v.", describe(r.Record), r.Rival.Player, describe(*r.Rival)))
}

func (t *Table) remarkOnMatch() {
	record := t.Round.Record.SeenBy(t.lobby.Player)
	if record.Opponent == "" {
		return
	}
	if seat := t.Round.Resigned(); seat != 0 {
		t.remark(games.Textf("%s resigned.", t.person(seat)))
	}
	rivals, _ := t.lobby.Reporter().Rivals(report.Query{Game: t.Round.Game}) // a failure is only a remark less
	if tally, met := rivals[record.Opponent]; met {
		t.remark(games.Textf("Wins so far: %s %d, %s %d. Draws: %d.", record.Player, tally.Won, record.Opponent, tally.Lost, tally.Drawn))
	}
}

func (t *Table) remarkOnDaily() {
	r := t.Round
	if r.Record.Daily == "" || r.Record.Late {
		return
	}
	if r.Record.Assisted {
		t.remark(games.Textf("A daily with help adds to no streak."))
	}
	_, streak := t.lobby.Dailies()
	t.remark(games.Textf("Streak: %d (best: %d).", streak, t.lobby.BestStreak()))
	t.result.NextDaily = t.lobby.NextDaily(r.Game)
}

// ToBeat returns the figure to beat. It is zero if there is none.
func (t *Table) ToBeat() games.Figure {
	if r := t.Round; r.Status().Phase == games.Dealing && t.target == nil || r.Versus() || r.Record.Assisted && r.Rival == nil {
		return games.Figure{}
	}
	if t.target == nil {
		t.target = &games.Figure{}
		if feat, has := t.lobby.ToBeat(t.Round); has {
			*t.target = games.Figure{Label: "To beat", Value: t.lobby.Printer.For(t.Round.Game.Info).Text(t.credited(feat))}
		}
	}
	return *t.target
}

// credited words a feat briefly, with its holder if that is somebody else.
func (t *Table) credited(feat lobby.Feat) games.Text {
	const longestName = 12
	figure := feat.Text()
	if feat.Measure.Name == games.Seconds || feat.Measure.Name == games.Score {
		figure = games.Textf("%s", report.Value(feat.Measure, feat.Value))
	}
	if feat.Player == t.lobby.Player {
		return figure
	}
	return games.Textf("%v (%s)", figure, text.Truncate(text.Clean(feat.Player), longestName))
}
