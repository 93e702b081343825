// Package serve lets people in over SSH. It makes a host of each visit, and
// knows nothing of what is then played.
package serve

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/storage"
)

// A Server needs every field but AuthorizedKeys.
type Server struct {
	DB             *storage.DB // holds the accounts
	HostKey        ssh.Signer
	AuthorizedKeys string // a file; with none, any key is admitted
	Limits         Limits
	House          *host.House
	Printer        i18n.Printer // the owner's
	Log            *slog.Logger

	// Run carries out a visit and returns its exit status. When the context
	// ends, it must save and return.
	Run func(context.Context, *Visit) int

	connections tally    // by address
	visits      tally    // by key
	playing     sync.Map // each *session under way, with its player's name
}

// A Visit is one command of one player's.
type Visit struct {
	Host *host.Host
	Args []string

	// Printer words why the server ended the visit. Run may put a better one here.
	Printer i18n.Printer
}

var errClosing = games.Errorf("the arcade is closing; your round is saved")

// Serve takes visitors until the context ends, and returns when the last has left.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	open, closeAll := context.WithCancelCause(context.WithoutCancel(ctx))
	context.AfterFunc(ctx, func() {
		closeAll(errClosing)
		_ = listener.Close() // Accept reports it
	})
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { s.followOwner(ctx) })
	running.Go(func() { s.DB.Tend(ctx) })
	for {
		socket, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // such as a lack of file descriptors, which passes
			s.Log.Error("cannot accept", "error", err)
			time.Sleep(time.Second)
		default:
			running.Go(func() { s.connect(open, socket) })
		}
	}
}

// A connection is a client that has proved a key.
type connection struct {
	*ssh.ServerConn
	key     string // its fingerprint
	crowded bool   // its address has too many
}

// hangUp is the only way to free a write that the client does not take.
func (c connection) hangUp() { _ = c.Close() }

// keepAlive hangs up on a client that no longer answers, as after a closed lid.
// TCP could take a quarter of an hour to notice, with the player's clock running.
func (c connection) keepAlive(patience time.Duration, closed <-chan struct{}) {
	for {
		select {
		case <-closed:
			return
		case <-time.After(patience):
		}
		watchdog := time.AfterFunc(patience, c.hangUp)
		_, _, _ = c.SendRequest("keepalive@openssh.com", true, nil) // a refusal is an answer too
		watchdog.Stop()
	}
}

func (s *Server) connect(ctx context.Context, socket net.Conn) {
	hangUp := func() { _ = socket.Close() }
	defer hangUp()
	address := origin(socket.RemoteAddr())
	total, own := s.connections.add(address, 1)
	defer s.connections.add(address, -1)
	if own > s.Limits.PerAddress+spareConnections || total > 2*s.Limits.Players+spareConnections {
		return
	}
	// Whenever no visit is under way, the connection's time is short.
	var opened, underWay atomic.Int64
	unused := time.AfterFunc(s.Limits.Handshake, func() {
		if underWay.Load() == 0 {
			hangUp()
		}
	})
	defer unused.Stop()
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(s.Limits.Farewell, hangUp) })
	defer stop()

	conn, channels, requests, err := ssh.NewServerConn(socket, s.authentication())
	if err != nil {
		s.Log.Info("refused", "address", socket.RemoteAddr().String(), "reason", refusalReason(err))
		return
	}
	go ssh.DiscardRequests(requests) // remote forwarding among them
	c := connection{conn, conn.Permissions.Extensions[provedKey], own > s.Limits.PerAddress}
	closed := make(chan struct{})
	defer close(closed)
	go c.keepAlive(s.Limits.Silence, closed)
	var sessions sync.WaitGroup
	defer sessions.Wait()
	for request := range channels {
		if request.ChannelType() != "session" || opened.Load() > int64(s.Limits.PerKey) {
			_ = request.Reject(ssh.Prohibited, "this is an arcade") // a client that is gone ends the loop
			continue
		}
		channel, requests, err := request.Accept()
		if err != nil {
			continue
		}
		opened.Add(1)
		sessions.Go(func() {
			defer opened.Add(-1)
			session := newSession(ctx, c, channel, s.Limits)
			defer session.close()
			if session.await(requests) {
				underWay.Add(1)
				s.visit(session)
				underWay.Add(-1)
				unused.Reset(s.Limits.Handshake)
			}
		})
	}
}

// refusalReason keeps what the client wrote out of the log.
func refusalReason(err error) string {
	if _, ok := errors.AsType[*ssh.ServerAuthError](err); ok {
		return "no admitted key"
	}
	return "no handshake"
}
