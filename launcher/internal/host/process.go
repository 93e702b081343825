package host

import (
	"cmp"
	"os"
	"os/user"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"
)

// Process returns the host of whoever started the program.
func Process() *Host {
	env := Env{}
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		env[name] = value
	}
	rights := Owner()
	rights.Suspend = hasJobControl()
	return &Host{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Terminal: ownTerminal(env), Env: env, Zone: time.Local,
		SettingsPath: cmp.Or(env["ARCADE_CONFIG"], filepath.Join(xdg.ConfigHome, "arcade", "settings.toml")),
		DataDir:      filepath.Join(xdg.DataHome, "arcade"),
		Home:         xdg.Home,
		Player:       loginName(env),
		May:          rights,
		hearsSignals: true,
	}
}

func loginName(env Env) string {
	if name := cmp.Or(env["USER"], env["LOGNAME"], env["USERNAME"]); name != "" {
		return name
	}
	if current, err := user.Current(); err == nil {
		return current.Username
	}
	return ""
}

// Conceal takes variables out of the process's environment, for a library that
// would apply them to every host. A host that is already made keeps its own.
func Conceal(variables ...string) {
	for _, variable := range variables {
		_ = os.Unsetenv(variable) // it fails only for a name that none can have
	}
}
