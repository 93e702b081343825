package games

// A Canvas is the picture of a round, as a description that the launcher lays
// out for the window, the theme and the language, or prints in line mode.
type Canvas struct {
	// Cursor and Mode are set by the launcher before Draw. Cursor is nil where
	// there is none, as in line mode and once the round is over. Mode is empty
	// unless a Control switched one on.
	Cursor *Cell
	Mode   string

	// The launcher also sets what is unfinished, and so is stored nowhere. Draft
	// is the text typed so far (see [Control.Draft]). Pending is the move that a
	// held mouse button will play when it is let go.
	Draft, Pending string

	// Viewer, set by the launcher too, is the seat for whose eyes the picture
	// is. It is 0 for an onlooker, who sees no seat's secrets, and in a game
	// without seats.
	Viewer int

	// Counters show in the header, beside the launcher's clock.
	Counters []Figure

	// Grid is the board. A game of text alone leaves it empty.
	Grid Grid

	// Insets are small grids around the board, in reading order on each side.
	Insets []Inset

	// Piles make a card table, in place of a Grid.
	Piles []Pile

	// Panel holds lines of text, shown beside the board or else below it; with
	// insets on both sides, under the shorter ones.
	// Beside an 80-column Sudoku-sized board there is room for 18 columns. It is
	// left out where it would make the board scroll, and the result may take its
	// place. ASCII terminals show its block characters (█) as "#".
	Panel [][]Span

	// Notice is one line about the position, such as a warning.
	Notice Text
}

// A Figure is a labelled value, such as "Mines 10".
type Figure struct {
	Label string // translated
	Value string // shown as it is
}

// A Span is a run of text in one style.
type Span struct {
	Text      Text
	Ink, Fill Color
	Mark      Mark

	// Move, if set, is played by a click on the span; {row} and {col} stand
	// for the cursor. If it is the name of a mode, the click switches that
	// mode. Only spans of the Panel can be clicked.
	Move string

	// Words, if set, is what line mode prints in place of the span. It leaves
	// out a line of buttons unless one of its spans has Words.
	Words Text
}

// An Inset is a small grid beside the board, such as the next piece or a
// keyboard. It has no cursor, labels or clues, and its cells are no larger than
// the board's. It keeps its size from move to move, so that the board stays put.
type Inset struct {
	Title string // translated; may be empty
	Side  Side
	Grid  Grid
}

// A Side is where an inset stands.
type Side int

// The sides of the board. What has no room below goes to the right.
const (
	Right Side = iota
	Left
	Below
)

// A Grid is a board of tiles. The launcher owns the size of the cells, the
// cursor, scrolling, hit-testing and the row and column numbers.
type Grid struct {
	Rows, Cols int

	// Tile describes one cell. The screen asks for visible cells only, on
	// every frame, so a huge board costs no more than a small one.
	Tile func(Cell) Tile

	Look   Look
	Labels Labels

	// BlockRows and BlockCols, if set, group the cells into blocks of that
	// size, as Sudoku's boxes do.
	BlockRows, BlockCols int

	// RowClues and ColClues, if set, fill margins to the left of each row and
	// above each column. They stay in view while the board scrolls.
	RowClues, ColClues func(index int) []Span

	// Focus, in a game with no cursor, is the cell to keep in view.
	Focus Cell
}

// Labels says how rows and columns are named at the edge of a grid. The screen
// shows them where there is a cursor.
type Labels int

// The ways to label a grid.
const (
	Numbered   Labels = iota // rows and columns from 1; columns alone if the cursor has no row
	Lettered                 // rows from 1 and columns from a
	Unlabelled               // not at all
)

// A Look is a family of cell shapes. The launcher picks the largest size of
// the family that fits the window, and scrolls if even the smallest does not.
// A window of 80x24 has 80x20 for the grid, its margins and the panel. Sizes
// below are characters across x lines down, with the gap or line after a cell;
// they may change, so rely only on the room for text.
type Look int

