package theme

import "github.com/arcade/arcade/games"

// A palette is every colour of one theme.
type palette struct {
	surfaces [surfaceCount]shade
	tones    [toneCount]shade

	// Grounds come in pairs, for cells that are shaded in turn.
	open, covered                  [2]shade
	solid, wall, hazard            shade
	cursor, related, target, wrong shade

	inks, fills [games.Black + 1]shade
}

func dark() palette {
	return palette{
		surfaces: [...]shade{
			Page: {0x14171e, 233, ansiBlack}, Bar: {0x232834, 235, ansiBlack},
			Card: {0x1f2430, 235, ansiBlack}, Selected: {0x2f4b78, 24, ansiBlue},
		},
		tones: [...]shade{
			Plain: {0xe6e9ef, 254, ansiWhite}, Dim: {0x939bad, 246, ansiWhite}, Line: {0x3b4354, 238, ansiBlue},
			Accent: {0xffcf5c, 221, ansiYellow}, Good: {0x7fdc8a, 114, ansiGreen}, Bad: {0xff8080, 210, ansiRed},
		},
		open:    [2]shade{{0x222733, 235, ansiBlack}, {0x292f3d, 236, ansiBlack}},
		covered: [2]shade{{0x44659b, 25, ansiBlue}, {0x3b598b, 24, ansiBlue}},
		solid:   shade{0xe4e8f0, 254, ansiWhite},
		wall:    shade{0x596273, 241, ansiWhite},
		hazard:  shade{0xc9ced8, 252, ansiWhite},
		cursor:  shade{0xffcf5c, 221, ansiYellow},
		related: shade{0x8f6bdb, 98, ansiCyan},
		target:  shade{0x35d07f, 41, ansiGreen},
		wrong:   shade{0xe02f3e, 160, ansiRed},
		inks: [...]shade{
			games.Red: {0xff6b6b, 203, ansiRed}, games.Orange: {0xffa657, 215, ansiYellow}, games.Yellow: {0xffe066, 221, ansiYellow},
			games.Lime: {0xb8f060, 155, ansiGreen}, games.Green: {0x63d476, 77, ansiGreen}, games.Teal: {0x4fd6d0, 80, ansiCyan},
			games.Blue: {0x66b3ff, 75, ansiCyan}, games.Navy: {0xa79bff, 141, ansiMagenta}, games.Purple: {0xd38cff, 177, ansiMagenta},
			games.Pink: {0xff94cc, 212, ansiMagenta}, games.Maroon: {0xe3906b, 173, ansiYellow}, games.Brown: {0xc99b66, 179, ansiYellow},
			games.Gray: {0xa3aab8, 248, ansiWhite}, games.White: white, games.Black: {0x0c0e12, 16, ansiBlack},
		},
		fills: vividFills(),
	}
}

func vividFills() [games.Black + 1]shade {
	return [...]shade{
		games.Red: {0xd63c42, 160, ansiRed}, games.Orange: {0xf2924a, 208, ansiYellow}, games.Yellow: {0xf2cf52, 220, ansiYellow},
		games.Lime: {0xa5d94e, 148, ansiGreen}, games.Green: {0x3fae5c, 35, ansiGreen}, games.Teal: {0x2fb5ad, 37, ansiCyan},
		games.Blue: {0x2f6fd6, 26, ansiBlue}, games.Navy: {0x2b3a8f, 18, ansiBlue}, games.Purple: {0x8447cc, 92, ansiMagenta},
		games.Pink: {0xf288bd, 211, ansiMagenta}, games.Maroon: {0x8c2b3d, 88, ansiRed}, games.Brown: {0x8a5a33, 94, ansiYellow},
		games.Gray: {0x666e7d, 242, ansiWhite}, games.White: {0xf1ede4, 255, ansiWhite}, games.Black: {0x0c0e12, 16, ansiBlack},
	}
}

