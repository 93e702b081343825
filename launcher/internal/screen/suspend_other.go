//go:build !unix

package screen

const canSuspend = false

func stopProcess() {}
