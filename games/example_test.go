package games_test

import (
	"fmt"

	"github.com/arcade/arcade/games"
)

func ExampleParseCell() {
	cell, _ := games.ParseCell("3 4", 9, 9)
	fmt.Println(cell.Row, cell.Col, "is spelt", cell)

	_, err := games.ParseCell("10 4", 9, 9)
	fmt.Println(err)
	// Output:
	// 2 3 is spelt 3 4
	// row 10 is out of range: rows go from 1 to 9
}

func ExampleInfo_Resolve() {
	info := games.Info{ID: "maze", Options: []games.Option{
		{Name: "size", Default: "9", Min: 5, Max: 99},
		{Name: "fog", Default: "false"},
	}}
	level, flags := games.Options{"size": "21"}, games.Options{"fog": "TRUE"}
	options, _ := info.Resolve(level, flags)
	fmt.Println(options.Int("size"), options.Bool("fog"))

	_, err := info.Resolve(games.Options{"size": "big"})
	fmt.Println(err)
	// Output:
	// 21 true
	// size must be a whole number from 5 to 99, not "big"
}

func ExampleInfo_Validate() {
	info := games.Info{ID: "maze", Name: "Maze", Controls: []games.Control{
		{Name: "dig", Keys: "space", Move: "dig {row} {col}"},
		{Name: "wait", Keys: "space", Move: "wait"},
	}}
	fmt.Println(info.Validate())
	// Output: controls "dig" and "wait" both have the key "space"
}

func ExampleControl_Expand() {
	enter := games.Control{Name: "enter", Keys: "1-9", Move: "set {row} {col} {key}"}
	fmt.Println(enter.Expand(games.Cell{Row: 2, Col: 3}, games.Cell{}, "7"))
	// Output: set 3 4 7
}

func ExampleParseKeys() {
	fmt.Println(games.ParseKeys("1-3 Space ctrl-e right-click"))
	// Output: [1 2 3 space ctrl-e right-click] <nil>
}

// The format is the key under which Info.Translations holds the translation.
func ExampleTextf() {
	text := games.Textf("%d of %d boxes are home", 2, 5)
	fmt.Println(text)

	translations := map[string]map[string]string{"zh": {"%d of %d boxes are home": "%[2]d 个箱子中已有 %[1]d 个到位"}}
	fmt.Printf(translations["zh"][text.Format], text.Args...)
	// Output:
	// 2 of 5 boxes are home
	// 5 个箱子中已有 2 个到位
}

func ExampleNewFile() {
	latin1WithCRLF := []byte("Title: Caf\xe9\r\n#####\r\n")
	fmt.Printf("%q", games.NewFile(latin1WithCRLF).Text)
	// Output: "Title: Café\n#####\n"
}
