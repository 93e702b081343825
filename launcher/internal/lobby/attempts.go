package lobby

import (
	"cmp"
	"slices"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// A round with no move is not kept, and neither is a replay. Memos, named after
// a puzzle's keys, hold what the player has had from those.
const (
	seenMemo   = "seen "   // part of the answer
	lookedMemo = "looked " // the time on the clock
)

// Past implements [round.Store].
func (l *Lobby) Past(r *round.Round) (past round.Past) {
	if r.Helped() && r.Record.Moves == 0 {
		l.markSeen(r.Record)
	}
	past.Looked = l.looked(r.Record)
	for _, key := range keysOf(r.Record) {
		past.Assisted = past.Assisted || l.memo(seenMemo+key) != ""
	}
	for _, other := range l.otherAttempts(r.Record) {
		past.Paid = past.Paid || other.Practice || other.Outcome == storage.Won || other.Points > 0
		past.Assisted = past.Assisted || other.Assisted || r.Hides()
		past.Looked = max(past.Looked, other.Elapsed)
	}
	return past
}

// Leave implements [round.Store]. Call it for every round when its play ends.
func (l *Lobby) Leave(r *round.Round) {
	if r.Record.Title == report.MistakeTitle {
		_ = r.End() // it is not worth resuming, and is being left in any case
	}
	r.Shelve()
	r.Pause(true)
	l.keep(r)
	if r.Record.Moves == 0 && (r.Chosen || r.IsOpenPuzzle()) && !r.Record.Practice && r.Elapsed() > 0 {
		l.markLooked(r.Record, r.Elapsed())
	}
}

// Previewed puts the time for which a file's puzzle was in view, outside any
// round, on the clock of the player's attempt at it.
func (l *Lobby) Previewed(puzzle puzzles.Puzzle, shown time.Duration) {
	const glance = time.Second // so that scrolling through a list writes nothing
	if shown < glance {
		return
	}
	position, err := round.Load(puzzle.Game, puzzle.Options, round.PuzzleOf(puzzle.Moves))
	if err != nil || !position.IsOpenPuzzle() {
		return
	}
	record := storage.Round{Game: puzzle.Game.ID, Puzzle: puzzle.Key()}
	position.Tally(&record)
	before := l.looked(record)
	for _, other := range l.otherAttempts(record) {
		before = max(before, other.Elapsed)
	}
	l.markLooked(record, before+shown)
}

func (l *Lobby) markLooked(record storage.Round, total time.Duration) {
	l.remember(lookedMemo+cmp.Or(record.Content, record.Puzzle), total)
}

func (l *Lobby) looked(record storage.Round) (longest time.Duration) {
	for _, key := range keysOf(record) {
		var total time.Duration
		l.recall(lookedMemo+key, &total)
		longest = max(longest, total)
	}
	return longest
}

func keysOf(record storage.Round) []string {
	return slices.DeleteFunc(slices.Compact([]string{record.Puzzle, record.Content}), func(key string) bool { return key == "" })
}

func (l *Lobby) markSeen(record storage.Round) {
	for _, key := range keysOf(record) {
		l.remember(seenMemo+key, true)
	}
}

// otherAttempts returns the player's other rounds of a puzzle, stored or waiting to be.
func (l *Lobby) otherAttempts(of storage.Round) (attempts []storage.Round) {
	collect := func(other storage.Round) bool {
		if of.ID == 0 || other.ID != of.ID {
			attempts = append(attempts, other)
		}
		return false
	}
	for _, key := range keysOf(of) {
		l.searchRounds(storage.Filter{Game: of.Game, Puzzle: key}, collect)
		l.searchRounds(storage.Filter{Game: of.Game, Content: key}, collect)
		for _, r := range l.waiting {
			if r.Record.Player == l.Player && slices.Contains(keysOf(r.Record), key) {
				collect(r.Record)
			}
		}
	}
	// Two seeds may deal copies by chance, but a file holds one by choice.
	if family := round.Family(of.Content); family != "" {
		l.searchRounds(storage.Filter{Game: of.Game, Prefix: family}, func(other storage.Round) bool {
			return (of.Title != "" || other.Title != "") && collect(other)
		})
	}
	return attempts
}

// spoils reports whether somebody else's round shows a puzzle that the player has not finished.
func (l *Lobby) spoils(record storage.Round) bool {
	if record.Player == l.Player || record.Opponent != "" {
		return false
	}
	record.ID = 0 // it may be that of another database
	game := l.Games.ByID(record.Game)
	return !slices.ContainsFunc(l.otherAttempts(record), func(own storage.Round) bool {
		// Where nothing is hidden, a lost puzzle can still be won for its points.
		onlyAttempt := game != nil && (game.Hidden || len(game.Seats) > 0)
		return own.Outcome == storage.Won || own.Outcome != storage.Unfinished && (onlyAttempt || own.Practice)
	})
}

// Watch returns a stored round for watching. That is help with its puzzle,
// unless the round is the player's own or they have finished the puzzle too.
func (l *Lobby) Watch(id int64) (*round.Playback, error) {
	record, tape, err := l.Load(id)
	if err == nil {
		err = l.MayWatch(record)
	}
	if err != nil {
		return nil, err
	}
	playback, err := round.NewPlayback(tape)
	if err != nil {
		return nil, games.Errorf("round %d no longer replays: %v", id, err)
	}
	l.show(playback, record)
	return playback, nil
}

// WatchFile is [Lobby.Watch] for a recording or an exported round.
func (l *Lobby) WatchFile(puzzle puzzles.Puzzle) (*round.Playback, error) {
	playback, err := round.NewPlayback(puzzle.Tape)
	if err != nil || puzzle.Exported == nil && puzzle.Game.Hidden {
		return playback, err // the board of such a recording never pays
	}
	record := storage.Round{Game: puzzle.Game.ID, Puzzle: puzzle.Key(), Title: puzzle.Title}
	if puzzle.Exported != nil {
		record = *puzzle.Exported
	}
	record.Content = playback.Content(record.Seed)
	l.show(playback, record)
	return playback, nil
}

func (l *Lobby) show(playback *round.Playback, record storage.Round) {
	if l.spoils(record) {
		l.markSeen(record)
		playback.Notice = games.Textf("You have not finished this puzzle, so from now on it is practice for you.")
	}
	if record.Player == l.Player && record.Outcome == storage.Unfinished && !record.Practice && record.ID != 0 && record.Opponent == "" {
		before, began := max(record.Elapsed, l.looked(record)), time.Now()
		playback.Leave = func() { l.markLooked(record, before+time.Since(began)) }
	}
}
