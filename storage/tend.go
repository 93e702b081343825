package storage

import (
	"context"
	"time"
)

// Tend keeps the disk out of the way of saves until the context ends. It is for
// a process with many players, which runs it on a goroutine of its own.
//
// The save that fills SQLite's log also syncs it and copies it into the file, and
// all others wait meanwhile. Tend lets the log grow to 64 MiB and syncs it each
// second, so that this is rare and finds little left to do.
func (db *DB) Tend(ctx context.Context) {
	_ = db.use(func(c *conn) error { return c.exec("PRAGMA wal_autocheckpoint = 16384") }) // saves work without it
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
			db.sync()
		}
	}
}
