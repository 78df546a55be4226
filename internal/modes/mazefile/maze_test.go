package mazefile

import (
	"slices"
	"strings"
	"testing"
)

const (
	yard = "" +
		"########\n" +
		"#.S....#\n" +
		"#...#..#\n" +
		"#......#\n" +
		"#......#\n" +
		"########\n"
	lane = "" +
		"###..###\n" +
		"#.S....#\n" +
		"........\n" +
		"...##...\n" +
		"#......#\n" +
		"###..###\n"
)

func swap(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

// read gives a file's rows as text, and its first fault of any kind.
func read(text string) (file *File, rows []string, err error) {
	file, err = Read([]byte(text), "File")
	if err != nil {
		return nil, nil, err
	}
	for row := range slices.Chunk(file.Tiles, file.Columns) {
		rows = append(rows, string(row))
	}
	if len(file.Faults) > 0 {
		err = file.Faults[0]
	}
	return file, rows, err
}

func TestDrawingsAsPeopleMakeThem(t *testing.T) {
	spaced := swap(lane, ".", " ")
	trimmed := swap(spaced, "##   \n", "##\n")
	for kind, c := range map[string]struct{ text, want string }{
		"X":                  {swap(yard, "#", "X"), yard},
		"stars":              {swap(yard, "#", "*"), yard},
		"per cent":           {swap(yard, "#", "%", ".", " "), yard},
		"blocks":             {swap(yard, "#", "█", ".", " "), yard},
		"emoji":              {swap(yard, "#", "⬛\ufe0f", ".", "⬜"), yard},
		"any corner":         {swap(yard, "#", "W", ".", " "), yard},
		"box drawing":        {"┌──────┐\n│ S    │\n│   ┼  │\n│      │\n│      │\n└──────┘", yard},
		"plus and minus":     {"+------+\n| S    |\n|   +  |\n|      |\n|      |\n+------+", yard},
		"at sign":            {swap(yard, "S", "@"), yard},
		"spaced out":         {swap(yard, "#", "# ", ".", ". ", "S", "S "), yard},
		"in a fence":         {"```text\n" + yard + "```\n", yard},
		"uneven indent":      {swap(yard, "#.S", "   #.S"), yard},
		"row of spaces":      {swap(spaced, "   ##   ", "...##..."), lane},
		"spaces as floor":    {spaced, lane},
		"spaces and dots":    {swap(lane, "...##...", " ..##.", "........", ".....   "), lane},
		"trimmed":            {trimmed, lane},
		"trimmed, indented":  {"\t" + swap(trimmed, "\n", "\n\t"), lane},
		"trimmed, sized":     {"size: 8x6\n" + swap(trimmed, "\n        \n", "\n\n"), lane},
		"spaces outside":     {"        \n" + yard + "        \n", yard},
		"spaces not counted": {"size: 8x6\n" + swap(yard, "#\n#.S", "#\n        \n#.S"), yard},
		"an empty line":      {swap(yard, "#\n#.S", "#\n\n#.S"), yard},
		"nSnake, trimmed":    {"start\n" + swap(trimmed, "\n        \n", "\n\n", "S", "@") + "end", lane},
	} {
		_, rows, err := read(c.text)
		if err != nil || !slices.Equal(rows, strings.Fields(c.want)) {
			t.Errorf("%s: got %q, %v", kind, rows, err)
		}
	}
}

func TestWritingRoundADrawing(t *testing.T) {
	for _, c := range []struct {
		above, below, name string
		apples             int
	}{
		{"Cabbage patch\n\n", "", "Cabbage patch", 10},
		{"Level 2: The shed\n=======\nMind the tail.\n", "Drawn on Monday", "Level 2: The shed", 10},
		{"### Six ###\n", "", "Six", 10},
		{"A title\nname: Shed\n", "", "Shed", 10},
		{"# A remark\n// and another\nS = start\n", "", "File", 10},
		{"", "\nApples: 4\nTitle: Shed\nAuthor: me", "Shed", 4},
		{"apples = 4\n", "", "File", 4},
		{"name: \xc5ngstr\xf6m \x96 \xe9t\xe9\n", "", "?ngstr?m ? ?t?", 10},
		{"\xd1\xe0\xf0\xe0\xe9\n", "\xe0\xe2\xf2\xee\xf0", "?????", 10},
		{"name: Pin\u0303ata\n", "", "Piñata", 10},
		{"name: 小さな森\n", "", "小さな森", 10},
		{"# Remark\n; Remark\nname = \"Shed\"\nspeed = 3\n\nstart\n", "end\n", "Shed", 10},
	} {
		file, rows, err := read(c.above + yard + c.below)
		isYard := slices.Equal(rows, strings.Fields(yard))
		if err != nil || file.Name != c.name || file.Apples != c.apples || !isYard {
			t.Errorf("%q and %q: got %+v, %v", c.above, c.below, file, err)
		}
	}
}

func TestWhatIsNotReadSaysWhy(t *testing.T) {
	for want, text := range map[string]string{
		"line 3, column 1: this empty line is ambiguous": swap(lane, "........", "", "...##...", "   ##", ".", " "),
		"line 3, column 2: a tab is ambiguous":           swap(yard, "#...#", "#\t#"),
		"line 2, column 2: '-' is ambiguous":             swap(yard, ".", "-"),
		"line 3, column 8: this row has 7 cells":         swap(lane, "........", "......."),
		"line 7, column 1: there is writing in the":      yard + "The next one\n" + yard,
		"line 7, column 1: apples is given twice":        "apples: 2\n" + yard[9:] + "apples: 3",
		"there is no drawing":                            "Dear diary,\n{ nothing }\n()\n",
		"line 2, column 2: '0' is ambiguous":             swap(yard, "#", "1", ".", "0"),
		"line 2, column 4: unknown character '$'":        swap(yard, "S.", "@$"),
		"line 10001, column 1: more than the limit":      strings.Repeat("1\n", 500_000),
		"too long":                        yard + strings.Repeat(" ", FileLimit),
		"line 8, column 1: a second maze": yard + "\n" + swap(yard, "S", "."),
		"line 9, column 1: a second maze": lane + "\n; Next\n" + swap(yard, "#\n", "##\n"),
	} {
		_, _, err := read(text)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestWallsThatLookLikeUnderlinesAreKept(t *testing.T) {
	const road = "########\n.S......\n........\n........\n........\n########\n"
	for _, mark := range []string{"=", "-", "~", "_", "`"} {
		for _, drawing := range []string{yard, road, "########\n" + yard + "########\n"} {
			walls := swap(drawing, "#", mark)
			for _, text := range []string{walls, "Shed\n====\n" + walls, swap(walls, "\n", "\n\n")} {
				_, rows, err := read(text)
				if err != nil || !slices.Equal(rows, strings.Fields(drawing)) {
					t.Errorf("%q: got %q, %v", text, rows, err)
				}
			}
		}
	}
}

func TestUnderlinesRoundOtherWallsAreNotWalls(t *testing.T) {
	_, rows, err := read("Shed\n========\n" + yard + "========\n")
	if err != nil || !slices.Equal(rows, strings.Fields(yard)) {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestTwoRoomsThatBelongTogetherAreOneMaze(t *testing.T) {
	lower := swap(yard, "S", ".")
	for kind, text := range map[string]string{
		"no gap":   yard + lower,
		"a size":   "size: 8x12\n" + yard + "\n" + lower,
		"a portal": swap(yard, "S.", "S1") + "\n" + swap(yard, "S", "1"),
	} {
		_, rows, err := read(text)
		if err != nil || len(rows) != 12 {
			t.Errorf("%s: got %q, %v", kind, rows, err)
		}
	}
}

func TestAnotherEncodingIsToldToUseUTF8(t *testing.T) {
	const road = "########\n.S......\n........\n........\n........\n........\n########\n"
	for kind, text := range map[string]string{
		"DOS blocks":            swap(yard, "#", "\xdb", ".", " "),
		"DOS blocks on a road":  swap(road, "#", "\xdb"),
		"DOS floor":             swap(yard, ".", "\xfa"),
		"one cell":              swap(yard, "S.", "S\xb7"),
		"a setting":             "apples:\xa05\n" + yard,
		"a puzzle":              "version: 2\ngame: puzzle\n" + swap(yard, "#", "\xdb"),
		"UTF-16 without a mark": strings.Join(strings.Split(yard, ""), "\x00") + "\x00",
	} {
		_, _, err := read(text)
		if err == nil || !strings.HasSuffix(err.Error(), "save the file as UTF-8") {
			t.Errorf("%s: got %v", kind, err)
		}
	}
}

func TestOtherTextsAreNoDrawing(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("~~~~~~~\n", 6) + "10 30\n",
		"2020 10\n",
		"1, 2, 3, 4, 5, 6\n",
		"12 3 14\n12 4 15\n12 5 16\n12 6 17\n",
		"size: 20x20\n3,4\n3,5\n13,6\n",
		swap(yard, "#", "#,", ".", ",", "S", "S,"),
		"<map>\n<data>1,1</data>\n</map>",
	} {
		_, _, err := read(text)
		if err == nil || !strings.HasSuffix(err.Error(), "there is no drawing of a maze") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
