package minesweeper

import (
	"bytes"
	"fmt"
	"slices"
)

// One short game, written in every replay format. The board is
//
//	*...
//	....
//	...*
//
// and the player opens a zero, flags a mine, chords with both buttons after a
// long pause, clicks off the board, and opens the other zero.
var sampleLayout = []string{"*...", "....", "...*"}

const sampleBitmap = "\x80\x10"

// A sampleEvent has a code as in EVF and RMV, and a place in cells.
type sampleEvent struct{ code, ms, col, row int }

var sampleEvents = []sampleEvent{
	{2, 0, 3, 0}, {3, 0, 3, 0}, {1, 200, 1, 0}, {4, 500, 0, 0}, {5, 550, 0, 0},
	{4, 1400, 1, 0}, {2, 1410, 1, 0}, {5, 1500, 1, 0}, {3, 1510, 1, 0},
	{2, 1700, 4, 3}, {3, 1750, 4, 3}, {2, 2300, 0, 2}, {3, 2340, 0, 2},
}

var sampleAnalysis = object{
	"rows": 3, "cols": 4, "mines": 2, "layout": sampleLayout, "bbbv": 2, "openings": 2, "islands": 0,
	"outcome": "won", "seconds": 2.34, "left": 3, "right": 1, "chord": 1, "efficiency": 0.4, "bbbv_per_second": 0.855,
	"player": "张伟",
}

const (
	nameInGBK = "\xd5\xc5\xce\xb0"
	secret    = "not-for-others"
)

type (
	u16 int
	u24 int
	u32 int
)

// pack joins bytes, big-endian numbers and strings.
func pack(parts ...any) []byte {
	var data []byte
	for _, part := range parts {
		switch v := part.(type) {
		case int:
			data = append(data, byte(v))
		case u16:
			data = append(data, byte(v>>8), byte(v))
		case u24:
			data = append(data, byte(v>>16), byte(v>>8), byte(v))
		case u32:
			data = append(data, byte(v>>24), byte(v>>16), byte(v>>8), byte(v))
		default:
			data = fmt.Appendf(data, "%s", v)
		}
	}
	return data
}

func sampleMBF() []byte { return pack(4, 3, u16(2), 0, 0, 3, 2) }

func sampleAVF() []byte {
	data := pack(52, "seed", 6, 3, 2, u16(2), 1, 1, 3, 4, "[stray", 127, 9, "[3|W4H3M2|start|end|B2T3,34]", "\x07\x09\x08")
	for _, e := range sampleEvents {
		code := []int{1: 1, 2: 3, 3: 5, 4: 9, 5: 17}[e.code]
		data = pack(data, code, 0, e.ms/1000+1, 16*e.col+8, e.ms%1000/10, 0, 0, 16*e.row+8)
	}
	return pack(data, make([]byte, 8), "cs=", bytes.Repeat([]byte("\r"), 17), "Skin: 3\r", nameInGBK, "\rArbiter")
}

func sampleRMV(version int) []byte {
	left, top, cell, name := 12, 56, 16, nameInGBK
	properties := pack(0, 0, 0, 3)
	if version == 2 {
		left, top, cell, name = 0, 0, 24, "张伟"
		properties = pack(properties, 2, 0, cell)
	}
	var events []byte
	for _, e := range sampleEvents[1:] {
		events = pack(events, e.code, u24(e.ms), 0, u16(left+cell*e.col+3), u16(top+cell*e.row+3), 9, 0, 0)
		if version == 2 {
			events = pack(events, 28, 1, 0x1f)
		}
	}
	events = pack(events, 16, u24(2340), "extra")
	player := pack(u16(4), len(name), name, 0, 2, "AT", len(secret), secret)
	board := pack(u32(0), sampleMBF())
	lengths := pack(u16(4), u16(len(player)), u16(len(board)), u16(0), u16(len(properties)))
	blocks := pack("prog", player, board, properties)
	if version == 1 {
		return pack("*rmv", u16(1), u32(0), u16(2), lengths, u32(len(events)), u16(0), "\n\n", blocks, events)
	}
	return pack("*rmv", u16(2), 1, 5, u32(0), lengths, u16(2), u32(len(events)), u16(0), blocks, u16(0), events)
}

func sampleEVF(version int) []byte {
	const cell, lead = 20, 90 // the events' clock starts before the game's
	header := pack(version, 0x88, 0, 3, 4, u16(2), cell, u16(0), u16(2))
	if version < 3 {
		header = slices.Delete(header, 2, 3)
	}
	if version < 4 {
		data := pack(header, u24(2340), "prog\x00张伟\x00\x00\x001\x002\x00CN\x00")
		if version >= 2 {
			data = pack(data, secret, 0)
		}
		data = pack(data, sampleBitmap)
		for _, e := range sampleEvents {
			data = pack(data, e.code, u24(e.ms+lead), u16(cell*e.col), u16(cell*e.row))
		}
		return pack(data, 255)
	}
	data := pack(header, u32(2340), "CN", make([]byte, 16), "prog\x00converter\x00gbk\x00张伟\x00\x00\x00", u16(len(secret)), secret,
		sampleBitmap, u16(1), "metric\x00", 200, lead, u16(10000), make([]byte, 8), 201, 0, u16(10000), "text\x00")
	var last sampleEvent
	for _, e := range sampleEvents {
		data = pack(data, 255, u16(e.ms-last.ms), e.code, 0, u16(cell*(e.col-last.col)), u16(cell*(e.row-last.row)), 100, 0, 1, 1)
		last = e
	}
	return pack(data, 82, 0, 0, u16(0))
}

func sampleRAWVF() []byte {
	data := pack("RawVF_Version: Rev6\nPlayer: ", nameInGBK, "\nWIDTH: 4\nHeight: 3\nMines: 2\nToken: ", secret,
		"\n\nBoard:\n*000\n0000\n000*\nEvents:\n0.000 start\n")
	for _, e := range sampleEvents {
		name := []string{1: "mv", 2: "lc", 3: "lr", 4: "rc", 5: "rr"}[e.code]
		data = fmt.Appendf(data, "%d.%03d %s 9 9 (%d %d) (l)\npressed 1 1\n", e.ms/1000, e.ms%1000, name, 16*e.col, 16*e.row+15)
	}
	return pack(data, "2.340 won\n")
}

func sampleReplays() map[string][]byte {
	return map[string][]byte{
		"AVF": sampleAVF(), "RMV1": sampleRMV(1), "RMV2": sampleRMV(2), "RAWVF": sampleRAWVF(),
		"EVF1": sampleEVF(1), "EVF2": sampleEVF(2), "EVF3": sampleEVF(3), "EVF4": sampleEVF(4),
	}
}
