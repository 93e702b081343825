package play

import (
	"slices"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A cardPress is the left mouse button, down on a card table.
type cardPress struct {
	down   bool
	spot   board.Spot
	x, y   int       // where it went down
	picked time.Time // when a click last picked up a card
}

// atTable reports whether the game has piles, and brings them up to date: keys
// may come faster than frames.
func (v *View) atTable() bool {
	if len(v.Canvas.Piles) == 0 {
		return false
	}
	if err := v.Settle(v.table); err != nil {
		v.abort(err)
	}
	return len(v.Canvas.Piles) > 0 && !v.table.Closed()
}

// pileKey takes the keys of a card table, but for those that the game has bound.
func (v *View) pileKey(k ui.Key, action keymap.Action) bool {
	_, isTheGames := v.keys.Control(k.Name, v.Mode)
	if isTheGames || slices.Contains(v.commands(), action) || !v.atTable() {
		return false
	}
	hand, named := &v.Hand, v.PileNamed(k.Name)
	if named < 0 && k.Name == "0" {
		named = v.PileNamed("10")
	}
	switch by, toEdge := direction(action); {
	case named >= 0 && hand.Holding && named == hand.Held.Pile:
		v.sendToBest(v.meantByLabel())
	case named >= 0:
		v.GoTo(v.Deepest(named))
		v.touch(hand.Cursor)
	case by != games.Cell{}:
		v.StepHand(by, toEdge)
	case action == keymap.Next:
		v.JumpHand(1)
	case action == keymap.Previous:
		v.JumpHand(-1)
	case k.Name == "space", k.Name == "enter" && hand.Holding && hand.Held.Pile != hand.Cursor.Pile:
		v.touch(hand.Cursor)
	case k.Name == "enter" && hand.Holding:
		v.sendToBest(hand.Held)
	case k.Name == "enter":
		v.sendToBest(hand.Cursor)
	case hand.Holding && (k.Name == ui.KeyEscape || k.Name == "backspace"):
		v.PutBack()
	default:
		return false
	}
	hand.ByKeys = true
	return true
}

// meantByLabel returns the card that its pile's label, pressed twice, sends off:
// the one in the hand, unless the top card's best place has no label to press.
func (v *View) meantByLabel() board.Spot {
	piles, held := v.Canvas.Piles, v.Hand.Held
	top := board.Spot{Pile: held.Pile, Card: len(piles[held.Pile].Cards) - 1}
	if places := v.Places(top); len(places) > 0 && v.PileNamed(piles[places[0].Pile].Name) < 0 {
		return top
	}
	return held
}

// touch is a click or the space key: it picks up, drops, or plays the pile's own move.
func (v *View) touch(at board.Spot) {
	hand, pile := v.Hand, v.Canvas.Piles[at.Pile]
	v.PutBack()
	switch {
	case hand.Holding && hand.Held.Pile == at.Pile:
	case pile.Move != "":
		v.move(pile.Move)
	case hand.Holding:
		card, _ := v.Nearest(hand.Held, func(card board.Spot) bool { return v.Takes(at.Pile, card) })
		v.drop(card, at.Pile)
	case !v.PickUp(v.liftable(at)):
		v.win.Say(v.Printer.Word("There is no card to pick up there."), theme.Dim)
	}
}

// liftable returns the card, or the first above it that can be picked up.
func (v *View) liftable(at board.Spot) board.Spot {
	at.Card = max(at.Card, v.Deepest(at.Pile).Card)
	return at
}

func (v *View) drop(card board.Spot, pile int) {
	v.PutBack()
	v.move(v.CardAt(card).MoveTo(v.Canvas.Piles[pile]))
}

// sendToBest plays a card to its first target, or else the nearest card of its pile that has one.
func (v *View) sendToBest(at board.Spot) {
	v.PutBack()
	card, found := v.Nearest(at, func(card board.Spot) bool { return len(v.Places(card)) > 0 })
	switch own := v.Canvas.Piles[at.Pile].Move; {
	case own != "":
		v.move(own)
	case found:
		v.drop(card, v.Places(card)[0].Pile)
	default:
		v.win.Say(v.Printer.Word("No card there has a place to go."), theme.Dim)
	}
}

// pilePoint takes the mouse at a card table. A press does nothing until it turns
// out to be a click or a drag.
func (v *View) pilePoint(p ui.Pointer) bool {
	if !v.atTable() {
		return false
	}
	press, hand := &v.cardPress, &v.Hand
	at, onPile := v.SpotAt(p.X, p.Y)
	switch {
	case p.Gesture == term.Pressed:
		v.news, hand.ByKeys, hand.Floating = ui.Line{}, false, false
		press.down, press.spot, press.x, press.y = onPile && p.Button == term.Left, at, p.X, p.Y
		if !onPile {
			v.PutBack()
		} else if p.Button != term.Left {
			v.sendToBest(at)
		}
	case !press.down || press.spot.Pile >= len(v.Canvas.Piles):
	case p.Gesture == term.Dragged:
		v.dragCards(p)
	case p.Gesture == term.Released && hand.Floating:
		press.down = false
		v.letGo(at, onPile)
	case p.Gesture == term.Released:
		press.down = false
		if onPile && at.Pile == press.spot.Pile {
			v.click(press.spot)
		}
	}
	return true
}

func (v *View) click(at board.Spot) {
	const doubleClick = 500 * time.Millisecond
	v.GoTo(v.liftable(at))
	isHeld := v.Hand.Holding && v.Hand.Held == v.liftable(at)
	if isHeld && time.Since(v.cardPress.picked) < doubleClick {
		v.sendToBest(v.Hand.Held)
		return
	}
	if !isHeld && v.Hand.Held.Pile == at.Pile {
		v.PutBack() // to pick up another card of the same pile
	}
	v.cardPress.picked = time.Now()
	v.touch(at)
}

func (v *View) dragCards(p ui.Pointer) {
	press, hand := &v.cardPress, &v.Hand
	dx, dy := p.X-press.x, p.Y-press.y
	isTremor := max(dx, -dx) <= 1 && dy == 0
	if !hand.Floating && (isTremor || !v.PickUp(v.liftable(press.spot))) {
		return
	}
	from := v.Area(hand.Held)
	hand.Floating, hand.X, hand.Y = true, from.X+dx, from.Y+dy
}

// letGo drops dragged cards on the pile under the pointer or, if only that would
// take them, on the pile under their head.
func (v *View) letGo(at board.Spot, onPile bool) {
	held := v.Hand.Held
	under, isOver := v.SpotAt(v.Hand.X+v.Layout.W/2, v.Hand.Y)
	if isOver && v.Takes(under.Pile, held) && (!onPile || !v.Takes(at.Pile, held)) {
		at, onPile = under, true
	}
	v.PutBack()
	if onPile && at.Pile != held.Pile {
		v.drop(held, at.Pile)
	}
}

// pointAtHint takes the cursor to the card that a hint would move.
func (v *View) pointAtHint() {
	if !v.atTable() {
		return
	}
	v.PutBack()
	v.Marks, v.Advised = v.table.Advice.Marks, v.table.Advice.Moves
	for i, pile := range v.Canvas.Piles {
		if v.Marks[pile.At] == games.Target {
			v.GoTo(v.Hinted(i))
		}
	}
}

func (v *View) pileTips() []ui.Tip {
	tip, word := v.win.KeyTip, v.Printer.Word
	switch {
	case len(v.Canvas.Piles) == 0:
		return nil
	case v.Hand.Holding:
		return []ui.Tip{tip("space", word("put down")), v.win.ActionTip(v.keys, keymap.Next, word("next place")), tip("backspace", word("put back"))}
	}
	return []ui.Tip{tip("space", word("pick up")), tip("enter", word("best place"))}
}

func (v *View) pileHelp(help *ui.Reading) {
	if len(v.Canvas.Piles) == 0 {
		return
	}
	word, label := v.Printer.Word, v.win.KeyLabel
	help.Entry(v.win.Arrows(v.keys, keymap.Left, keymap.Up, keymap.Down, keymap.Right), word("move"))
	help.Entry(label("space")+"  "+label("click"), word("pick up cards, or put them down"))
	help.Entry(label("drag"), word("carry cards to a pile"))
	help.Entry(label("enter")+"  "+label("right-click"), word("send a card to its best place; so does a double click"))
	help.Entry("1-9  0", word("pick up or put down at the pile with that label; twice for the best place"))
	help.Entry(v.win.AllKeys(v.keys.Of(keymap.Next)), word("the next card that can move, or the next place for those in the hand"))
	help.Entry("backspace", word("put back"))
}
