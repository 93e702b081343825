package storage

// Memo returns a note that was kept for the player, or the empty string.
func (db *DB) Memo(player, name string) (value string, err error) {
	err = db.use(func(c *conn) error {
		return c.each("SELECT value FROM memos WHERE player = ? AND name = ?", []any{player, name}, []any{&value}, func() {})
	})
	return value, err
}

// SetMemo keeps a note for the player, such as their last choice in the menu.
func (db *DB) SetMemo(player, name, value string) error {
	return db.write(func(c *conn) error {
		return c.exec("INSERT OR REPLACE INTO memos VALUES (?, ?, ?)", player, name, value)
	})
}
