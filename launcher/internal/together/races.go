package together

import (
	"context"
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/hall"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
)

func (g *Guide) raceName(race *hall.Race) string {
	p, game := g.printer(), g.lobby.Games.ByID(race.Game)
	if len(game.Levels) < 2 {
		return p.Sprintf("Race: %s", g.title(game.ID))
	}
	return p.Sprintf("Race: %s (%s)", g.title(game.ID), p.For(game.Info).Word(game.LevelName(race.Options)))
}

func (g *Guide) raceItems() (items []Item) {
	l, p := g.lobby, g.printer()
	if race := l.Guest.Race(); race != nil {
		item := Item{Label: g.raceName(race), Detail: p.Word("you have joined"), Take: func() (Step, error) { return g.Race(), nil }}
		switch {
		case race.Racer(l.Player).Done:
			item.Detail = p.Word("see the standings")
		case race.Started():
			item.Detail, item.Urgent = p.Word("your race is on"), true
		}
		items = append(items, item)
	}
	for _, race := range l.Guest.OpenRaces() {
		opener := race.Racers[0].Name
		items = append(items, Item{
			Label: g.raceName(race), Detail: p.Sprintf("join %s (%d of %d)", opener, len(race.Racers), hall.MaxRacers),
			Take: g.join(opener),
		})
	}
	return items
}

func (g *Guide) join(opener string) func() (Step, error) {
	return func() (Step, error) { return g.Race(), g.lobby.Guest.JoinRace(opener) }
}

// NewRace asks for a level, deals the puzzle and opens the race.
func (g *Guide) NewRace(game *registry.Game) (Step, error) {
	return g.chooseLevel(game, true, func(options games.Options) (Step, error) { return g.openRace(game, options), nil })
}

func (g *Guide) openRace(game *registry.Game, options games.Options) Step {
	return Step{Work: func(ctx context.Context) func() (Step, error) {
		race, err := g.lobby.DealRace(ctx, game, options)
		return func() (Step, error) {
			if err == nil {
				g.lobby.Guest.OpenRace(race)
			}
			return g.Race(), err
		}
	}}
}

// Race leads to the page of the player's race. If that is yet to start, the page
// gives way to the round at that moment.
func (g *Guide) Race() Step {
	l := g.lobby
	waited := false
	return Step{Home: true, Page: func() Page {
		race := l.Guest.Race()
		switch {
		case race == nil:
			return Page{Then: func() (Step, error) { return Step{Home: true}, nil }}
		case !race.Started() || time.Now().Before(race.Starts):
			waited = true
			return g.beforeRace(race)
		case waited:
			return Page{Then: func() (Step, error) { return g.enterRace(race) }}
		}
		return g.duringRace(race)
	}}
}

// enterRace leads to the player's round, and from there to the standings.
func (g *Guide) enterRace(race *hall.Race) (step Step, err error) {
	step = g.Race()
	step.Round, err = g.lobby.EnterRace(race)
	return step, err
}

func (g *Guide) quitItem(label string) Item {
	return Item{Label: label, Take: func() (Step, error) {
		g.lobby.Guest.QuitRace()
		return Step{Home: true}, nil
	}}
}

func (g *Guide) beforeRace(race *hall.Race) Page {
	l, p := g.lobby, g.printer()
	page := Page{Title: g.raceName(race)}
	for _, racer := range race.Racers {
		page.Items = append(page.Items, Item{Label: racer.Name, Detail: p.Word("is ready")})
	}
	if race.Started() {
		left := time.Until(race.Starts).Truncate(time.Second)
		page.Note, page.Loud = p.Sprintf("The race starts in %d...", int(left.Seconds())+1), true
		page.Changes = race.Starts.Add(-left)
		return page
	}
	page.Items = append(page.Items, Item{})
	start := Item{Label: p.Word("Start the race"), Take: func() (Step, error) { return Step{}, l.StartRace() }}
	switch opener := race.Racers[0].Name; {
	case opener != l.Player:
		page.Note = p.Sprintf("Waiting for %s to start the race.", opener)
	case len(race.Racers) < hall.MinRacers:
		page.Note = p.Word("Waiting for others to join. Their menu says that a race is open.")
		page.Items = append(page.Items, start)
	default:
		start.Urgent = true
		page.Items = append(page.Items, start)
	}
	page.Items = append(page.Items, g.quitItem(p.Word("Leave the race")))
	return page
}

// standings names the winner once everybody is done.
func (g *Guide) standings(race *hall.Race) Page {
	p := g.printer()
	page, over := Page{Title: g.raceName(race), Loud: true}, true
	all := g.lobby.Standings(race)
	for _, s := range all {
		place := "-"
		if s.Place > 0 {
			place = strconv.Itoa(s.Place) + "."
		}
		item := Item{Label: text.PadRight(place, 3) + s.Name, Detail: p.Text(s.Progress), Urgent: s.Place == 1}
		if !s.Done {
			item.Detail, over = p.Sprintf("%s (still playing)", item.Detail), false
		}
		page.Items = append(page.Items, item)
	}
	if over && all[0].Place == 1 && all[1].Place != 1 {
		page.Note = p.Sprintf("%s wins!", all[0].Name)
	}
	return page
}

func (g *Guide) stillRunning(race *hall.Race) Page {
	page := Page{Title: g.printer().Word("Watch")}
	for _, racer := range race.Racers {
		if !racer.Done {
			page.Items = append(page.Items, Item{Label: racer.Name, Take: func() (Step, error) { return g.watch(racer.Name) }})
		}
	}
	return page
}

func (g *Guide) duringRace(race *hall.Race) Page {
	l, p := g.lobby, g.printer()
	page := g.standings(race)
	page.Items = append(page.Items, Item{})
	if !race.Racer(l.Player).Done {
		goOn := Item{Label: p.Word("Go on"), Urgent: true, Take: func() (Step, error) { return g.enterRace(race) }}
		page.Items = append(page.Items, goOn, g.quitItem(p.Word("Give up")))
		return page
	}
	again := Item{Label: p.Word("Open another race"), Take: func() (Step, error) { return g.openRace(l.Games.ByID(race.Game), race.Options), nil }}
	for _, other := range l.Guest.OpenRaces() {
		if opener := other.Racers[0].Name; race.Racer(opener) != nil {
			again = Item{Label: p.Sprintf("Join %s's next race", opener), Urgent: true, Take: g.join(opener)}
		}
	}
	if running := g.stillRunning(race); len(running.Items) > 0 {
		page.Items = append(page.Items, Item{Label: p.Word("Watch the others..."), Take: open(func() Page { return running })})
	}
	page.Items = append(page.Items, again, g.quitItem(p.Word("Leave the race")))
	return page
}
