package lobby

import (
	"encoding/json"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/storage"
)

// RememberChoice notes what the player picked, to offer it first next time.
func (l *Lobby) RememberChoice(game *registry.Game, options games.Options) {
	l.remember("game", game.ID)
	l.remember("options "+game.ID, game.Unpicked(options))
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

// Memos are conveniences, so one that cannot be read or stored is no trouble:
// it then lasts for this run.

func (l *Lobby) remember(name string, value any) {
	encoded, _ := json.Marshal(value) // strings, and maps and structs of them
	memo, key := string(encoded), [2]string{l.Player, name}
	if memo == l.memo(name) {
		return
	}
	l.memos[key] = memo
	if l.db != nil && l.db.SetMemo(l.Player, name, memo) == nil {
		delete(l.memos, key)
	}
}

func (l *Lobby) recall(name string, value any) { _ = json.Unmarshal([]byte(l.memo(name)), value) }

// memo asks the database each time, since another window may have written it.
func (l *Lobby) memo(name string) string {
	memo, unsaved := l.memos[[2]string{l.Player, name}]
	if !unsaved {
		l.query(func(db *storage.DB) error {
			memo, _ = db.Memo(l.Player, name)
			return nil
		})
	}
	return memo
}
