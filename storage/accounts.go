package storage

import (
	"crypto/rand"
	"time"
)

// An Account ties a player's name to the keys that prove it, for a server.
type Account struct {
	Name   string
	Keys   []string // in whatever spelling the caller gave
	Joined time.Time
	Banned bool
}

// Enroll makes an account with its first key. The likeness is the name with all
// that the eye may miss taken out, such as letter case; no two accounts share one.
// It returns ErrNameTaken or ErrKeyTaken if need be.
func (db *DB) Enroll(name, likeness, key string) error {
	return db.writeSynced(func(c *conn) error {
		added, err := c.change("INSERT OR IGNORE INTO accounts VALUES (?, ?, ?, 0)", name, likeness, time.Now().UnixMilli())
		if err != nil {
			return err
		}
		if added == 0 {
			return ErrNameTaken
		}
		return c.addKey(name, key)
	})
}

// AddKey gives an account another key, or returns ErrNoAccount or ErrKeyTaken.
func (db *DB) AddKey(name, key string) error {
	return db.writeSynced(func(c *conn) error {
		found, err := c.exists("SELECT 1 FROM accounts WHERE player = ?", name)
		if err != nil {
			return err
		}
		if !found {
			return ErrNoAccount
		}
		return c.addKey(name, key)
	})
}

func (c *conn) addKey(name, key string) error {
	added, err := c.change("INSERT OR IGNORE INTO keys VALUES (?, ?)", key, name)
	if err == nil && added == 0 {
		return ErrKeyTaken
	}
	return err
}

// AccountOf returns the account that has a key, or ErrNoAccount.
func (db *DB) AccountOf(key string) (Account, error) {
	found, err := accounts(db.use, "player = (SELECT player FROM keys WHERE key = ?)", key)
	if err != nil {
		return Account{}, err
	}
	if len(found) == 0 {
		return Account{}, ErrNoAccount
	}
	return found[0], nil
}

// Accounts returns them all, ordered by name.
func (db *DB) Accounts() ([]Account, error) { return accounts(db.survey, "1") }

func accounts(read func(func(*conn) error) error, condition string, args ...any) (all []Account, err error) {
	var a Account
	var key string
	var joined int64
	err = read(func(c *conn) error {
		return c.each("SELECT player, joined, banned, key FROM accounts JOIN keys USING (player) WHERE "+condition+" ORDER BY player, key",
			args, []any{&a.Name, &joined, &a.Banned, &key}, func() {
				if len(all) == 0 || all[len(all)-1].Name != a.Name {
					a.Joined = time.UnixMilli(joined)
					all = append(all, a)
				}
				last := &all[len(all)-1]
				last.Keys = append(last.Keys, key)
			})
	})
	return all, err
}

// Ban marks an account as banned, or lifts that. It may return ErrNoAccount.
func (db *DB) Ban(name string, banned bool) error {
	return db.writeSynced(func(c *conn) error {
		changed, err := c.change("UPDATE accounts SET banned = ? WHERE player = ?", banned, name)
		if err == nil && changed == 0 {
			return ErrNoAccount
		}
		return err
	})
}

// Rename gives an account, with its rounds and all else that is kept for it, a
// new name and likeness. It returns ErrNoAccount, or ErrNameTaken if the new name
// is another account's or has rounds.
func (db *DB) Rename(from, to, likeness string) error {
	return db.writeSynced(func(c *conn) error {
		taken, err := c.exists(`SELECT 1 FROM accounts WHERE player <> ?1 AND (player = ?2 OR likeness = ?3)
			UNION ALL SELECT 1 FROM totals WHERE player <> ?1 AND player = ?2`, from, to, likeness)
		if err != nil {
			return err
		}
		if taken {
			return ErrNameTaken
		}
		changed, err := c.change("UPDATE accounts SET player = ?, likeness = ? WHERE player = ?", to, likeness, from)
		if err != nil {
			return err
		}
		if changed == 0 {
			return ErrNoAccount
		}
		return c.renameEverywhere(from, to)
	})
}

func (c *conn) renameEverywhere(from, to string) error {
	for _, place := range []struct{ table, column string }{
		{"keys", "player"}, {"rounds", "player"}, {"rounds", "opponent"}, {"totals", "player"}, {"records", "player"},
		{"sides", "player"}, {"sides", "opponent"}, {"memos", "player"}, {"invitations", "sender"}, {"invitations", "recipient"},
	} {
		// Only a memo can be in the way. The last test lets a partial index serve.
		err := c.exec("UPDATE OR REPLACE "+place.table+" SET "+place.column+" = ? WHERE "+place.column+" = ? AND "+place.column+" <> ''", to, from)
		if err != nil {
			return err
		}
	}
	return nil
}

// Secret returns 32 random bytes, which are drawn once for each database and are
// in no export.
func (db *DB) Secret() (secret []byte, err error) {
	fresh := make([]byte, 32)
	_, _ = rand.Read(fresh) // never fails
	err = db.writeSynced(func(c *conn) error {
		if err := c.exec("INSERT OR IGNORE INTO secret VALUES (1, ?)", fresh); err != nil {
			return err
		}
		return c.row("SELECT value FROM secret").Scan(&secret)
	})
	if err != nil {
		return nil, err
	}
	return secret, nil
}
