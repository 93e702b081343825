package plugin

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
)

// A Client is the arcade's end of the protocol. A game's author has no use for it.
type Client struct {
	// Run starts the plug-in and returns its standard streams. Close must end it,
	// and any Read or Write in progress; it returns what the plug-in last said on
	// standard error, or nil, and may be called again. Several may run at once.
	Run func() (io.ReadWriteCloser, error)

	// Strict refuses fields and abilities that are unknown, and so are likely to
	// be misspelt. Otherwise they are taken to be of a later release. It also asks
	// for each picture anew, so that a check sees what has changed the round.
	Strict bool
}

// A card is all that the launcher needs of a game until somebody plays it.
type card struct {
	description
	Opening games.Status // of a round with the default options
}

// longestCard is in bytes. Every start of the arcade reads every card.
const longestCard = 256 << 10

// mostPoints leaves a player's total far from overflowing.
const mostPoints = 1_000_000_000

// Describe runs the plug-in once, and returns one line of JSON for [Client.Game].
func (c Client) Describe() ([]byte, error) {
	ctx := context.Background()
	r, d, err := c.greet(ctx)
	if err != nil {
		return nil, err
	}
	defer r.streams.Close()
	if err := d.Validate(); err != nil {
		return nil, badReply("info", err)
	}
	defaults, _ := d.Resolve() // Validate has checked them
	reply, err := r.start(ctx, d, r.place(nil), defaults)
	if err != nil {
		return nil, err
	}
	if err := reply.err(); err != nil {
		return nil, games.Errorf("it refuses its own default options: %v", err)
	}
	described := bytes.TrimSpace(encode(card{*d, reply.Status}))
	if len(described) > longestCard {
		return nil, badReply("info", flawf("it is longer than %d KiB", longestCard>>10))
	}
	return described, nil
}

// Game returns the game that a line from [Client.Describe] stands for. It is a
// [games.Proxy], and runs nothing to describe itself or to start a round with the
// default options. If the plug-in fails, the method that needed it panics with an
// error, and other rounds go on in a new run. Random generators must be PCGs.
func (c Client) Game(described []byte) (games.Game, error) {
	g := new(game)
	if err := (decoder{}).decode(described, &g.card); err != nil {
		return nil, err
	}
	if g.Protocol != version {
		return nil, otherVersion(g.Protocol)
	}
	g.pool = newPool(c, &g.description)
	return g, nil
}

func otherVersion(theirs int) error {
	return games.Errorf("it speaks version %d of the protocol, and this arcade version %d", theirs, version)
}

var errChanged = games.Errorf(`it has changed since it was added, so add it again with "plugin add"`)

func (c Client) parseDescription(line []byte) (*description, error) {
	d := new(description)
	err := decoder{strict: c.Strict}.decode(line, d)
	if err != nil {
		// Another version may differ in anything else.
		var only struct{ Protocol int }
		_ = decoder{verbatim: true}.decode(line, &only)
		d.Protocol = only.Protocol
	}
	switch {
	case d.Protocol != version && d.Protocol != 0:
		return nil, otherVersion(d.Protocol)
	case err == nil:
		err = d.check(c.Strict)
	}
	return d, badReply("info", err)
}

func (d *description) check(strict bool) error {
	if d.Protocol == 0 {
		return flawf(`it must say "protocol": %d`, version)
	}
	for _, name := range d.Abilities {
		if strict && abilities[name] == nil {
			return flawf("abilities: %.40q is none of %s", name, strings.Join(slices.Sorted(maps.Keys(abilities)), ", "))
		}
	}
	if len(d.Measures) > 0 && !d.can("measure") {
		return flawf(`it lists measures, so its abilities must have "measure"`)
	}
	return nil
}

func (d *description) can(ability string) bool { return slices.Contains(d.Abilities, ability) }

// checkStatus refuses what the launcher could not act on.
func (d *description) checkStatus(s games.Status) error {
	seats := len(d.Seats)
	switch {
	case s.Phase == games.Dealing && !d.can("deal"):
		return flawf(`the phase is "dealing", so the abilities must have "deal"`)
	case s.Phase == games.Playing && s.Due > 0 && !d.can("times"):
		return flawf(`a status has "due", so the abilities must have "times"`)
	case min(s.Points, s.FormerPoints) < 0 || max(s.Points, s.FormerPoints) > mostPoints:
		return flawf("points go from 0 to %d", mostPoints)
	case seats > 0 && s.Phase == games.Playing && (s.Turn < 1 || s.Turn > seats):
		return flawf(`there are seats, so a status that is "playing" needs a "turn" from 1 to %d`, seats)
	case seats > 0 && s.Phase == games.Won && (s.Winner < 1 || s.Winner > seats):
		return flawf(`there are seats, so a status that is "won" needs a "winner" from 1 to %d`, seats)
	}
	return nil
}

// badReply says which request a flaw, which may be nil, was the reply to.
func badReply(ask string, flaw error) error {
	if flaw == nil {
		return nil
	}
	return games.Errorf("its reply to %q is faulty: %s", ask, fmt.Sprint(flaw))
}
