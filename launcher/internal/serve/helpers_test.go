package serve

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/storage"
)

const patience = 20 * time.Second

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A transcript is output that a test waits on.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *transcript) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *transcript) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

func (o *transcript) await(t testing.TB, want string) {
	t.Helper()
	for start := time.Now(); !strings.Contains(o.String(), want); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("no %q in %q", want, o.String())
		}
	}
}

// An arcade is a server on loopback, whose commands show what a visit is given.
type arcade struct {
	*Server
	t       *testing.T
	address string
	log     transcript
	stop    func()
}

func pretend(ctx context.Context, v *Visit) int {
	h := v.Host
	fmt.Fprintf(h.Out, "hello %s\n", h.Player)
	switch append(v.Args, "")[0] {
	case "stay":
		go func() { _, _ = io.Copy(io.Discard, h.In) }()
		<-ctx.Done()
	case "cat":
		typed, _ := io.ReadAll(h.In)
		fmt.Fprintf(h.Out, "read %q\n", typed)
	case "describe":
		fmt.Fprintf(h.Out, "%q %v %v %v\n", v.Args, h.Env, h.May, h.Zone)
		return 7
	case "size":
		line, _ := h.Terminal.Raw()
		for ctx.Err() == nil {
			width, height := h.Terminal.Size()
			fmt.Fprintf(line, "%dx%d;", width, height)
			select {
			case <-line.Resized():
			case <-ctx.Done():
			}
		}
	case "babble":
		for err := error(nil); err == nil; {
			_, err = h.Out.Write(make([]byte, 1<<16))
		}
	case "panic":
		panic("a fault")
	}
	return 0
}

func newArcade(t *testing.T, adjust func(*Server)) *arcade {
	t.Helper()
	t.Parallel()
	db, err := storage.Open(filepath.Join(t.TempDir(), "arcade.db"))
	must(t, err)
	a := &arcade{t: t, Server: &Server{DB: db, HostKey: newKey(t), Limits: DefaultLimits(), House: host.NewHouse(time.UTC, nil), Run: pretend}}
	a.Log = slog.New(slog.NewTextHandler(&a.log, nil))
	a.Limits.Recheck = 10 * time.Millisecond
	if adjust != nil {
		adjust(a.Server)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	a.address = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { a.Serve(ctx, listener) })
	a.stop = func() {
		cancel()
		serving.Wait()
	}
	t.Cleanup(func() {
		a.stop()
		must(t, db.Close())
	})
	return a
}

func newKey(t testing.TB) ssh.Signer {
	_, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	key, err := ssh.NewSignerFromKey(private)
	must(t, err)
	return key
}

func fingerprint(key ssh.Signer) string { return ssh.FingerprintSHA256(key.PublicKey()) }

func (a *arcade) dial(login string, keys ...ssh.Signer) (*ssh.Client, error) {
	return a.dialWith(&ssh.ClientConfig{User: login, Auth: []ssh.AuthMethod{ssh.PublicKeys(keys...)}})
}

func (a *arcade) dialWith(config *ssh.ClientConfig) (*ssh.Client, error) {
	config.HostKeyCallback = ssh.FixedHostKey(a.HostKey.PublicKey())
	client, err := ssh.Dial("tcp", a.address, config)
	if err == nil {
		a.t.Cleanup(func() { _ = client.Close() })
	}
	return client, err
}

// A guest is a session that has yet to start.
type guest struct {
	*ssh.Session
	t        *testing.T
	keyboard io.WriteCloser
	output   transcript
}

func (a *arcade) guest(login string, key ssh.Signer) *guest {
	a.t.Helper()
	client, err := a.dial(login, key)
	must(a.t, err)
	g := &guest{t: a.t}
	g.Session, err = client.NewSession()
	must(a.t, err)
	g.Stdout, g.Stderr = &g.output, &g.output
	g.keyboard, err = g.StdinPipe()
	must(a.t, err)
	return g
}

func (g *guest) atTerminal(width, height int) *guest {
	must(g.t, g.RequestPty("xterm", height, width, nil))
	return g
}

func (g *guest) start(command string) *guest {
	g.t.Helper()
	must(g.t, g.Start(command))
	return g
}

func (g *guest) send(keys string) *guest {
	_, _ = io.WriteString(g.keyboard, keys) // the visit may end on the way
	return g
}

func (g *guest) see(want string) *guest {
	g.t.Helper()
	g.output.await(g.t, want)
	return g
}

// ends waits for an exit status, and for the last words.
func (g *guest) ends(status int, words string) {
	g.t.Helper()
	g.see(words)
	got := 0
	err := g.Wait()
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		got, err = exit.ExitStatus(), nil
	}
	if err != nil || got != status {
		g.t.Errorf("status %d (%v), want %d, after %q", got, err, status, g.output.String())
	}
}
