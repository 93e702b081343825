package toys

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
)

// Dice hides its next roll, and has no board. Every roll adds to the score, and
// the third wins, with the encore "more". To fold is to lose. It pays its score
// either way. The move "boom" panics, as does drawing after "smudge".
type Dice struct{}

// Info implements [games.Game].
func (Dice) Info() games.Info {
	return games.Info{
		ID: "dice", Name: "Dice", Tagline: "Roll three times", Rules: "Roll or fold.", Hidden: true, Scored: true,
		Controls: []games.Control{
			{Name: "roll", Help: "roll", Keys: "space", Move: "roll"},
			{Name: "fold", Help: "give up", Keys: "f", Move: "fold"},
			{Name: "quaff", Help: "do nothing", Keys: "q", Move: "q"},
		},
	}
}

// Start implements [games.Game].
func (Dice) Start(games.Options) (games.State, error) { return &dice{}, nil }

type dice struct {
	phase        games.Phase
	rolls, score int
	dealt        bool
	smudged      bool
}

func (d *dice) Deal(_ context.Context, rng *rand.Rand) (string, error) {
	return "die " + strconv.Itoa(1+rng.IntN(1000)), nil
}

func (d *dice) Play(move string) error {
	value, isDie := strings.CutPrefix(move, "die ")
	switch phase := d.Status().Phase; {
	case phase == games.Dealing && isDie:
		pips, err := strconv.Atoi(value)
		if err != nil {
			return err
		}
		if d.score, d.dealt, d.phase = d.score+pips, true, games.Playing; d.rolls == 3 {
			d.phase = games.Won
		}
	case phase == games.Won && move == "more":
		d.phase = games.Playing
	case phase != games.Playing:
		return games.UnknownMove(move)
	case move == "roll":
		d.rolls, d.dealt = d.rolls+1, false
	case move == "fold":
		d.phase = games.Lost
	case move == "smudge":
		d.smudged = true
	case move == "boom":
		panic("loaded dice")
	case move != "q":
		return games.UnknownMove(move)
	}
	return nil
}

func (d *dice) Status() games.Status {
	status := games.Status{Phase: d.phase, Score: d.score, Points: d.score}
	if !d.dealt {
		status.Phase = games.Dealing
	} else if d.phase == games.Won {
		status.Encore = "more"
	}
	return status
}

func (d *dice) Draw(canvas *games.Canvas) {
	if d.smudged {
		panic("smudged dice")
	}
	canvas.Panel = [][]games.Span{
		{{Text: games.Textf("Rolls: ")}, {Text: games.Textf("%d", d.rolls)}},
		{{Text: games.Textf("Roll button"), Move: "roll"}},
	}
}

func (d *dice) Hint(context.Context) (games.Hint, error) {
	return games.Hint{Moves: []string{"roll"}}, nil
}
