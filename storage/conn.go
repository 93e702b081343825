package storage

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"strings"
)

// A conn is one SQLite connection. Transactions and pragmas belong to a
// connection, so database/sql must not swap it for another.
type conn struct {
	pool *sql.DB
	*sql.Conn
}

// The driver prepares a statement on first use and keeps it in its cache.
const (
	readWrite = "_busy_timeout=2000&_synchronous=NORMAL&_stmt_cache_size=32&_mutex=no"
	readOnly  = "_busy_timeout=2000&mode=ro"
	unlocked  = "immutable=1"
)

func connect(path, mode string) (*conn, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A URL, because ?, # or % in a joined string would name another file.
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: mode}
	pool, err := sql.Open("sqlite3", name.String())
	if err != nil {
		return nil, err
	}
	one, err := pool.Conn(context.Background())
	if err != nil {
		_ = pool.Close() // it holds nothing yet
		return nil, err
	}
	return &conn{pool, one}, nil
}

func (c *conn) close() error {
	return errors.Join(c.Close(), c.pool.Close())
}

func (c *conn) exec(query string, args ...any) error {
	_, err := c.ExecContext(context.Background(), query, args...)
	return err
}

func (c *conn) row(query string, args ...any) *sql.Row {
	return c.QueryRowContext(context.Background(), query, args...)
}

// each scans every row of a query into dest, and calls found after each.
func (c *conn) each(query string, args, dest []any, found func()) error {
	rows, err := c.QueryContext(context.Background(), query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // rows.Err reports the same
	for rows.Next() {
		if err := rows.Scan(dest...); err != nil {
			return err
		}
		found()
	}
	return rows.Err()
}

// transact runs work under the write lock, and undoes it on an error or a
// panic. The lock is taken first: SQLite does not wait for a late upgrade.
func (c *conn) transact(work func() error) error {
	if err := c.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	committed := false
	defer func() {
		if !committed {
			_ = c.exec("ROLLBACK") // fails only if SQLite has rolled back already
		}
	}()
	if err := work(); err != nil {
		return err
	}
	err := c.exec("COMMIT")
	committed = err == nil
	return err
}

// transactSynced is transact with a commit that survives a power cut.
func (c *conn) transactSynced(work func() error) error {
	if err := c.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"); err != nil {
		return err
	}
	// Should this fail, later commits are slower and no less safe.
	defer func() { _ = c.exec("PRAGMA synchronous = NORMAL; PRAGMA fullfsync = OFF") }()
	return c.transact(work)
}
