//go:build !cgo

package command

const haveSQLite = false
