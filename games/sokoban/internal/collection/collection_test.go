package collection

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const (
	porch = "#####\n#@$.#\n#####\n"
	hall  = "######\n#@$ .#\n######\n"
	wide  = "        ####\n#########  #\n#@$       .#\n############\n"
)

// outline gives each level as "title/author/comment/steps", or its error.
func outline(text string) []string {
	var levels []string
	for level, err := range Read(text) {
		entry := strings.TrimRight(strings.Join([]string{level.Title, level.Author, level.Comment, level.Steps}, "/"), "/")
		if err != nil {
			entry = err.Error()
		} else if level.StepsFault != nil {
			entry = level.Title + " ! " + level.StepsFault.Error()
		}
		levels = append(levels, entry)
	}
	return levels
}

func slc(levels ...string) string {
	return "<SokobanLevels><LevelCollection Copyright='A &amp; B'>\n" + strings.Join(levels, "\n") + "\n</LevelCollection></SokobanLevels>"
}

const slcPorch = "<Level Id='P'><L>#####</L><L>#@$.#</L><L>#####</L></Level>"

var examples = map[string]struct {
	text string
	want []string
}{
	"no titles":             {porch + "\n" + hall, []string{"1", "2"}},
	"remarks before":        {"; Set\n; by us\n\n; 7\n\n" + porch + "\n; 8 'Hall'\n" + hall, []string{"7", "8 'Hall'"}},
	"name on its own":       {"; 7\n'Porch'\n\n" + porch, []string{"7 'Porch'"}},
	"remark and notes":      {porch + "\n; 2\n; tricky\nAuthor: B\n" + hall, []string{"1", "2/B/tricky"}},
	"bare titles":           {"Level 1: in\n" + porch + "\nDull\n" + hall + "# 3\n" + porch, []string{"Level 1: in", "Dull", "3"}},
	"fields after":          {"Title: Set\nAuthor: A\n\n" + porch + "Title: P\n\n" + hall + "TITLE: H\nAuthor: B\nComment: long", []string{"P/A", "H/B/long"}},
	"fields packed":         {porch + "Title: P\n" + hall + "Title: H\n", []string{"P", "H"}},
	"fields before":         {"Title: P\nAuthor: A\n" + porch + "\nTitle: H\nAuthor: B\n\n" + hall, []string{"P/A", "H/B"}},
	"one title on top":      {"Title: P\n\n" + porch, []string{"P"}},
	"the set's title":       {"Title: Set\n\n; a\n" + porch + "\n; b\n" + hall, []string{"a", "b"}},
	"comment block":         {porch + "Comment:\n#@$.#\nrr\ncomment_end:\n\n" + hall, []string{"1//#@$.#\nrr", "2"}},
	"unclosed comment":      {porch + "Comment:\n\n" + hall, []string{"1", "2"}},
	"hidden lines":          {":: note\n" + porch + ":: more\n" + hall, []string{"1", "2"}},
	"banner":                {"#########\n# My set #\n#########\n\nP\n" + porch, []string{"P"}},
	"code fence":            {"P\n```xsb\n" + porch + "```\n", []string{"P"}},
	"wrapped solution":      {hall + "\nSolution 2/2\nr\n r\n", []string{"1///RR"}},
	"solution field":        {hall + "Solution: 2R\n", []string{"1///RR"}},
	"saved, then solved":    {hall + "Saved\nrl\n\nSolution\n2(r)\n\nNext\n" + porch, []string{"1///RR", "Next"}},
	"saved game":            {hall + "R*R\n", []string{"1///R"}},
	"blocked solution":      {hall + "ru\n", []string{"1 ! line 4: step 2 of 2 is blocked: a wall is in the way"}},
	"backward game":         {hall + "[rr]ll\n", []string{"1 ! line 4: games played backward or by several players are not supported"}},
	"backward jump":         {hall + "Comment: odd\n[2,3]ll\n", []string{"1 ! line 5: games played backward or by several players are not supported"}},
	"one level a line":      {"5#|#@$.#|5#\n6#|#@$-.#|6#\n5#|#@$.#|5#\nr\n", []string{"1", "2", "3///R"}},
	"rules between":         {porch + "-----\n" + hall + "____\n" + porch, []string{"1", "2", "3"}},
	"double-spaced":         {strings.ReplaceAll(strings.Repeat(porch+"\n", 3), "\n", "\n\n"), []string{"1", "2", "3"}},
	"unclosed, then closed": {porch + "Comment:\n\n" + hall + "Comment:\nb\nComment-End:\n\n" + porch, []string{"1", "2//b", "3"}},
	"a tag in a remark":     {"; from <SokobanLevels>\n" + porch, []string{"from <SokobanLevels>"}},
	"sheet with titles":     {"A,,,,\n#,#,#,#,#\n#,@,$,.,#\n#,#,#,#,#\n,,,,\nB,,,,\n" + hall, []string{"A", "B"}},
	"bomb of steps":         {hall + "9999(9999(rl))\n", []string{"1 ! line 4: the text comes to more than 1000000 characters"}},

	"no level":     {"hello\n", []string{"there is no Sokoban level in this file"}},
	"one broken":   {porch + "\n#####\n#@$.\n#####\n\n" + hall, []string{"1", "line 6: the wall has a gap: the player can walk off the board", "3"}},
	"two broken":   {"###\n#@#\n###\n\n####\n#$.#\n####\n\n" + hall, []string{"line 1: the board has no box ($)", "line 5: the board has no player (@)", "3"}},
	"a slip":       {"######\n#@$x.#\n######\n\n" + hall, []string{`line 2: "x" is not a character of a Sokoban board`, "2"}},
	"two slips":    {"######\n#@$xy.#\n######\n", []string{`line 2: "x" is not a character of a Sokoban board`}},
	"bomb":         {"999(999(999#))|#@$.#\n\n" + hall, []string{"line 1: the text comes to more than 80000 characters", "2"}},
	"tall":         {strings.Repeat("#$#\n", 5000), []string{"line 1: the board has more than 200 rows"}},
	"tall, packed": {"5000(#$#|)", []string{"line 1: the board has more than 200 rows"}},
	"unclear tab":  {"############\n#@$\t.#\n############\n", []string{"line 2: the board depends on the width of a tab; use spaces"}},

	"SLC":            {slc(slcPorch, slcPorch), []string{"P/A & B", "P/A & B"}},
	"SLC, bad level": {slc("<Level><L>###</L></Level>", "<Level/>", slcPorch), []string{"line 2: the board has no player (@)", "line 3: the board is empty", "P/A & B"}},
	"SLC, bad XML":   {slc(slcPorch, "<Level><L>#<#</L></Level>", slcPorch, "<Level><L>", slcPorch), []string{"P/A & B", "line 3: the XML is broken: expected element name after <", "P/A & B", "line 5: the level has no end tag", "P/A & B"}},
	"SLC, cut short": {"<SokobanLevels><LevelCollection>\n" + slcPorch, []string{"P", "line 2: the file ends before the collection does"}},
}

