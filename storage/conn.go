package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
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
	readOnly  = "_busy_timeout=2000&mode=ro&_mutex=no"
	unlocked  = "immutable=1"
)

func connect(path, mode string) (*conn, error) {
	absolute, err := absolutePath(path)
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

// absolutePath leaves ".." to the system, for which it leads out of a symbolic
// link's target. [filepath.Abs] would drop the link instead, as only Windows does.
func absolutePath(path string) (string, error) {
	if runtime.GOOS == "windows" {
		return filepath.Abs(path)
	}
	if filepath.IsAbs(path) {
		return path, nil
	}
	directory, err := os.Getwd()
	return directory + "/" + path, err
}

// How long a statement waits for another process's lock.
const (
	lockWait      = 2 * time.Second
	lockedOutWait = 20 * time.Millisecond
	migrationWait = 30 * time.Second
)

func (c *conn) waitUpTo(limit time.Duration) error {
	return c.exec(fmt.Sprint("PRAGMA busy_timeout = ", limit.Milliseconds()))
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

// change runs a statement, and returns how many rows it changed.
func (c *conn) change(query string, args ...any) (int64, error) {
	result, err := c.ExecContext(context.Background(), query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// exists reports whether a query has a row.
func (c *conn) exists(query string, args ...any) (found bool, err error) {
	err = c.row("SELECT EXISTS ("+query+")", args...).Scan(&found)
	return found, err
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
