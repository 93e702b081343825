// Package command is the command line: one file for each Cobra command.
package command

import (
	"context"

	"github.com/arcade/arcade/launcher/internal/registry"
)

// Run carries out one command line and returns the exit status.
func Run(context.Context, registry.Registry, []string) int { return 1 }
