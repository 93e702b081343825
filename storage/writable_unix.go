//go:build unix

package storage

import "syscall"

// writable asks without opening the file: closing any descriptor of a file
// drops every lock that SQLite holds on it in this process.
func writable(path string) error {
	const writeOK = 2
	return syscall.Access(path, writeOK)
}
