package command

import (
	"cmp"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by the linker, as in
//
//	-ldflags "-X github.com/arcade/arcade/launcher/internal/command.version=v1.2.3"
var version string

// addVersion lets --version take the place of what the command does. Cobra's
// own flag would have every start read the build information.
func (a *app) addVersion(command *cobra.Command) {
	asked := command.Flags().Bool("version", false, a.Printer.Word("show the version"))
	run := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		if !*asked {
			return run(command, args)
		}
		_, err := fmt.Fprintln(a.stdout, a.program.Name, cmp.Or(a.program.Version, version, moduleVersion(), "(devel)"))
		return err
	}
}

// moduleVersion is the tag or pseudo-version that the go command recorded.
func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return ""
}
