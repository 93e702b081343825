package report

import (
	"iter"
	"maps"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

const titleWidth = 40

// MistakeTitle is the stored title of a round that begins just before a mistake in another.
const MistakeTitle = "[mistake]"

// Title words a round's stored title.
func Title(p i18n.Printer, stored string) string {
	if stored == MistakeTitle {
		return p.Word("second try")
	}
	return text.Clean(stored)
}

func (r Reporter) puzzleTitle(round storage.Round) string {
	return text.Truncate(Title(r.Printer, round.Title), titleWidth)
}

// Name names a round by its game and its [Reporter.Detail], as in "Sudoku (hard)".
func (r Reporter) Name(round storage.Round) string {
	detail := r.Detail(round)
	if detail == "" {
		return r.title(round.Game)
	}
	return r.Printer.Sprintf("%s (%s)", r.title(round.Game), detail)
}

// Detail says what sets a round apart in its game: the other person, its title,
// its day, or else its level. It may be empty.
func (r Reporter) Detail(round storage.Round) string {
	round = round.SeenBy(r.Player)
	switch {
	case round.Opponent != "":
		return r.Printer.Sprintf("against %s", text.Truncate(round.Opponent, titleWidth))
	case round.Title != "":
		return r.puzzleTitle(round)
	case round.Daily != "":
		return r.Printer.Sprintf("the daily of %s", round.Daily)
	}
	return r.Games.ByID(round.Game).Describe(r.Printer, round.Options)
}

// Outcome says how a round ended.
func Outcome(p i18n.Printer, outcome storage.Outcome) string {
	switch outcome {
	case storage.Won:
		return p.Word("won")
	case storage.Lost:
		return p.Word("lost")
	case storage.Drawn:
		return p.Word("drawn")
	case storage.Ended:
		return p.Word("ended")
	}
	return p.Word("unfinished")
}

// Unpaid says why a round is practice, or is empty. A puzzle in full view that is
// solved again without help pays nothing, but may set that puzzle's best.
func (r Reporter) Unpaid(round storage.Round) string {
	game := r.Games.ByID(round.Game)
	switch {
	case !round.Practice:
		return ""
	case !round.Assisted && round.Content != "" && game != nil && !game.Hidden && !game.Scored && round.Seat == 0:
		return r.Printer.Word("repeat")
	}
	return r.Printer.Word("practice")
}

// History returns the player's rounds that pass a filter, newest first, with
// their matches from either seat, each as the player sees it.
func (r Reporter) History(filter storage.Filter) iter.Seq2[storage.Round, error] {
	filter.Player, filter.EitherSeat = r.Player, true
	return func(yield func(storage.Round, error) bool) {
		if r.DB == nil {
			return
		}
		for round, err := range r.DB.Rounds(filter) {
			if !yield(round.SeenBy(r.Player), err) {
				return
			}
		}
	}
}

// HistoryColumns heads the rows that [Reporter.HistoryRow] makes.
func (r Reporter) HistoryColumns() []output.Column {
	p := r.Printer
	return []output.Column{
		right("ID"), left(p.Word("Started")), left(p.Word("Game")), left(p.Word("Level")), left(p.Word("Result")),
		right(p.Word("Time")), right(p.Word("Score")), right(p.Word("Points")), left(""),
	}
}

// HistoryRow words one round of the history.
func (r Reporter) HistoryRow(round storage.Round) Row {
	round = round.SeenBy(r.Player)
	p, game := r.Printer, r.Games.ByID(round.Game)
	level, score := game.Describe(p, round.Options), ""
	if round.Opponent != "" {
		level = r.Detail(round)
	}
	if round.Score != 0 || game != nil && game.Scored {
		score = strconv.Itoa(round.Score)
	}
	return Row{Round: round.ID, Cells: []string{
		strconv.FormatInt(round.ID, 10), r.When(round.Started), r.title(round.Game), level, Outcome(p, round.Outcome),
		text.Duration(round.Elapsed), score, strconv.Itoa(round.Points), r.notes(round),
	}}
}

func (r Reporter) notes(round storage.Round) string {
	var notes []string
	if round.Practice {
		notes = append(notes, r.Unpaid(round))
	}
	if round.Late {
		notes = append(notes, r.Printer.Word("late daily"))
	} else if round.Daily != "" {
		notes = append(notes, r.Printer.Word("daily"))
	}
	if round.Title != "" {
		notes = append(notes, r.puzzleTitle(round))
	}
	return strings.Join(notes, ", ")
}

// Measures returns all that a round can be ranked by: the game's own measures,
// the time of a win, and a score. It is never nil.
func Measures(round storage.Round) map[string]float64 {
	all := map[string]float64{}
	maps.Copy(all, round.Measures)
	if round.Outcome == storage.Won {
		all[games.Seconds] = Seconds(round.Elapsed)
	}
	if round.Outcome != storage.Unfinished && round.Score != 0 {
		all[games.Score] = float64(round.Score)
	}
	return all
}

// Figure spells the measure by which a round's level is ranked, as in "31.20s"
// or "Moves 33". It is empty if the round has none.
func (r Reporter) Figure(round storage.Round) string {
	game := r.Games.ByID(round.Game)
	measure := game.Ranking(round.Options)
	value, has := Measures(round)[measure.Name]
	switch {
	case !has:
		return ""
	case measure.Name == games.Seconds || measure.Name == games.Score:
		return Value(measure, value)
	}
	return Labelled(r.Printer, game, measure, value)
}
