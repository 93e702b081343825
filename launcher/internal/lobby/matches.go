package lobby

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// maxInvitations is how many of one player's may stand at once.
const maxInvitations = 20

// Opponents returns the names of all whom the player may invite.
func (l *Lobby) Opponents() (names []string) {
	l.query(func(db *storage.DB) error {
		accounts, err := db.Accounts()
		for _, account := range accounts {
			if !account.Banned && account.Name != l.Player {
				names = append(names, account.Name)
			}
		}
		return err
	})
	return names
}

// Invitations returns those from and to the player, oldest first.
func (l *Lobby) Invitations() (invitations []storage.Invitation) {
	l.query(func(db *storage.DB) (err error) {
		invitations, err = db.Invitations(l.Player)
		return err
	})
	return slices.DeleteFunc(invitations, func(i storage.Invitation) bool { return l.Games.ByID(i.Game) == nil })
}

// Matches returns the player's newest matches, as they see them: those that go on, or those that have a result.
func (l *Lobby) Matches(finished bool, limit int) (matches []storage.Round) {
	filter := storage.Filter{Matches: true, EitherSeat: true, Open: !finished, Finished: finished, Limit: limit}
	l.searchRounds(filter, func(match storage.Round) bool {
		if l.Games.ByID(match.Game) != nil {
			matches = append(matches, match.SeenBy(l.Player))
		}
		return false
	})
	return matches
}

// Invite offers a match in which the player has the given seat. If the other
// has offered that game already, it accepts, and returns the match.
func (l *Lobby) Invite(other string, game *registry.Game, options games.Options, seat int) (*round.Round, error) {
	sent := 0
	for _, standing := range l.Invitations() {
		switch {
		case standing.From == other && standing.Game == game.ID:
			return l.Accept(standing)
		case standing.To == other && standing.Game == game.ID:
			return nil, nil
		case standing.From == l.Player:
			sent++
		}
	}
	if sent >= maxInvitations {
		return nil, games.Errorf("the limit is %d invitations at once: withdraw one first", maxInvitations)
	}
	options, err := game.Check(options)
	if err != nil {
		return nil, err
	}
	err = l.db.Invite(&storage.Invitation{From: l.Player, To: other, Game: game.ID, Options: options, Seat: seat, Sent: l.Now()})
	if err == nil {
		l.tellBoth(other, games.Textf("%s invites you to %v.", l.Player, l.gameName(game.ID)), 0)
	}
	return nil, err
}

// Rematch is [Lobby.Invite] for a finished match again, with the seats changed.
func (l *Lobby) Rematch(match storage.Round) (*round.Round, error) {
	match = match.SeenBy(l.Player)
	game := l.Games.ByID(match.Game)
	return l.Invite(match.Opponent, game, game.Unpicked(match.Options), 3-match.Seat)
}

// Accept begins the match of an invitation to the player. It is stored at once,
// since either of the two may come for the first move tomorrow.
func (l *Lobby) Accept(invitation storage.Invitation) (*round.Round, error) {
	seating := round.Seating{Seat: 3 - invitation.Seat, Opponent: invitation.From}
	record := storage.Round{Options: invitation.Options, Seed: rand.Uint64(), Opponent: invitation.From}
	r, err := l.begin(l.Games.ByID(invitation.Game), record, seating.Entries(), false)
	if err != nil {
		return nil, err
	}
	stood, err := l.db.Withdraw(invitation.ID)
	if !stood {
		return nil, cmp.Or(err, games.Errorf("%s has withdrawn that invitation", invitation.From))
	}
	r.Side = seating.Seat
	return r, r.Save()
}

// Withdraw declines an invitation to the player, or takes back one of theirs.
func (l *Lobby) Withdraw(invitation storage.Invitation) error {
	stood, err := l.db.Withdraw(invitation.ID)
	switch {
	case !stood:
	case invitation.From == l.Player:
		l.tellBoth(invitation.To, games.Text{}, 0)
	default:
		l.tellBoth(invitation.From, games.Textf("%s declines %v.", l.Player, l.gameName(invitation.Game)), 0)
	}
	return err
}

// Answered returns the match with another player that has begun since the round
// of the given ID, as one does when they accept, or nil.
func (l *Lobby) Answered(other, game string, since int64) (*round.Round, error) {
	for _, match := range l.Matches(false, 0) {
		if match.Opponent == other && match.Game == game && match.ID > since {
			return l.Resume(match.ID)
		}
	}
	return nil, nil
}

// Later returns a match as it is stored, if that is further on than the round, or else nil.
func (l *Lobby) Later(r *round.Round) (*round.Round, error) {
	record, tape, err := l.Load(r.Record.ID)
	if err != nil || !r.Behind(len(tape.Moves)) {
		return nil, err
	}
	later, err := round.New(l, r.Game, record, tape.Moves)
	if err == nil {
		later.Side, later.Chosen = r.Side, true
	}
	return later, err
}

// Save implements [round.Store]. The other player of a match hears of it.
func (l *Lobby) Save(record *storage.Round, seq int, moves []storage.Move, claim storage.Claim) error {
	err := l.store.Save(record, seq, moves, claim)
	if err != nil || record.Opponent == "" || l.Guest == nil {
		return err
	}
	mine, name := record.SeenBy(l.Player), l.gameName(record.Game)
	var notice games.Text
	switch {
	case seq == 0:
		notice = games.Textf("%s has accepted %v.", l.Player, name)
	case mine.Closed:
		notice = games.Textf("Your match of %v with %s is over.", name, l.Player)
	case mine.Turn != mine.Seat:
		notice = games.Textf("%s has moved in %v: it is your turn.", l.Player, name)
	}
	l.tellBoth(mine.Opponent, notice, record.ID)
	return nil
}

// tellBoth gives another player a notice, and has the player's own visits look again too.
func (l *Lobby) tellBoth(other string, notice games.Text, round int64) {
	l.Guest.Tell(other, notice, round)
	l.Guest.Tell(l.Player, games.Text{}, round)
}