// The looks of a grid.
const (
	// Checkered cells touch and are shaded in turn at 2x1 and 3x1. With 256
	// colours they grow into squares that stand apart, at 4x2 and 6x3.
	Checkered Look = iota
	// Ruled cells have lines between them and room for Notes, from 4x2 to 10x4.
	// In less room they are checkered.
	Ruled
	// Cards stand apart and always have room for six characters. They go from
	// 7x1 to 19x9; the room for Art in the larger ones is 9x3, 13x5 and 17x7.
	Cards
	// Sprites are square and form one picture: 2x1, 4x2, 6x3 or 8x4. Where
	// Art cannot be shown they stay at 2x1.
	Sprites
	// Squares stand apart and hold a letter or two: 4x2, 6x3, 10x5 or 14x7. The
	// room for Art in the larger ones is 9x4 and 13x6, above half a line more of
	// the fill. With few colours they are ruled, and in less room checkered.
	Squares
	// Discs are the square cells of a board for round pieces, from 2x1 to 14x7:
	// see [Tile.Disc]. Open cells are shaded in turn, and Ink keeps its colour on
	// any Fill, so choose two that differ. Without colour and Unicode they are ruled.
	Discs
)

// A Disc is a round shape that the launcher draws as large as its cell.
type Disc int

// The shapes. The zero Disc is none.
const (
	WholeDisc   Disc = iota + 1
	SpottedDisc      // a piece that stands out, such as the last one played
	Ring             // a piece that is about to be played
	Dot              // a place where one could be
	Hole             // the page shows through
)

// A Tile is the content of one cell. Nothing should be told by colour alone:
// tiles that differ in meaning differ in Text or ASCII too.
type Tile struct {
	// Text is centred in the cell. One or two columns fit in every look.
	Text string

	// ASCII is the tile in line mode, where it defaults to Text, or to ".". On
	// ASCII terminals it stands in for a Text that is not ASCII. Where there is
	// no colour it stands in for a Text that it extends, so a yellow "A" can
	// show as "A?", and for an empty Text unless the Role has a sign of its own.
	ASCII string

	// Art holds larger drawings to show instead of Text, smallest first, each
	// with its rows joined by "\n". The last one that fits the cell is centred
	// in it, in Ink on Fill. Half blocks (▀▄█) make square pixels. Art needs
	// colour and Unicode; without them Text shows.
	Art []string

	// Disc, in the Discs look, shows instead of Text where there is room.
	Disc Disc

	// Notes are pencil marks, one character each, shown while Text is empty.
	// Spaces keep their places where all fit: "1 3     9".
	Notes string

	// Words describes the tile to a screen reader ("covered", "box on goal").
	// It is translated, and followed by Text if that is all letters or digits.
	Words string

	Role      Role
	Ink, Fill Color // of the text and the background; zero leaves it to the role
	Mark      Mark

	// Undecided makes the cell a stop for the key that jumps to what is left to do.
	Undecided bool

	// Key, in an [Inset], makes a click on the tile act as that key does by
	// default, spelt as in [Control].
	Key string
}

// A Role says what a tile is, so that each theme can show it in its own way.
type Role int

// The roles of a tile.
const (
	Open    Role = iota // ordinary ground
	Blank               // ground known to hold nothing; the screen leaves it empty
	Covered             // not yet seen or decided
	Given               // fixed by the puzzle
	Solid               // filled in
	Wall                // cannot be entered
	Hazard              // ends the round, as a mine does
	Void                // no part of the board; the cursor passes over it
)

// A Color is a place in the palette. Themes choose the shade, and keep any ink
// readable on any fill. The cursor is a yellow fill, so a game that has one
// does well to fill its tiles with other colours.
type Color int

// The palette. The zero Color is the theme's default.
const (
	Red Color = iota + 1
	Orange
	Yellow
	Lime
	Green
	Teal
	Blue
	Navy
	Purple
	Pink
	Maroon
	Brown
	Gray
	White
	Black
)

// A Mark makes a tile or a span stand out, with or without colour.
type Mark int

// The marks. The zero Mark is none.
const (
	Faint   Mark = iota + 1 // done with
	Strong                  // new or important
	Related                 // belongs with the cursor, or is evidence for a hint
	Target                  // where a hint says to act
	Wrong                   // a mistake or a conflict
)
