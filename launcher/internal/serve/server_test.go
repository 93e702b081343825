package serve

import (
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

func TestAVisitGetsItsOwnSurroundingsAndNoRights(t *testing.T) {
	a := newArcade(t, nil)
	key := newKey(t)
	g := a.guest("ada", key)
	for name, granted := range map[string]bool{"ARCADE_DB": false, "ARCADE_PLAYER": false, "ARCADE_CONFIG": false, "TERM": false, "TZ": true} {
		if err := g.Setenv(name, "Asia/Tokyo"); (err == nil) != granted {
			t.Errorf("%s: %v", name, err)
		}
	}
	g.start(`describe "a b" '' $HOME`).ends(7, `["describe" "a b" "" "$HOME"] map[TZ:Asia/Tokyo] {false false false false} Asia/Tokyo`)
	a.guest("ada", key).start("describe").ends(7, "map[] {false false false false} Asia/Tokyo")
	a.guest("bea", newKey(t)).start("describe").ends(7, "} UTC")
	a.guest("ada", key).start(strings.Repeat("x", 2000)).ends(2, "limit of 1024 bytes")
}

func TestOnlySessionsAreOnOffer(t *testing.T) {
	a := newArcade(t, nil)
	client, err := a.dial("ada", newKey(t))
	must(t, err)
	if _, err := client.Dial("tcp", a.address); err == nil {
		t.Error("a port is forwarded")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a port is opened")
	}
	session, err := client.NewSession()
	must(t, err)
	if session.RequestSubsystem("sftp") == nil {
		t.Error("a subsystem is started")
	}
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req", "window-change", "pty-req", "exec"} {
		if granted, err := session.SendRequest(request, true, nil); granted || err != nil {
			t.Errorf("an empty %s: %v, %v", request, granted, err)
		}
	}
}

func TestTheWindowIsKeptToSize(t *testing.T) {
	a := newArcade(t, nil)
	g := a.guest("ada", newKey(t)).atTerminal(0, 0).start("size").see("80x24;")
	must(t, g.WindowChange(40, 120))
	g.see("120x40;")
	must(t, g.WindowChange(1<<30, 1<<30))
	g.see("250x80;")
}

func TestLinesCanBeCorrectedAtATerminal(t *testing.T) {
	a := newArcade(t, nil)
	g := a.guest("ada", newKey(t)).atTerminal(80, 24).start("cat").see("hello ada\r\n")
	g.send("no\x15a雷\x7fb\x1b[1;2A\x1bOBc\r\nd\r\x04").ends(0, "no\b \b\b \ba雷\b \b\b \bbc\r\nd\r\n"+`read "abc\nd\n"`)
	a.guest("bea", newKey(t)).atTerminal(80, 24).start("stay").see("hello").send("\x03").ends(0, "")
}

func TestPastALimitOfPlacesOnlyTheNewcomerIsTold(t *testing.T) {
	for words, limit := range map[string]func(*Server){
		"full, with 2 players":           func(s *Server) { s.Limits.Players = 2 },
		"2 connections from one address": func(s *Server) { s.Limits.PerAddress = 2 },
		"2 connections with one key":     func(s *Server) { s.Limits.PerKey = 2 },
	} {
		t.Run(words, func(t *testing.T) {
			a, key := newArcade(t, limit), newKey(t)
			first := a.guest("ada", key).start("cat").see("hello")
			a.guest("ada", key).start("stay").see("hello")
			a.guest("ada", key).start("stay").ends(1, words)
			must(t, first.send("on").keyboard.Close())
			first.ends(0, `read "on"`)
		})
	}
}

func TestAnIPv6HouseholdIsOneAddress(t *testing.T) {
	of := func(ip string) string { return origin(&net.TCPAddr{IP: net.ParseIP(ip), Port: 1}) }
	if of("2001:db8::1") != of("2001:db8::2") || of("2001:db8::1") == of("2001:db8:0:1::1") || of("192.0.2.1") == of("192.0.2.2") {
		t.Error(of("2001:db8::1"), of("192.0.2.1"))
	}
}

