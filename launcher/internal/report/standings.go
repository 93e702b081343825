package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// What standings can go by, beside a game's measures.
const (
	ByPoints  = "points"  // over all games
	ByMatches = "matches" // wins, draws and losses between people
)

// A Query chooses standings. The zero Query ranks total points.
type Query struct {
	Game    *registry.Game
	Options games.Options // resolved; nil is the first of [Reporter.Levels]
	Daily   string        // a date, in place of Options
	By      string        // empty is what makes a record there
	Period  Period
}

// A Board is the answer to a [Query].
type Board struct {
	Title     string         // as in "Sudoku (hard): Time, this week"
	Game      *registry.Game // nil if it covers all
	Measure   games.Measure  // its Name may be ByPoints or ByMatches
	Standings []storage.Standing

	OfMatches bool
	Tallies   []storage.Tally // in that case, one for each standing
}

// Leaderboard ranks everyone who has a place. A bad Query.By gives a [*games.Error].
func (r Reporter) Leaderboard(q Query) (Board, error) {
	p := r.Printer
	var own error
	if q.Game != nil && q.By != "" {
		_, own = FindMeasure(p, q.Game, q.By)
	}
	switch {
	case strings.EqualFold(q.By, ByMatches) && (q.Game == nil || own != nil && len(q.Game.Seats) > 0):
		return r.matchBoard(q)
	case own != nil:
		return Board{}, own
	case q.Game != nil:
		return r.gameBoard(q)
	case q.By != "" && !strings.EqualFold(q.By, ByPoints):
		return Board{}, games.Errorf("with no game named, the standings go by %s or %s, not %.24q", ByPoints, ByMatches, q.By)
	}
	board := Board{Title: p.Sprintf("Points, %s", q.Period.Words(p)), Measure: games.Measure{Name: ByPoints}}
	var err error
	if r.DB != nil {
		board.Standings, err = r.DB.PointStandings(q.Period.start(r.calendarNow()))
	}
	return board, err
}

func (r Reporter) matchBoard(q Query) (board Board, err error) {
	if q.Options != nil || q.Daily != "" {
		return board, games.Errorf("matches between people have no level and no daily")
	}
	p, game := r.Printer, ""
	board = Board{Title: p.Sprintf("Matches between people, %s", q.Period.Words(p)), Measure: games.Measure{Name: ByMatches}, OfMatches: true}
	if q.Game != nil {
		board.Game, game = q.Game, q.Game.ID
		board.Title = p.Sprintf("%s: %s", r.title(game), board.Title)
	}
	if r.DB != nil {
		board.Tallies, err = r.DB.Tallies(game, q.Period.start(r.calendarNow()))
	}
	for _, tally := range board.Tallies {
		board.Standings = append(board.Standings, storage.Standing{Rank: tally.Rank, Player: tally.Player, Value: tally.Value()})
	}
	return board, err
}

func (r Reporter) gameBoard(q Query) (board Board, err error) {
	p, game := r.Printer, q.Game
	if q.Daily != "" {
		q.Options, _ = game.Resolve(game.Daily) // the registry has checked it
	}
	if q.Options == nil {
		levels, err := r.Levels(game)
		if err != nil {
			return board, err
		}
		q.Options = levels[0]
	}
	board.Game, board.Measure = game, game.Ranking(q.Options)
	if q.By != "" {
		board.Measure, _ = FindMeasure(p, game, q.By) // the caller has checked it
	}
	contest := storage.Contest{
		Game: game.ID, Variant: game.RecordKey(q.Options, ""), Daily: q.Daily,
		Measure: board.Measure.Name, Lower: board.Measure.Lower, Since: q.Period.start(r.calendarNow()),
	}
	label := Label(p, game, board.Measure)
	board.Title = p.Sprintf("%s: %s, %s", r.levelName(game.ID, q.Options, contest.Variant), label, q.Period.Words(p))
	if q.Daily != "" {
		board.Title = p.Sprintf("%s: %s", r.Name(storage.Round{Game: game.ID, Daily: q.Daily}), label)
	}
	if r.DB != nil {
		board.Standings, err = r.DB.Standings(contest)
	}
	return board, err
}

// Levels returns the sets of options in which a game has standings: the default
// one if it has been played, then the rest by how often they were, and last the
// game's levels that nobody has played. There is at least one.
func (r Reporter) Levels(game *registry.Game) (levels []games.Options, err error) {
	var played []storage.Variant
	if r.DB != nil {
		played, err = r.DB.Variants(game.ID)
	}
	seen := map[string]bool{}
	add := func(chosen games.Options) {
		options, err := game.Resolve(chosen)
		if key := game.RecordKey(options, ""); err == nil && !seen[key] {
			levels, seen[key] = append(levels, options), true
		}
	}
	defaults, _ := game.Resolve() // the registry has checked them
	if slices.ContainsFunc(played, func(v storage.Variant) bool { return v.Key == game.RecordKey(defaults, "") }) {
		add(defaults)
	}
	for _, variant := range played {
		if !registry.IsFileKey(variant.Key) {
			add(variant.Options)
		}
	}
	add(defaults)
	for _, level := range game.Levels {
		add(level.Options)
	}
	return levels, err
}

// BoardTable lists the first standings, or with a limit of 0 all of them. The
// player's own row follows if it is not among those.
func (r Reporter) BoardTable(board Board, limit int) Table {
	p, game := r.Printer, board.Game
	t := Table{Columns: []output.Column{right(p.Word("Rank")), left(p.Word("Player"))}}
	switch {
	case board.OfMatches:
		t.Columns = append(t.Columns, right(p.Word("Wins")), right(p.Word("Draws")), right(p.Word("Losses")))
	case game == nil:
		t.Columns = append(t.Columns, right(p.Word("Points")))
	default:
		t.Columns = append(t.Columns, right(Label(p, game, board.Measure)), right("ID"))
	}
	for i, s := range board.Standings {
		row := Row{Cells: []string{strconv.Itoa(s.Rank), text.Truncate(text.Clean(s.Player), titleWidth)}, Round: s.Round, Own: s.Player == r.Player}
		switch {
		case limit > 0 && i >= limit && !row.Own:
			continue
		case board.OfMatches:
			tally := board.Tallies[i]
			row.Cells = append(row.Cells, strconv.Itoa(tally.Won), strconv.Itoa(tally.Drawn), strconv.Itoa(tally.Lost))
		case game == nil:
			row.Cells = append(row.Cells, Value(board.Measure, s.Value))
		default:
			row.Cells = append(row.Cells, Value(board.Measure, s.Value), strconv.FormatInt(s.Round, 10))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// Place returns a player's standing, if they have one.
func (b Board) Place(player string) (storage.Standing, bool) {
	i := slices.IndexFunc(b.Standings, func(s storage.Standing) bool { return s.Player == player })
	if i < 0 {
		return storage.Standing{}, false
	}
	return b.Standings[i], true
}