func light() palette {
	fills := vividFills()
	fills[games.Navy] = shade{0xc5d0f5, 189, ansiCyan}
	fills[games.White] = shade{0xf3e2bd, 223, ansiCyan} // true white would vanish on the page
	return palette{
		surfaces: [...]shade{
			Page: {0xfbfaf7, 231, ansiWhite}, Bar: {0xe6e8ed, 254, ansiWhite},
			Card: {0xeceef2, 255, ansiWhite}, Selected: {0xc4dcfa, 153, ansiCyan},
		},
		tones: [...]shade{
			Plain: {0x1f2430, 234, ansiBlack}, Dim: {0x5f6776, 241, ansiBlack}, Line: {0xc3c8d2, 251, ansiCyan},
			Accent: {0x1558c0, 26, ansiBlue}, Good: {0x1a7431, 22, ansiBlue}, Bad: {0xc01c28, 160, ansiRed},
		},
		open:    [2]shade{{0xf1efe9, 255, ansiWhite}, {0xe7e4dc, 254, ansiWhite}},
		covered: [2]shade{{0xa3c4ee, 111, ansiCyan}, {0x93b7e6, 110, ansiCyan}},
		solid:   shade{0x2b3345, 236, ansiBlack},
		wall:    shade{0x8b93a3, 245, ansiBlack},
		hazard:  shade{0x4a5161, 239, ansiBlack},
		cursor:  shade{0xffcf4a, 220, ansiYellow},
		related: shade{0xb795f5, 183, ansiMagenta},
		target:  shade{0x4fd98b, 78, ansiGreen},
		wrong:   shade{0xf5525e, 203, ansiRed},
		inks: [...]shade{
			games.Red: {0xd40000, 160, ansiRed}, games.Orange: {0xc25400, 166, ansiRed}, games.Yellow: {0xe0b000, 178, ansiYellow},
			games.Lime: {0x5a9400, 70, ansiGreen}, games.Green: {0x007800, 22, ansiGreen}, games.Teal: {0x00757a, 23, ansiCyan},
			games.Blue: {0x1048f0, 21, ansiBlue}, games.Navy: {0x000080, 18, ansiMagenta}, games.Purple: {0x7b2fbe, 91, ansiMagenta},
			games.Pink: {0xc2257f, 162, ansiMagenta}, games.Maroon: {0x800000, 88, ansiRed}, games.Brown: {0x7d4e21, 94, ansiRed},
			games.Gray: {0x646b78, 242, ansiBlack}, games.White: white, games.Black: black,
		},
		fills: fills,
	}
}

// colorblind keeps to the hues that Okabe and Ito chose to stay apart in every
// common kind of colour blindness, and sets the rest apart by lightness.
func colorblind() palette {
	p := dark()
	orange, sky, green := shade{0xe69f00, 214, ansiYellow}, shade{0x56b4e9, 74, ansiCyan}, shade{0x009e73, 36, ansiCyan}
	yellow, blue := shade{0xf0e442, 227, ansiYellow}, shade{0x0072b2, 25, ansiBlue}
	vermilion, purple := shade{0xd55e00, 166, ansiRed}, shade{0xcc79a7, 175, ansiMagenta}
	p.covered = [2]shade{{0x5d626c, 241, ansiBlue}, {0x535862, 240, ansiBlue}}
	p.tones[Good], p.tones[Bad], p.tones[Accent] = sky, orange, yellow
	p.cursor, p.related, p.target, p.wrong = yellow, shade{blue.rgb, blue.of256, ansiMagenta}, sky, vermilion
	p.inks[games.Red], p.inks[games.Orange], p.inks[games.Yellow] = orange, vermilion, yellow
	p.inks[games.Blue], p.inks[games.Navy], p.inks[games.Purple] = sky, purple, purple
	p.inks[games.Green], p.inks[games.Lime], p.inks[games.Teal] = shade{0xc8f5e4, 194, ansiWhite}, yellow, green
	p.fills[games.Red], p.fills[games.Orange], p.fills[games.Yellow] = vermilion, orange, yellow
	p.fills[games.Blue], p.fills[games.Teal], p.fills[games.Pink] = blue, sky, purple
	p.fills[games.Green], p.fills[games.Lime] = green, shade{0xa8e6d2, 158, ansiCyan}
	return p
}

// original is a plain console: gray on black, with no shaded grounds.
func original() palette {
	p := dark()
	gray := shade{0xcccccc, 252, ansiWhite}
	p.surfaces = [...]shade{Page: black, Bar: black, Card: black, Selected: gray}
	p.tones[Plain], p.tones[Accent] = gray, white
	p.open, p.covered, p.hazard = [2]shade{black, black}, [2]shade{black, black}, black
	return p
}