func TestASilentConnectionIsClosed(t *testing.T) {
	a := newArcade(t, func(s *Server) { s.Limits.Handshake = 50 * time.Millisecond })
	socket, err := net.Dial("tcp", a.address)
	must(t, err)
	defer socket.Close()
	must(t, socket.SetDeadline(time.Now().Add(patience)))
	_, err = io.ReadAll(socket)
	must(t, err)
	a.log.await(t, "no handshake")
}

func TestAnIdleVisitEnds(t *testing.T) {
	a := newArcade(t, func(s *Server) { s.Limits.Idle = 50 * time.Millisecond })
	a.guest("ada", newKey(t)).start("stay").ends(1, "nothing was typed")
}

func TestAFloodEndsAVisitAtATerminal(t *testing.T) {
	a := newArcade(t, nil)
	a.guest("ada", newKey(t)).atTerminal(80, 24).start("stay").see("hello").send(strings.Repeat("\x00", 1<<20)).ends(1, "limit of 2048 bytes a second")
}

func TestAnAllowanceRefillsUpToItsBurst(t *testing.T) {
	a, now := allowance{rate: 10, burst: 20}, time.Now()
	got := [3]time.Duration{a.spend(20, now), a.spend(10, now), a.spend(30, now.Add(time.Hour))}
	if got != [3]time.Duration{0, time.Second, time.Second} {
		t.Error(got)
	}
}

func TestAClientThatStopsReadingIsCutOff(t *testing.T) {
	a := newArcade(t, func(s *Server) { s.Limits.Stall = 300 * time.Millisecond })
	client, err := a.dial("ada", newKey(t))
	must(t, err)
	session, err := client.NewSession()
	must(t, err)
	_, err = session.StdoutPipe() // and nobody reads it
	must(t, err)
	must(t, session.Start("babble"))
	a.log.await(t, "stopped reading")
}

func TestAClientThatNoLongerAnswersIsCutOff(t *testing.T) {
	a := newArcade(t, func(s *Server) { s.Limits.Silence = time.Second })
	quiet := a.guest("ada", newKey(t)).start("cat").see("hello")
	socket, err := net.Dial("tcp", a.address)
	must(t, err)
	defer socket.Close()
	conn, channels, _, err := ssh.NewClientConn(socket, a.address, &ssh.ClientConfig{ // and nobody takes its requests
		User: "bea", Auth: []ssh.AuthMethod{ssh.PublicKeys(newKey(t))}, HostKeyCallback: ssh.FixedHostKey(a.HostKey.PublicKey()),
	})
	must(t, err)
	session, err := ssh.NewClient(conn, channels, nil).NewSession()
	must(t, err)
	must(t, session.Start("stay"))
	a.log.await(t, "the connection is gone")
	must(t, quiet.keyboard.Close())
	quiet.ends(0, "read")
}

func TestAPanicEndsOneVisit(t *testing.T) {
	a := newArcade(t, nil)
	other := a.guest("ada", newKey(t)).start("cat").see("hello")
	a.guest("bea", newKey(t)).start("panic").ends(1, "something went wrong")
	a.log.await(t, "a fault")
	must(t, other.keyboard.Close())
	other.ends(0, "read")
}

func TestClosingTellsEveryoneAndLogsEachVisitOnce(t *testing.T) {
	a := newArcade(t, func(s *Server) { s.Limits.Farewell = time.Second })
	key := newKey(t)
	g := a.guest("ada", key).start("stay --seed hush").see("hello")
	a.stop()
	g.ends(1, "the arcade is closing")
	log := a.log.String()
	if strings.Count(log, "\n") != 1 || !strings.Contains(log, "player=ada key="+fingerprint(key)) || strings.Contains(log, "hush") {
		t.Errorf("logged %q", log)
	}
}
