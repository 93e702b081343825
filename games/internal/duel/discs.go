package duel

// The drawings of a cell, for [games.Tile.Art].
var (
	// Disc is a plain disc, and Spotted the one that was played last.
	Disc = []string{
		"▄██▄\n▀██▀",
		" ▄▄▄▖ \n▐████▌\n ▀▀▀▘ ",
		"  ▄▄▄▄  \n▗██████▖\n▝██████▘\n  ▀▀▀▀  ",
	}
	Spotted = Disc
	Ring    = Disc
	Dot     = Disc
)
