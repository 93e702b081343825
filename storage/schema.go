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
`, `
ALTER TABLE rounds ADD content  TEXT    NOT NULL DEFAULT '';
ALTER TABLE rounds ADD seat     INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD opponent TEXT    NOT NULL DEFAULT '';
ALTER TABLE rounds ADD turn     INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD measures TEXT    NOT NULL DEFAULT '';
ALTER TABLE rounds ADD assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD late     INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD former   INTEGER NOT NULL DEFAULT 1;
CREATE INDEX by_content  ON rounds (player, content, started) WHERE content <> '';
CREATE INDEX by_opponent ON rounds (opponent, started) WHERE opponent <> '';
CREATE INDEX by_day      ON rounds (daily, game) WHERE daily <> '';
CREATE INDEX paid        ON rounds (player, started, points) WHERE points > 0;
CREATE INDEX undecided   ON rounds (player, game, variant, outcome) WHERE outcome IN (0, 3) AND practice = 0 AND opponent = '';
CREATE INDEX unmeasured  ON rounds (game) WHERE measures = '';
CREATE INDEX by_variant  ON records (game, variant);

CREATE TABLE marks (
	record  INTEGER,
	measure TEXT,
	started INTEGER,
	round   INTEGER,
	value   REAL NOT NULL,
	ranked  INTEGER NOT NULL,
	PRIMARY KEY (record, measure, started, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE sides (
	player   TEXT,
	outcome  INTEGER,
	started  INTEGER,
	round    INTEGER,
	game     TEXT NOT NULL,
	opponent TEXT NOT NULL,
	PRIMARY KEY (player, outcome, started, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE accounts (
	player   TEXT PRIMARY KEY,
	likeness TEXT NOT NULL UNIQUE,
	joined   INTEGER NOT NULL,
	banned   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE keys (
	key    TEXT PRIMARY KEY,
	player TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE invitations (
	id        INTEGER PRIMARY KEY AUTOINCREMENT,
	sender    TEXT NOT NULL,
	recipient TEXT NOT NULL,
	game      TEXT NOT NULL,
	options   TEXT NOT NULL,
	seat      INTEGER NOT NULL,
	sent      INTEGER NOT NULL
) STRICT;

CREATE TABLE secret (
	id    INTEGER PRIMARY KEY CHECK (id = 1),
	value BLOB NOT NULL
) STRICT;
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
	err = c.exec("PRAGMA checkpoint_fullfsync = ON; PRAGMA journal_mode = WAL")
	if err != nil || version == len(migrations) {
		return err
	}
	if version > 0 {
		// Whoever holds the lock now is probably indexing a long history.
		if err := c.waitUpTo(migrationWait); err != nil {
			return err
		}
		defer func() { _ = c.waitUpTo(lockWait) }() // a longer wait does no harm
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