func TestRead(t *testing.T) {
	for name, test := range examples {
		if got := outline(test.text); !slices.Equal(got, test.want) {
			t.Errorf("%s:\n got %q\nwant %q", name, got, test.want)
		}
	}
}

func wideInSheet(delimiter string) (text string) {
	for row := range strings.Lines(wide) {
		text += strings.ReplaceAll(strings.Join(strings.Split(strings.TrimSuffix(row, "\n"), ""), delimiter), " ", "") + "\n"
	}
	return text
}

func TestSpellingsOfOneBoard(t *testing.T) {
	for name, text := range map[string]string{
		"dashes":          strings.ReplaceAll(wide, " ", "-"),
		"padded":          strings.ReplaceAll("\n"+wide, "\n", "  \t\n   "),
		"indented by tab": strings.ReplaceAll("\n"+wide, "\n", "\n\t"),
		"tab stops":       strings.Replace(wide, "        ", "\t", 1),
		"double-spaced":   strings.ReplaceAll(wide, "\n", "\n\n"),
		"run lengths":     "|8 4#|9#2_#|#pb7-.#|3(4#)|",
		"indented runs":   "\t  8-4#|9#2-#|#@$7-.#|12#",
		"commas":          wideInSheet(","),
		"semicolons":      wideInSheet(";"),
		"pasted cells":    wideInSheet("\t"),
		"quoted cells":    wideInSheet(`","`),
		"quoted rows":     `"` + strings.ReplaceAll(wide, "\n", "\",\n\"") + `"`,
		"underlined":      wide + "------------\n",
	} {
		var got []string
		for level, err := range Read(text) {
			got = append(got, fmt.Sprint(level.Start, "\n", err))
		}
		if !Recognize(text) || !slices.Equal(got, []string{wide + "<nil>"}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestRecognize(t *testing.T) {
	for text, want := range map[string]bool{
		porch:                      true,
		"5#|#pb.#|5#":              true,
		"#####\n# $.#\n#####":      true,
		"####\n#+*#\n####":         true,
		"<SokobanLevels>":          true,
		"##..#\n#.*.#\n#####":      false,
		"#B 2020\n#P 3\n53..7....": false,
		"+---+---+\n|1..|.2.|":     false,
		"width 5\nheight 5\n":      false,
	} {
		if Recognize(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestManySmallBombsAreRefused(t *testing.T) {
	levels := outline(strings.Repeat("200#|#@$.195-#|197(#198-#|)200#\n\n", 100_000))
	if last := levels[len(levels)-1]; len(levels) > 1000 || !strings.Contains(last, "the rest is not read") {
		t.Errorf("%d levels, ending in %q", len(levels), last)
	}
}

func TestLongCollection(t *testing.T) {
	levels := outline(strings.Repeat(hall+"rr\n\n", 100_000))
	if last := levels[len(levels)-1]; last != "100000///RR" {
		t.Errorf("the last level is %q", last)
	}
}

func FuzzRead(f *testing.F) {
	for _, example := range examples {
		f.Add(example.text[:min(len(example.text), 500)])
	}
	f.Add("XXXXX\nX@$.X\nXXXXX\n")
	f.Fuzz(func(t *testing.T, text string) {
		Recognize(text)
		Explained(text)
		count := 0
		for level, err := range Read(text) {
			if count++; err != nil {
				continue
			}
			if steps, err := level.Start.Clone().Follow(level.Steps); err != nil || steps != level.Steps {
				t.Fatalf("the steps %q play as %q, %v", level.Steps, steps, err)
			}
		}
		if count == 0 {
			t.Fatal("neither a level nor an error")
		}
		for range Read(text) {
			break // a reader that goes on panics
		}
	})
}
