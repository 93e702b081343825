//go:build unix

package main

import (
	"crypto/ed25519"
	"io"
	"net"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/crypto/ssh"
)

// A server is arcade serve on a free port of loopback. Its output is the log.
type server struct {
	*session
	port string
}

func (h *home) serve(args ...string) server {
	h.Helper()
	s := h.pipe(append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...).see("listening on", "ssh -p")
	return server{s, regexp.MustCompile(`listening on 127\.0\.0\.1:(\d+)`).FindStringSubmatch(s.raw())[1]}
}

// visitor returns the home of someone whose program is OpenSSH's client, with a new key in the file "key".
func (s server) visitor(login string, options ...string) *home {
	s.Helper()
	if _, err := exec.LookPath("ssh"); err != nil {
		s.Skip("ssh is not installed")
	}
	h := newHome(s.TB)
	must(s, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", h.path("key")).Run())
	h.program = slices.Concat([]string{
		"ssh", "-F", "/dev/null", "-i", h.path("key"), "-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "LogLevel=ERROR",
		"-o", "UserKnownHostsFile=/dev/null", "-o", "StrictHostKeyChecking=no", "-o", "SendEnv=LANG TZ",
	}, options, []string{"-p", s.port, login + "@127.0.0.1", "--"})
	return h
}

// at returns the same visitor, coming to a server that was started anew.
func (h *home) at(s server) *home {
	changed := *h
	changed.program = slices.Clone(h.program)
	changed.program[slices.Index(h.program, "-p")+1] = s.port
	return &changed
}

// A client is a visitor at a terminal of 80 by 24, cheap enough to have by the hundred.
type client struct {
	*ssh.Client
	keyboard io.Writer
	screen   io.Reader
	socket   *meteredSocket
}

// A meteredSocket counts the bytes that arrive, which the client takes in even if its user reads none.
type meteredSocket struct {
	net.Conn
	received atomic.Int64
}

func (m *meteredSocket) Read(p []byte) (int, error) {
	n, err := m.Conn.Read(p)
	m.received.Add(int64(n))
	return n, err
}

func (s server) connect(login string, command ...string) client {
	s.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	must(s, err)
	key, err := ssh.NewSignerFromKey(private)
	must(s, err)
	socket, err := net.Dial("tcp", "127.0.0.1:"+s.port)
	must(s, err)
	c := client{socket: &meteredSocket{Conn: socket}}
	conn, channels, requests, err := ssh.NewClientConn(c.socket, "", &ssh.ClientConfig{
		User: login, Auth: []ssh.AuthMethod{ssh.PublicKeys(key)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	must(s, err)
	c.Client = ssh.NewClient(conn, channels, requests)
	s.Cleanup(func() { _ = c.Close() })
	session, err := c.NewSession()
	must(s, err)
	c.keyboard, err = session.StdinPipe()
	must(s, err)
	c.screen, err = session.StdoutPipe()
	must(s, err)
	must(s, session.RequestPty("xterm-256color", 24, 80, nil))
	must(s, session.Start(strings.Join(command, " ")))
	return c
}
