package games

// Info describes a game as data. Its texts are English; see Translations.
type Info struct {
	// ID names the game in commands and in the database, for good: lower-case
	// letters, digits and hyphens.
	ID string

	// Name is the title in the menu, and Tagline the short line beside it.
	Name, Tagline string

	// Kind is the heading under which the menu lists the game: one of the
	// constants, or a word of the game's own. Empty means "Other".
	Kind string

	// Seats names the two sides of a game that has them, in the order of play,
	// as "Black" and "White". The launcher fills each with a person or, if the
	// state is an [Opponent], with the computer. See [Status.Turn].
	Seats []string

	// Rules is the help text. Line breaks separate paragraphs.
	Rules string

	// Options become flags, the custom-game form and line mode's questions.
	Options []Option

	// Levels are named presets of options, easiest first.
	Levels []Level

	// Daily holds the options of the daily puzzle; the rest keep their defaults.
	Daily Options

	// Controls turn keys and clicks into moves. The first few show in the footer,
	// where three or four named after their keys up, down, left and right share
	// one entry.
	Controls []Control

	// Hidden says that the player cannot see everything (mines, the next
	// tile). Undo then makes a round practice, only the first attempt at a
	// puzzle pays, and the clock waits for the first move.
	Hidden bool

	// Scored ranks records by Status.Score rather than by the time of a win.
	Scored bool

	// Measures lists what a [Measurer] gives. Records, statistics, charts and
	// standings use them, beside [Seconds] and, if the game is Scored, [Score].
	Measures []Measure

	// RankBy, if set, names the measure that makes a record.
	RankBy string

	// Translations maps a language ("zh") and an English text, or the format
	// of a [Text], to its translation. What is missing shows in English.
	Translations map[string]map[string]string
}

// The kinds of the games that ship with the arcade.
const (
	Puzzles    = "Puzzles"
	Action     = "Action"
	CardGames  = "Cards"
	WordGames  = "Words"
	BoardGames = "Board games"
)

// A Measure is a figure by which finished rounds can be compared.
type Measure struct {
	// Name identifies it in commands and in the database, for good: lower-case
	// letters, digits and hyphens.
	Name string

	Label    string // translated
	Lower    bool   // less is better
	Decimals int    // the places shown
	Unit     string // a sign that follows the value, such as "%"
}

// The measures that the launcher takes itself.
const (
	Seconds = "seconds" // the time of a win
	Score   = "score"   // [Status.Score], in a Scored game
)

// A Level is a named preset. A round is of this level when it agrees with the
// options given here, whatever the others are.
type Level struct {
	Name    string // one lower-case word
	Options Options
	RankBy  string // if set, stands in for [Info.RankBy] at this level
}

// A Control binds keys to a move. Players can rebind it in their settings.
type Control struct {
	// Name identifies the control in the settings file: lower-case letters,
	// digits and hyphens.
	Name string

	// Help says what it does in a word or two, for the footer and the help.
	Help string

	// Keys lists the default keys, separated by spaces. They win over the
	// launcher's own, whose commands stay in the Esc menu. A key is one of:
	//
	//	a character                     f  5  +
	//	a range of characters           1-9  a-z
	//	a name                          space enter tab backtab backspace delete
	//	                                insert up down left right home end pgup
	//	                                pgdn f1 … f12
	//	a letter with Ctrl              ctrl-e, but not c h i j l m z
	//	a click on a cell               click right-click middle-click both-click
	//	a drag into another cell        drag right-drag
	//
	// A drag plays its move for every cell that it enters, and Shift with an
	// arrow key is a drag too. In a game with no cursor a drag is one swipe: it
	// plays once, for the first cell entered. A left or middle click acts on
	// release, unless its button also drags; a right click acts at once.
	//
	// A control with no keys is a move that can only be typed. Line mode's help
	// lists its Move, which may thus be a pattern, such as "guess WORD".
	Keys string

	// Move is the move to play, with these placeholders filled in:
	//
	//	{row} {col}  the cursor, or the cell under the mouse, counted from 1
	//	{key}        the character typed, for a range of keys
	//	{from}       the row and column where a drag began
	//	{draft}      what the player has typed so far: see Draft
	//
	// The launcher shows a cursor if a keyboard key needs one, and marks a whole
	// column if no such key needs a row. A capital that
	// has no other use gives {key} its small letter. Typed numbers with no verb,
	// as in "3 4", go to the first control that takes any, drags and modes aside.
	//
	// Line mode keeps some words for itself, so give free text a verb. No move
	// can be undo, redo, retry, new, hint, odds, help, quit, clear, quiet or
	// tick, or have board, look, near, row or column as its first word.
	//
	// A control with no move switches a mode on and off: the mode of its Name.
	Move string

	// Mode, if set, limits the control to the time when that mode is on. It
	// then wins over controls that have the same keys.
	Mode string

	// Confirm makes the key ask first, for a move that a slip should not make.
	Confirm bool

	// Draft, if positive, makes the control add its Move to the draft, up to
	// that many characters, and play nothing. The launcher holds the draft, shows
	// it in [Canvas.Draft], shortens it on Backspace, and empties it when a move
	// is accepted. A typed word that is no move goes to the control with {draft}.
	Draft int

	// Repeat makes a held key of a real-time game play its move again and again,
	// at the player's own delay and rate.
	Repeat bool
}
