package lobby

import (
	"encoding/json"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// RememberChoice notes what the player picked, to offer it first next time.
func (l *Lobby) RememberChoice(game *registry.Game, options games.Options) {
	l.remember("game", game.ID)
	l.remember("options "+game.ID, options)
}

// LastGame returns the game picked last, or nil.
func (l *Lobby) LastGame() *registry.Game {
	var id string
	l.recall("game", &id)
	return l.Games.ByID(id)
}

// LastOptions returns the options picked last for a game, or else its defaults.
func (l *Lobby) LastOptions(game *registry.Game) games.Options {
	var last games.Options
	l.recall("options "+game.ID, &last)
	options, err := game.Resolve(last, l.Preferences(game))
	if err != nil {
		options, _ = game.Resolve(l.Preferences(game))
	}
	return options
}

// Leave hands over a round whose play ends. One with no move is not kept, so if
// help was taken in it, a memo says that the player has seen into the puzzle.
func (l *Lobby) Leave(r *round.Round) {
	if l.store.Leave(r); r.Record.Practice && r.Record.Moves == 0 {
		l.remember(seenMemo(r.Record.Puzzle), true)
	}
}

func seenMemo(puzzle string) string { return "seen " + puzzle }

// Memos are conveniences, so one that cannot be read or stored is no trouble:
// it then lasts for this run.

func (l *Lobby) remember(name string, value any) {
	encoded, _ := json.Marshal(value) // strings, and maps and structs of them
	if memo := string(encoded); memo != l.memo(name) {
		if l.memos[[2]string{l.Player, name}] = memo; l.db != nil {
			_ = l.db.SetMemo(l.Player, name, memo)
		}
	}
}

func (l *Lobby) recall(name string, value any) { _ = json.Unmarshal([]byte(l.memo(name)), value) }

func (l *Lobby) memo(name string) string {
	key := [2]string{l.Player, name}
	memo, known := l.memos[key]
	if !known {
		l.Read(func(db *storage.DB) error {
			memo, _ = db.Memo(l.Player, name)
			return nil
		})
		l.memos[key] = memo
	}
	return memo
}
