// Package together leads a visitor to other people: invitations, matches, races
// and watching. It words its pages as plain lists, which either front end shows.
package together

import (
	"context"
	"slices"
	"time"

	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// A Page is a list of choices, as it stands now.
type Page struct {
	Title, Note string
	Loud        bool // the note is news
	Items       []Item

	// Changes, if set, is when the page is out of date. The lobby's bell says so too.
	Changes time.Time

	// Then, if set, is to be taken at once: the page was waiting for it.
	Then func() (Step, error)
}

// An Item is a choice or, with no Take, a line to read. The zero Item is a gap.
type Item struct {
	Label, Detail string
	Urgent        bool // it waits for this player, or is good news
	Heading       bool // of the items below it
	Take          func() (Step, error)
}

// A Step is where a choice leads: to one of these, or with none back to the same page.
type Step struct {
	Page     func() Page // call it again whenever the page may have changed
	Home     bool        // back to the first page, before any other step
	Round    *round.Round
	Live     *lobby.Live
	Playback *round.Playback

	// Work may take long, and may run on any goroutine. What it returns may not.
	Work func(context.Context) func() (Step, error)
}

// A Guide makes the pages for one visitor.
type Guide struct {
	lobby *lobby.Lobby

	mail    int // the guest's, when the rest was read
	loaded  bool
	matches []storage.Round // those that go on
	results []storage.Round
	invited []storage.Invitation
}

// New returns a guide, or nil where there is nobody to meet.
func New(l *lobby.Lobby) *Guide {
	if l.Guest == nil {
		return nil
	}
	return &Guide{lobby: l}
}

func (g *Guide) printer() i18n.Printer { return g.lobby.Printer }

func (g *Guide) title(game string) string { return g.lobby.Games.ByID(game).Title(g.printer(), game) }

func open(page func() Page) func() (Step, error) {
	return func() (Step, error) { return Step{Page: page}, nil }
}

func play(r *round.Round, err error) (Step, error) { return Step{Home: true, Round: r}, err }

// load reads the matches and invitations, if they have changed.
func (g *Guide) load() {
	const latestResults = 2
	l := g.lobby
	if mail := l.Guest.Mail(); !g.loaded || mail != g.mail {
		g.mail, g.loaded = mail, true
		g.matches, g.results, g.invited = l.Matches(false, 0), l.Matches(true, latestResults), l.Invitations()
	}
}

// Summary is a few words for the menu, and whether something waits for this
// player. It is cheap enough for every frame.
func (g *Guide) Summary() (parts []string, urgent bool) {
	g.load()
	l, p := g.lobby, g.printer()
	turns := slices.DeleteFunc(slices.Clone(g.matches), func(match storage.Round) bool { return !isMyTurn(match) })
	switch len(turns) {
	case 0:
	case 1:
		parts = append(parts, p.Sprintf("your turn against %s", turns[0].Opponent))
	default:
		parts = append(parts, p.Sprintf("your turn in %d matches", len(turns)))
	}
	for _, invitation := range g.invited {
		if invitation.To == l.Player {
			parts = append(parts, p.Sprintf("%s invites you", invitation.From))
			break
		}
	}
	if race := l.Guest.Race(); race != nil && race.Started() && !race.Racer(l.Player).Done {
		parts = append(parts, p.Word("your race is on"))
	}
	urgent = len(parts) > 0
	if len(l.Guest.OpenRaces()) > 0 {
		parts = append(parts, p.Word("a race is open"))
	}
	if others := l.Guest.Count(); others > 0 {
		return append(parts, p.Sprintf("%d others here", others)), urgent
	}
	return append(parts, p.Word("nobody else is here")), urgent
}

// Home is the first page.
func (g *Guide) Home() Page {
	g.load()
	p := g.printer()
	page := Page{Title: p.Word("Together")}
	section := func(heading string, items []Item) {
		if len(items) == 0 {
			return
		}
		if len(page.Items) > 0 {
			page.Items = append(page.Items, Item{})
		}
		page.Items = append(append(page.Items, Item{Label: heading, Heading: true}), items...)
	}
	mine, theirs := g.matchItems()
	section(p.Word("Matches and races"), slices.Concat(mine, g.raceItems(), theirs))
	section(p.Word("Something new"), g.offers())
	section(p.Word("Who is here"), g.peopleItems())
	if g.lobby.Guest.Count() == 0 {
		page.Note = p.Word("Nobody else is here. An invitation waits until they come, and the computer always plays.")
	}
	return page
}

func (g *Guide) offers() (items []Item) {
	p := g.printer()
	if len(g.gamesFor(2)) > 0 {
		items = append(items,
			Item{Label: p.Word("Invite someone..."), Detail: p.Word("to a game for two"), Take: open(func() Page { return g.Invitees(nil) })},
			g.computerItem(nil))
	}
	if len(g.gamesFor(1)) > 0 {
		items = append(items, Item{
			Label: p.Word("Open a race..."), Detail: p.Word("the same puzzle at the same moment"),
			Take: open(func() Page { return g.chooseGame(1, g.NewRace) }),
		})
	}
	return items
}

func (g *Guide) privacyItem() Item {
	l, p := g.lobby, g.printer()
	private, watching := l.Private(), p.Word("on")
	if private {
		watching = p.Word("off")
	}
	return Item{Label: p.Word("Others may watch me"), Detail: watching, Take: func() (Step, error) {
		l.SetPrivate(!private)
		return Step{}, nil
	}}
}

func (g *Guide) peopleItems() []Item {
	p, items := g.printer(), []Item{g.privacyItem()}
	for _, other := range g.lobby.Guest.Others() {
		doing := p.Word("is here")
		if other.Game != "" {
			doing = p.Sprintf("is playing %s", g.title(other.Game))
		}
		items = append(items, Item{Label: other.Name, Detail: doing, Take: open(func() Page { return g.person(other.Name) })})
	}
	return items
}

func (g *Guide) person(name string) Page {
	p := g.printer()
	page := Page{Title: name, Items: []Item{{Label: p.Word("Watch"), Take: func() (Step, error) {
		step, err := g.watch(name)
		step.Home = true
		return step, err
	}}}}
	for _, game := range g.gamesFor(2) {
		page.Items = append(page.Items, Item{Label: p.Sprintf("Invite to %s", g.title(game.ID)), Take: func() (Step, error) { return g.invite(name, game) }})
	}
	return page
}

func (g *Guide) watch(name string) (Step, error) {
	live, err := g.lobby.WatchLive(name)
	return Step{Live: live}, err
}
