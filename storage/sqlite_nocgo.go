//go:build !cgo

package storage

const haveSQLite = false

func sqliteCause(error) Cause { return Failed }
