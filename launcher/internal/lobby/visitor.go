package lobby

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/settings"
	"github.com/arcade/arcade/storage"
)

// On one's own machine the standings rest on trust. This file has what holds
// instead for the visitor of a server, who can neither learn nor choose a deal that counts.

// Visit opens a lobby on a server's database, which also keeps the visitor's settings.
func Visit(h *host.Host, all registry.Registry, db *storage.DB) *Lobby {
	l := open(h, all, settings.LoadFrom(h.Player, storedSettings{db, h.Player}))
	l.Share(db)
	return l
}

type storedSettings struct {
	db     *storage.DB
	player string
}

const settingsMemo = "settings"

func (s storedSettings) Read() ([]byte, error) {
	text, err := s.db.Memo(s.player, settingsMemo)
	return []byte(text), err
}

func (s storedSettings) Write(text []byte) error {
	return s.db.SetMemo(s.player, settingsMemo, string(text))
}

// dailySeed is the same on every machine, except that a server has its own.
func (l *Lobby) dailySeed(game *registry.Game, date string) uint64 {
	name := "daily " + date + " " + game.ID
	if l.Host.House == nil {
		return round.ParseSeed(name)
	}
	keyed := hmac.New(sha256.New, l.Host.House.Secret)
	keyed.Write([]byte(name))
	return binary.BigEndian.Uint64(keyed.Sum(nil))
}

// checkSize refuses a board that is too much for a server.
func (l *Lobby) checkSize(options games.Options) error {
	rows, _ := strconv.Atoi(options["rows"]) // a game without these has boards of its own size
	cols, _ := strconv.Atoi(options["cols"])
	if house := l.Host.House; house != nil && rows*cols > house.MaxCells {
		return games.Errorf("a board in this arcade has at most %d cells", house.MaxCells)
	}
	return nil
}

// couldKnow reports whether a visitor may have studied the deal of a new round beforehand.
func (l *Lobby) couldKnow(record storage.Round, chosen bool) bool {
	return !l.Host.May.Trusted && record.Daily == "" && chosen
}

// MayWatch says why the player may not see the moves of a stored round, or is nil.
func (l *Lobby) MayWatch(record storage.Round) error {
	switch {
	case l.Host.May.Trusted:
	case record.Outcome == storage.Unfinished:
		return games.Errorf("round %d is not finished, and here only finished rounds are shown", record.ID)
	case l.keepsFrom(record) && record.Daily != "":
		return games.Errorf("round %d is a daily that you have yet to finish", record.ID)
	case l.keepsFrom(record):
		return games.Errorf("round %d is a race that you have yet to finish", record.ID)
	}
	return nil
}

// keepsFrom reports whether somebody's round shows a daily or a race that the
// player has yet to finish. A race outlives the server as a stored round of the same seed.
func (l *Lobby) keepsFrom(record storage.Round) bool {
	sameSeed := func(own storage.Round) bool { return own.Seed == record.Seed && !own.Practice }
	shared := record.Daily != "" || l.stillRaces(record) || slices.ContainsFunc(l.otherAttempts(record), sameSeed)
	return shared && l.spoils(record)
}

// MayExport is [Lobby.MayWatch] for showing the seed too, which foretells every deal to come.
func (l *Lobby) MayExport(record storage.Round) error {
	if l.Host.May.Trusted {
		return nil
	}
	if record.SeenBy(l.Player).Player != l.Player {
		return games.Errorf("round %d is not yours", record.ID)
	}
	if err := l.MayWatch(record); err != nil || record.Outcome != storage.Won || record.Practice {
		return err
	}
	_, tape, err := l.Load(record.ID)
	if err != nil || !tape.Game.Hidden {
		return err
	}
	end, err := round.Load(tape.Game, tape.Options, tape.Moves)
	if err == nil && (!record.Closed || end.Status().Encore != "") {
		return games.Errorf("round %d can still be played on, so its deals stay secret", record.ID)
	}
	return err
}
