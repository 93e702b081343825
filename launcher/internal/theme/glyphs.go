package theme

// Glyphs are the characters of the launcher's own drawing.
type Glyphs struct {
	Dot, Pointer, Check, Cross string
	Up, Down, Left, Right      string
	Full, Track, Thumb         string // Track and Thumb make a bar that lies down
	Rail, Slider               string // and these one that stands up
	Playing, Paused            string

	// Corners are those of a frame: top left, top right, bottom left, bottom right.
	Corners [4]string
}

func glyphs(ascii bool) Glyphs {
	if ascii {
		return Glyphs{
			Dot: "|", Pointer: ">", Check: "+", Cross: "x", Up: "^", Down: "v", Left: "<", Right: ">",
			Full: "#", Track: "-", Thumb: "=", Rail: "|", Slider: "#", Playing: "> ", Paused: "||",
			Corners: [4]string{"+", "+", "+", "+"},
		}
	}
	return Glyphs{
		Dot: "·", Pointer: "▸", Check: "✓", Cross: "✗", Up: "▴", Down: "▾", Left: "◂", Right: "▸",
		Full: "█", Track: "─", Thumb: "━", Rail: "│", Slider: "┃", Playing: "▸ ", Paused: "▮▮",
		Corners: [4]string{"╭", "╮", "╰", "╯"},
	}
}

// Join puts dots between the parts that are not empty.
func (g Glyphs) Join(parts ...string) string {
	var joined string
	for _, part := range parts {
		if joined != "" && part != "" {
			joined += " " + g.Dot + " "
		}
		joined += part
	}
	return joined
}
