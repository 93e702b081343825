package together

import (
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/hall"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// isMyTurn takes a match as the player sees it. One that is not dealt yet has no turn, and waits for either.
func isMyTurn(match storage.Round) bool { return match.Turn != 3-match.Seat }

func (g *Guide) matchName(game, other string) string {
	return g.printer().Sprintf("%s with %s", g.title(game), other)
}

// matchItems lists what waits for the player, and apart from it what waits for others and the latest results.
func (g *Guide) matchItems() (mine, theirs []Item) {
	l, p, name := g.lobby, g.printer(), g.matchName
	for _, match := range g.matches {
		item := Item{Label: name(match.Game, match.Opponent), Take: func() (Step, error) { return play(l.Resume(match.ID)) }}
		if isMyTurn(match) {
			item.Detail, item.Urgent = p.Word("your turn"), true
			mine = append(mine, item)
		} else {
			item.Detail = p.Word("their turn")
			theirs = append(theirs, item)
		}
	}
	for _, i := range g.invited {
		if i.To == l.Player {
			mine = append(mine, Item{Label: name(i.Game, i.From), Detail: p.Word("you are invited"), Urgent: true, Take: open(func() Page { return g.answer(i) })})
		} else {
			theirs = append(theirs, Item{Label: name(i.Game, i.To), Detail: p.Word("no answer yet"), Take: func() (Step, error) { return g.await(i.To, i.Game), nil }})
		}
	}
	for _, match := range g.results {
		theirs = append(theirs, Item{Label: name(match.Game, match.Opponent), Detail: report.Outcome(p, match.Outcome), Take: open(func() Page { return g.result(match) })})
	}
	return mine, theirs
}

// Invitees asks whom to invite, with those who are here first. If the game is nil, it asks for that next.
func (g *Guide) Invitees(game *registry.Game) Page {
	l, p := g.lobby, g.printer()
	page := Page{Title: p.Word("Invite whom?")}
	add := func(name, where string) {
		invite := func(game *registry.Game) (Step, error) { return g.invite(name, game) }
		take := func() (Step, error) { return invite(game) }
		if game == nil {
			take = open(func() Page { return g.chooseGame(2, invite) })
		}
		page.Items = append(page.Items, Item{Label: name, Detail: where, Take: take})
	}
	here := l.Guest.Others()
	for _, other := range here {
		add(other.Name, p.Word("is here"))
	}
	for _, name := range l.Opponents() {
		if !slices.ContainsFunc(here, func(other hall.Presence) bool { return other.Name == name }) {
			add(name, p.Word("can answer later"))
		}
	}
	page.Items = append(page.Items, g.computerItem(game))
	return page
}

func (g *Guide) computerItem(game *registry.Game) Item {
	item := Item{Label: g.printer().Word("Play the computer..."), Take: func() (Step, error) { return g.playComputer(game) }}
	if game == nil {
		item.Take = open(func() Page { return g.chooseGame(2, g.playComputer) })
	}
	return item
}

// invite gives the other the first seat: when they accept, they are there to move.
func (g *Guide) invite(other string, game *registry.Game) (Step, error) {
	return g.chooseLevel(game, true, func(options games.Options) (Step, error) {
		waiting := g.await(other, game.ID)
		r, err := g.lobby.Invite(other, game, options, 2)
		return orElse(r, waiting), err
	})
}

func orElse(r *round.Round, waiting Step) Step {
	if r == nil {
		return waiting
	}
	return Step{Home: true, Round: r}
}

// await leads to a page that stays until the player's invitation is answered.
func (g *Guide) await(other, game string) Step {
	l := g.lobby
	g.load()
	var newest int64
	for _, match := range g.matches {
		newest = max(newest, match.ID)
	}
	return Step{Home: true, Page: func() Page {
		g.load()
		p := g.printer()
		at := slices.IndexFunc(g.invited, func(i storage.Invitation) bool { return i.To == other && i.Game == game })
		if at < 0 {
			return Page{Then: func() (Step, error) { return play(l.Answered(other, game, newest)) }}
		}
		invitation := g.invited[at]
		return Page{
			Title: g.matchName(game, other),
			Note:  p.Sprintf("Waiting for %s. The invitation stands if you leave.", other),
			Items: []Item{
				g.computerItem(l.Games.ByID(game)),
				{Label: p.Word("Withdraw the invitation"), Take: func() (Step, error) { return Step{Home: true}, l.Withdraw(invitation) }},
			},
		}
	}}
}

func (g *Guide) answer(invitation storage.Invitation) Page {
	l, p := g.lobby, g.printer()
	game := l.Games.ByID(invitation.Game)
	return Page{
		Title: g.matchName(game.ID, invitation.From),
		Note:  p.Sprintf("You play %s.", p.For(game.Info).Word(game.Seats[2-invitation.Seat])),
		Items: []Item{
			{Label: p.Word("Accept"), Urgent: true, Take: func() (Step, error) { return play(l.Accept(invitation)) }},
			{Label: p.Word("Decline"), Take: func() (Step, error) { return Step{Home: true}, l.Withdraw(invitation) }},
		},
	}
}

func (g *Guide) result(match storage.Round) Page {
	l, p := g.lobby, g.printer()
	return Page{Title: g.matchName(match.Game, match.Opponent), Items: []Item{
		{Label: p.Word("Ask for a rematch"), Take: func() (Step, error) {
			waiting := g.await(match.Opponent, match.Game)
			r, err := l.Rematch(match)
			return orElse(r, waiting), err
		}},
		{Label: p.Word("Watch the replay"), Take: func() (Step, error) {
			playback, err := l.Watch(match.ID)
			return Step{Playback: playback}, err
		}},
	}}
}
