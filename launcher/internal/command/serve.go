package command

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/crypto/ssh"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/hall"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/serve"
)

type serveFlags struct {
	listen, authorizedKeys, hostKey string
	open                            bool
	zone                            *time.Location
	players, perAddress             int
	plugins                         []string
}

const defaultListen = "127.0.0.1:2222"

func (a *app) serve() *cobra.Command {
	p, limits := a.Printer, serve.DefaultLimits()
	var f serveFlags
	command := &cobra.Command{
		Use:   "serve " + p.Word("[flags]"),
		Short: p.Word("Open your arcade to others, who need only ssh"),
		Long: p.Word("Run one arcade for a family, a class or an office. Players are known by their SSH keys. " +
			"It keeps a database of its own beside yours, unless --db names one."),
		Example: a.examples(
			example{"serve", p.Word("for this machine only")},
			example{"serve --listen :2222 --authorized-keys friends", p.Word("for those whose public keys are in a file")},
		),
		Args: atMost(0),
		RunE: a.batch(func(ctx context.Context, _ []string) error { return a.runServer(ctx, f) }),
	}
	flags := command.Flags()
	flags.Var(word("ADDR", &f.listen), "listen", p.Sprintf("where to listen (default: %s)", defaultListen))
	flags.Var(word("FILE", &f.authorizedKeys), "authorized-keys", p.Word("admit only the public keys in this file"))
	flags.BoolVar(&f.open, "open", false, p.Word("admit anyone who has a key"))
	flags.Var(word("FILE", &f.hostKey), "host-key", p.Word("the server's private key, made if missing (default: beside the database)"))
	flags.Var(parsed("NAME", &f.zone, parseZone), "zone", p.Word("the time zone in which the arcade's day begins (default: yours)"))
	flags.Var(number(&f.players, 1), "max-players", p.Sprintf("the most players at once (default: %d)", limits.Players))
	flags.Var(number(&f.perAddress, 1), "max-per-address", p.Sprintf("the most connections from one address (default: %d; on loopback, no limit)", limits.PerAddress))
	flags.Var(repeated("ID", &f.plugins), "plugin", p.Word("also offer this installed plug-in; may be repeated"))
	_ = command.RegisterFlagCompletionFunc("plugin", a.completePlugin) // the flag exists
	completeFiles(command, "authorized-keys")
	completeFiles(command, "host-key")
	command.AddCommand(a.accountCommands()...)
	return command
}

func parseZone(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(name)
	if err != nil {
		return nil, games.Errorf("there is no time zone %.40q; one is named as Europe/Oslo", name)
	}
	return zone, nil
}

// address returns where to listen, unless that would let strangers in unasked.
func (f serveFlags) address() (*net.TCPAddr, error) {
	address, err := net.ResolveTCPAddr("tcp", cmp.Or(f.listen, defaultListen))
	switch {
	case err != nil:
		return nil, games.Errorf("--listen takes an address and a port, as in %s, not %.40q", defaultListen, f.listen)
	case f.open && f.authorizedKeys != "":
		return nil, exclusive("authorized-keys", "open")
	case !address.IP.IsLoopback() && !f.open && f.authorizedKeys == "":
		return nil, games.Errorf("others can reach %s: say who may come with --authorized-keys, or let anyone in with --open", f.listen)
	}
	return address, nil
}

func (f serveFlags) limits(address *net.TCPAddr) serve.Limits {
	limits := serve.DefaultLimits()
	limits.Players = cmp.Or(f.players, limits.Players)
	if address.IP.IsLoopback() { // everyone has the same address there
		limits.PerAddress = 2 * limits.Players
	}
	limits.PerAddress = cmp.Or(f.perAddress, limits.PerAddress)
	return limits
}

func (a *app) runServer(ctx context.Context, f serveFlags) error {
	address, err := f.address()
	if err != nil {
		return usage(err)
	}
	server, err := a.newServer(f)
	if err != nil {
		return err
	}
	server.Limits = f.limits(address)
	ctx, stop := a.Host.Until(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return err
	}
	a.Host.Dedicate()
	a.announce(server, listener.Addr().(*net.TCPAddr))
	server.Serve(ctx, listener)
	return nil
}

// useServersDB turns from the owner's database to the server's, unless one is named.
func (a *app) useServersDB() error {
	path := cmp.Or(a.choices.DB, a.Host.Env["ARCADE_DB"], filepath.Join(a.Host.DataDir, "served.db"))
	return a.Choose(lobby.Choices{DB: path})
}

func (a *app) newServer(f serveFlags) (*serve.Server, error) {
	log := slog.New(slog.NewTextHandler(a.stderr, nil))
	program, err := a.withPlugins(f.plugins, log)
	if err != nil {
		return nil, err
	}
	if f.authorizedKeys != "" {
		if _, err := a.readKeys(f.authorizedKeys); err != nil {
			return nil, err
		}
	}
	if err := a.useServersDB(); err != nil {
		return nil, err
	}
	// A new database will hold the secret, and SQLite would let anyone read it.
	empty, err := serve.CreatePrivate(a.DBPath())
	if err == nil { // if not, the file is there, or opening it says why not
		_ = empty.Close() // nothing was written
	}
	db, err := a.upgradedDB()
	if err != nil {
		return nil, err
	}
	secret, err := db.Secret()
	if err != nil {
		return nil, err
	}
	hostKey, err := serve.HostKey(cmp.Or(f.hostKey, a.DBPath()+".key"))
	if err != nil {
		return nil, err
	}
	everyone := hall.New()
	return &serve.Server{
		DB: db, HostKey: hostKey, AuthorizedKeys: f.authorizedKeys, House: host.NewHouse(cmp.Or(f.zone, a.Host.Zone), secret),
		Printer: a.Printer, Log: log,
		Run: func(ctx context.Context, v *serve.Visit) int {
			visitor := newApp(program, v.Host, db)
			leave := visitor.Enter(everyone)
			defer leave()
			status := visitor.run(ctx, v.Args)
			v.Printer = visitor.Printer
			return status
		},
	}, nil
}

// readKeys returns the fingerprints in a file, and warns of the lines that have none.
func (a *app) readKeys(path string) ([]string, error) {
	keys, faults, err := serve.ReadKeys(path)
	for _, fault := range faults {
		a.warn(fault)
	}
	return keys, err
}

func (a *app) announce(server *serve.Server, address *net.TCPAddr) {
	p, machine := a.Printer, address.IP.String()
	if address.IP.IsUnspecified() {
		machine = host.MachineName()
	}
	line := fmt.Sprintf("ssh -p %d NAME@%s", address.Port, machine)
	invitation := p.Sprintf("Give your friends this line: %s", line)
	if address.IP.IsLoopback() {
		invitation = p.Sprintf("On this machine only, unless --listen says otherwise: %s", line)
	}
	fmt.Fprintf(a.asides(), "listening on %s\n%s\n%s\n%s\n", address, // scripts read the first line
		p.Sprintf("The host key is %s.", ssh.FingerprintSHA256(server.HostKey.PublicKey())),
		p.Sprintf("The day begins at midnight %s.", a.Host.Now().In(server.House.Zone).Format("MST (-07:00)")),
		invitation)
}
