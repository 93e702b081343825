// Package gametest checks that a game keeps the contract of package games.
//
// A game's whole conformance test is:
//
//	func TestConformance(t *testing.T) {
//		if err := gametest.Check(New()); err != nil {
//			t.Fatal(err)
//		}
//	}
//
// Random play may never reach a win. [Inspect] takes stored rounds that do.
package gametest

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
)

// Check plays a game at random, from fixed seeds, and returns the first fault
// that it finds, with the options and moves that led to it. It checks that:
//
//   - Info is valid and constant, and translations keep their placeholders.
//   - The defaults, every level and the daily start and deal. The ends of every
//     option's range, and every choice, do so too or are refused in one line.
//   - The same moves give the same state. A refused move changes nothing, and
//     neither does any method but Play.
//   - No move panics or hangs, however senseless. The controls make moves that
//     the game accepts, and so do buttons, cards' targets, ticks and the encore.
//   - Deals repeat by seed, stop on cancel, and are refused out of turn.
//   - Hints, autoplay and the computer's moves are legal and stop on cancel.
//   - A game with seats says whose turn it is and who won.
//   - Boards of every size draw, with any cursor, mode, draft and viewer, and in
//     ASCII. A real-time level fits a window of 80x24, and a card that is face
//     down shows nothing.
//   - Measures are declared and finite.
//   - What Generate prints repeats by seed and reads back, and no broken file
//     makes Read panic. Every puzzle of a Sequence reads.
//
// States are compared by their Status, picture and Summary. Check takes a
// second or two: it samples a large board, and cancels and skips a slow hint, or a
// slow deal at the end of a range. Whether the rules are right is for the
// game's own tests to say.
//
// What Check did not reach, such as a win, it lists on standard error, where
// "go test -v" shows it.
func Check(game games.Game) error {
	unreached, err := Inspect(game)
	for _, gap := range unreached {
		fmt.Fprintf(os.Stderr, "gametest: %s: not reached: %s\n", game.Info().ID, gap)
	}
	return err
}

// Inspect is [Check], but returns what it did not reach. It also plays through
// stored rounds, as "arcade export ID" prints them, checks every position on the
// way, and fails if a round no longer ends with its stated outcome and score, or
// pays less than it did. That reaches the endings that chance does not, and
// shows when a released move has changed its meaning.
func Inspect(game games.Game, playthroughs ...[]byte) (unreached []string, err error) {
	return inspect(game, limits{
		hang:     20 * time.Second,
		prompt:   250 * time.Millisecond,
		optional: 200 * time.Millisecond,
	}, playthroughs...)
}

// limits are in wall time. Those that fail a game are generous, since the
// machine may be busy.
type limits struct {
	hang     time.Duration // for any call, counted from the cancel if it has a context
	prompt   time.Duration // to return when cancelled from the start
	optional time.Duration // before work that may be skipped is cancelled
}

func inspect(game games.Game, limits limits, playthroughs ...[]byte) (unreached []string, err error) {
	c := &checker{game: game, limits: limits, reached: newCoverage()}
	err = c.supervise(func() {
		c.checkInfo()
		standard := c.standardSetups()
		for _, s := range standard {
			c.checkStandard(s)
		}
		for _, file := range playthroughs {
			c.checkPlaythroughs(file)
		}
		c.checkCoverage()
		c.seekEndings(standard[0])
		for _, s := range c.edgeSetups() {
			c.checkEdge(s)
		}
		c.checkFiles(standard)
	})
	if err != nil {
		return nil, err
	}
	return c.unreached(), nil
}

func (c *checker) checkInfo() {
	var again games.Info
	c.call("Info", func() { c.info, again = c.game.Info(), c.game.Info() })
	if err := c.info.Validate(); err != nil {
		c.failf("Info: %v", err)
	}
	if !reflect.DeepEqual(c.info, again) {
		c.failf("Info differs from one call to the next")
	}
	if err := checkTranslations(c.info.Translations); err != nil {
		c.failf("%v", err)
	}
}

// A setup is a full set of options to try.
type setup struct {
	name    string
	options games.Options
	edge    bool // the game may refuse it
}

func (s setup) String() string {
	text := s.name
	for _, name := range slices.Sorted(maps.Keys(s.options)) {
		text += fmt.Sprintf(" --%s=%s", name, s.options[name])
	}
	return text
}

// add appends a setup to the list, unless its options have been tried.
func (c *checker) add(list []setup, name string, edge bool, layer games.Options) []setup {
	options, err := c.info.Resolve(layer)
	if err != nil {
		c.failf("%s: %v", name, err)
	}
	if slices.ContainsFunc(c.tried, func(o games.Options) bool { return maps.Equal(o, options) }) {
		return list
	}
	c.tried = append(c.tried, options)
	return append(list, setup{name, options, edge})
}

func (c *checker) standardSetups() (list []setup) {
	for _, level := range c.info.Levels {
		list = c.add(list, "level "+level.Name, false, level.Options)
	}
	list = c.add(list, "the defaults", false, nil)
	return c.add(list, "the daily", false, c.info.Daily)
}

// edgeSetups takes each option to its ends alone, and then all numbers together.
func (c *checker) edgeSetups() (list []setup) {
	least, most := games.Options{}, games.Options{}
	for _, option := range c.info.Options {
		values := slices.Concat(option.Choices, option.Reserved)
		if option.IsSwitch() {
			values = []string{"false", "true"}
		} else if len(values) == 0 {
			values = []string{strconv.Itoa(option.Min), strconv.Itoa(option.Max)}
			least[option.Name], most[option.Name] = values[0], values[1]
		}
		for _, value := range values {
			list = c.add(list, "custom", true, games.Options{option.Name: value})
		}
	}
	list = c.add(list, "custom", true, least)
	list = c.add(list, "custom", true, most)
	for _, name := range slices.Sorted(maps.Keys(most)) {
		mixed := maps.Clone(most)
		mixed[name] = least[name]
		list = c.add(list, "custom", true, mixed)
	}
	return list
}

func (c *checker) checkStandard(s setup) {
	const rounds, attempts = 8, 240
	left := attempts
	for seed := uint64(1); seed <= rounds && left > 0; seed++ {
		r := c.begin(s, seed)
		left -= r.playAtRandom(min(left, attempts/2))
		r.finish()
	}
	r := c.begin(s, 0)
	r.checkFit()
	r.followAdvice()
	r.finish()
}

func (c *checker) checkEdge(s setup) {
	const attempts = 16
	if r := c.begin(s, 1); r != nil {
		r.playAtRandom(attempts)
		r.finish()
	}
}
