//go:build unix

package main

import (
	"crypto/ed25519"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"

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
}

func (s server) connect(login string, command ...string) client {
	s.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	must(s, err)
	key, err := ssh.NewSignerFromKey(private)
	must(s, err)
	var c client
	c.Client, err = ssh.Dial("tcp", "127.0.0.1:"+s.port, &ssh.ClientConfig{
		User: login, Auth: []ssh.AuthMethod{ssh.PublicKeys(key)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	must(s, err)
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
