//go:build cgo

package command

const haveSQLite = true
