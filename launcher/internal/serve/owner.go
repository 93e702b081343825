package serve

import (
	"context"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// followOwner ends the visits of those whom the owner, from another process, bans or renames.
func (s *Server) followOwner(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(s.Limits.Recheck):
			s.recheck()
		}
	}
}

func (s *Server) recheck() {
	// The names are taken first, so that none is newer than the accounts.
	names := map[*session]string{}
	for visitor, name := range s.playing.Range {
		names[visitor.(*session)] = name.(string)
	}
	if len(names) == 0 {
		return
	}
	accounts, _ := s.DB.Accounts() // a failing database is no reason to stop playing
	byKey := map[string]*storage.Account{}
	for i, account := range accounts {
		for _, key := range account.Keys {
			byKey[key] = &accounts[i]
		}
	}
	for visitor, name := range names {
		switch account := byKey[visitor.key]; {
		case account == nil:
		case account.Banned:
			visitor.end(errBanned)
		case account.Name != name:
			visitor.end(games.Errorf("the owner has renamed you to %s: connect again", account.Name))
		}
	}
}
