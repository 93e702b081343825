package storage

import (
	"errors"
	"fmt"
)

const applicationID = 0x41524344 // "ARCD"

// migrations[n] takes a file from user_version n to n+1. A released entry
// never changes. docs/storage.md explains the columns.
var migrations = [...]string{`
CREATE TABLE rounds (
	id       INTEGER PRIMARY KEY,
	uid      TEXT NOT NULL UNIQUE,
	player   TEXT NOT NULL,
	game     TEXT NOT NULL,
	options  TEXT NOT NULL,
	variant  TEXT NOT NULL,
	puzzle   TEXT NOT NULL,
	seed     INTEGER NOT NULL,
	daily    TEXT NOT NULL,
	title    TEXT NOT NULL,
	started  INTEGER NOT NULL,
	outcome  INTEGER NOT NULL,
	closed   INTEGER NOT NULL,
	points   INTEGER NOT NULL,
	score    INTEGER NOT NULL,
	practice INTEGER NOT NULL,
	elapsed  INTEGER NOT NULL,
	moves    INTEGER NOT NULL,
	length   INTEGER NOT NULL
) STRICT;
CREATE INDEX by_time   ON rounds (started);
CREATE INDEX by_player ON rounds (player, started);
CREATE INDEX by_game   ON rounds (player, game, started);
CREATE INDEX by_puzzle ON rounds (player, puzzle, started);
CREATE INDEX by_daily  ON rounds (player, daily, game) WHERE daily <> '';
CREATE INDEX open_by_player ON rounds (player, started) WHERE closed = 0;
CREATE INDEX open_by_game   ON rounds (player, game, started) WHERE closed = 0;

CREATE TABLE moves (
	round INTEGER,
	seq   INTEGER,
	text  TEXT NOT NULL,
	actor INTEGER NOT NULL,
	at    INTEGER NOT NULL,
	PRIMARY KEY (round, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE totals (
	player TEXT PRIMARY KEY,
	points INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE records (
	id          INTEGER PRIMARY KEY,
	player      TEXT NOT NULL,
	game        TEXT NOT NULL,
	variant     TEXT NOT NULL,
	options     TEXT NOT NULL,
	played      INTEGER NOT NULL,
	won         INTEGER NOT NULL,
	time        INTEGER NOT NULL,
	time_round  INTEGER NOT NULL,
	score       INTEGER NOT NULL,
	score_round INTEGER NOT NULL,
	UNIQUE (player, game, variant)
) STRICT;

CREATE TABLE results (
	record  INTEGER,
	started INTEGER,
	round   INTEGER,
	won     INTEGER NOT NULL,
	elapsed INTEGER NOT NULL,
	score   INTEGER NOT NULL,
	PRIMARY KEY (record, started, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE memos (
	player TEXT,
	name   TEXT,
	value  TEXT NOT NULL,
	PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;
`}

// version returns the file's schema version, 0 for an empty database, or the
// reason to leave it alone.
func (c *conn) version(path string) (int, error) {
	var owner, version, objects int
	err := c.row("PRAGMA application_id").Scan(&owner)
	if err == nil && owner == applicationID {
		err = c.row("PRAGMA user_version").Scan(&version)
	} else if err == nil {
		// One statement, since another process may be creating the schema now.
		err = c.row(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
			FROM pragma_application_id, pragma_user_version`).Scan(&owner, &version, &objects)
	}
	switch {
	case err != nil:
		return 0, err
	case owner == 0 && version == 0 && objects == 0:
		return 0, nil
	case owner != applicationID:
		return 0, &Error{path, Foreign, errors.New("the database belongs to another program")}
	case version < 1:
		return 0, &Error{path, Damaged, fmt.Errorf("schema version %d does not exist", version)}
	case version > len(migrations):
		return 0, &Error{path, Newer, fmt.Errorf("schema version %d is newer than this release's %d", version, len(migrations))}
	}
	return version, nil
}

// migrate brings the file to WAL mode and the latest schema.
func (c *conn) migrate(path string) error {
	version, err := c.version(path)
	if err != nil {
		return err
	}
	// Every time, because a restored backup is not in WAL mode.
	if err := c.exec("PRAGMA journal_mode = WAL"); err != nil || version == len(migrations) {
		return err
	}
	return c.transact(func() error {
		version, err := c.version(path) // again, now that nobody else can change it
		if err != nil || version == len(migrations) {
			return err
		}
		for _, step := range migrations[version:] {
			if err := c.exec(step); err != nil {
				return err
			}
		}
		return c.exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations)))
	})
}
