package maze

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"snake/internal/world"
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

func mustRead(t *testing.T, text string) (Draft, []Fault) {
	t.Helper()
	draft, faults, err := ReadDraft([]byte(text), "File")
	if err != nil {
		t.Fatal(err)
	}
	return draft, faults
}

func TestAFileInTheStandardFormIsSavedAsItWas(t *testing.T) {
	text := "; On top\n" + swap(sample(t), "\n#.S", "\n; Between rows\n#.S") + "; Below\n"
	if draft, _ := mustRead(t, text); draft.Text() != text {
		t.Errorf("got\n%s", draft.Text())
	}
}

func TestAllWritingSurvivesAsComments(t *testing.T) {
	const header = "Shed\nMind the tail.\nauthor: me\npears: 3\n"
	draft, faults := mustRead(t, header+swap(yard, "#...#", "; Here\n#...#")+"The end")
	want := "; Mind the tail.\nversion: 1\nname: Shed\napples: 10\nsize: 8x5\n\n; author: me\n; pears: 3\n" +
		swap(yard[:45], "#...#", "; Here\n#...#") + "; The end\n"
	if got := draft.Resized(8, 5).Text(); got != want || len(faults) != 1 {
		t.Errorf("got %v and\n%s", faults, got)
	}
}

func TestAFaultyDrawingIsStillADraft(t *testing.T) {
	draft, faults := mustRead(t, swap(yard, "#.S....#", "#.?.1.#"))
	if len(faults) != 2 || faults[0].Cell != (world.Cell{X: 2, Y: 1}) || string(draft.row(1)) != "#...1.#." {
		t.Errorf("got %v and\n%s", faults, draft.Text())
	}
}

func TestCheckFindsEveryFaultOnItsCell(t *testing.T) {
	draft := NewDraft("Yard", 9, 9)
	if report := draft.Check(); report.Level == nil || len(report.Fruit) != 7*7 {
		t.Fatalf("a new draft gives %+v", report)
	}
	faulty := draft.Clone()
	cells := []world.Cell{{X: 3, Y: 3}, {X: 5, Y: 5}, {X: 8, Y: 4}}
	for i, tile := range []Tile{Start, PortalTile(3), Floor} {
		faulty.Set(cells[i], tile)
	}
	report := faulty.Check()
	isOn := func(f Fault, c world.Cell) bool { return f.OnCell && f.Cell == c }
	if report.Level != nil || !slices.EqualFunc(report.Faults, cells, isOn) || len(report.Fruit) != 7*7-1 {
		t.Errorf("got %+v", report)
	}
	if draft.Equal(faulty) {
		t.Error("the clone shares its tiles")
	}
	_, err := Parse([]byte(faulty.Text()), "")
	if fault, ok := errors.AsType[Fault](err); !ok || !isOn(fault, cells[0]) || fault.Line != 9 {
		t.Errorf("its file gives %v", err)
	}
}

func TestALevelComesBackFromItsDraft(t *testing.T) {
	for _, level := range Levels() {
		if again := mustParse(t, level.Draft().Text()); !isSame(again, level) {
			t.Errorf("%s came back as %q", level.Name, again.Lines())
		}
	}
}

func TestStretchingKeepsTheOuterWall(t *testing.T) {
	draft, _ := mustRead(t, lane)
	for _, c := range []struct {
		columns, rows int
		want          string
	}{
		{9, 7, "###..#### #.S.....# ......... ...##.... #.......# #.......# ###..####"},
		{6, 5, "###..# #.S..# ...... ...##. ###..#"},
	} {
		got := draft.Stretched(c.columns, c.rows).RowTexts()
		if !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("got %q", got)
		}
	}
}

func TestADraftOfAnySizeSurvivesEveryResize(t *testing.T) {
	sides := []int{-1, 0, 1, 2, 4, 5, 6, MaxSide + 1}
	for _, text := range []string{"#", "#######", "#\n#\n#\n#\n#\n#", "#S\n##", yard} {
		draft, _ := mustRead(t, text)
		for _, columns := range sides {
			for _, rows := range sides {
				got := draft.Stretched(columns, rows)
				got.Check()
				if min(got.Columns, got.Rows) < MinSide || got.Tiles[0] != Wall {
					t.Errorf("%q at %dx%d is %q", text, columns, rows, got.RowTexts())
				}
			}
		}
	}
}

func TestOnlyWhatIsPlainlyAMazeIsPasted(t *testing.T) {
	largest := swap(NewDraft("", MaxSide, MaxSide).Text(), "#", "█", ".", "⬜", "\n", "\r\n")
	for text, want := range map[string]bool{
		yard:                 true,
		swap(lane, "S", "."): true,
		largest:              true,
		"version: 2\ngame: puzzle\n#####\n#SaE#\n#####": true,

		"":                               false,
		"12345":                          false,
		"25.12.26":                       false,
		"See you at six.":                false,
		"##########":                     false,
		swap(yard, "S", "?"):             false,
		strings.Repeat("25.12.26\n", 6):  false,
		strings.Repeat("#1.2345\n", 6):   false,
		strings.Repeat("*******\n", 6):   false,
		strings.Repeat(".......\n", 6):   false,
		yard + strings.Repeat("\n", 1e7): false,
	} {
		_, err := ReadPasted(text, "")
		if (err == nil) != want {
			t.Errorf("%.40q: got %v", text, err)
		}
	}
}

func BenchmarkReadPasted(b *testing.B) {
	for name, text := range map[string]string{
		"10 MB":        strings.Repeat("#.#.#\n", 10<<20/6),
		"largest maze": NewDraft("", MaxSide, MaxSide).Text(),
		"worst":        strings.Repeat(strings.Repeat("#", pasteLimit/pasteLineLimit-1)+"\n", pasteLineLimit),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = ReadPasted(text, "")
			}
		})
	}
}

func FuzzReadDraft(f *testing.F) {
	f.Add(sample(f))
	f.Add("Shed\n====\n" + swap(lane, ".", " ", "#", "█") + "apples = 2")
	f.Add("# Remark\nname = Shed\nstart\n" + swap(yard, "S", "@") + "end")
	f.Fuzz(func(t *testing.T, text string) {
		draft, _, err := ReadDraft([]byte(text), text)
		if err != nil {
			return
		}
		draft.Check()
		again, faults := mustRead(t, draft.Text())
		draft.Stretched(draft.Columns+1, draft.Rows-1).Check()
		isSame := again.Name == draft.Name && slices.Equal(again.Tiles, draft.Tiles)
		if len(faults) > 0 || !isSame || len(again.comments) != len(draft.comments) {
			t.Fatalf("%q reads back as %q, %v", draft.Text(), again.Text(), faults)
		}
	})
}

func BenchmarkCheckLargest(b *testing.B) {
	draft := NewDraft("", MaxSide, MaxSide)
	for b.Loop() {
		draft.Check()
	}
}
