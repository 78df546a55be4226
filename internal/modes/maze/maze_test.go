package maze

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snake/internal/modes/mazefile"
	"snake/internal/world"
)

func sample(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/v1.txt")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func mustParse(t *testing.T, text string) *Level {
	t.Helper()
	level, err := Parse([]byte(text), "Unnamed")
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// isSame takes no account of what their files were called.
func isSame(a, b *Level) bool {
	moved := *b
	moved.fileName = a.fileName
	return reflect.DeepEqual(a, &moved)
}

func TestVersion1(t *testing.T) {
	level := mustParse(t, sample(t))
	start := world.Cell{X: 2, Y: 2}
	if level.Name != "Back garden" || level.Apples != 8 || level.start != start || level.ID() != "7e2e457d" {
		t.Errorf("got %q, %d apples, start %v, ID %s", level.Name, level.Apples, level.start, level.ID())
	}
	if to, open := level.board.Ahead(world.Cell{X: 6, Y: 2}, world.East); !open || to != (world.Cell{X: 5, Y: 6}) {
		t.Errorf("the portal leads to %v", to)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	text := sample(t)
	for name, variant := range map[string]string{
		"BOM and CRLF":     "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"blanks all round": strings.ReplaceAll("\n"+text, "\n", " \t\n\n  "),
		"other case":       strings.NewReplacer("name:", "NAME :", "16x9", "16 X 9", "S", "s").Replace(text),
		"spaces as floor":  strings.ReplaceAll(text, "#..............#", "#              #"),
	} {
		if !reflect.DeepEqual(mustParse(t, variant), mustParse(t, text)) {
			t.Errorf("%s: a different level", name)
		}
	}
	_, drawing, _ := strings.Cut(text, "in it.")
	if bare := mustParse(t, drawing); bare.Name != "Unnamed" || bare.Apples != mazefile.DefaultApples {
		t.Errorf("a bare drawing is %q with %d apples", bare.Name, bare.Apples)
	}
}

func TestALevelWithNoNameIsCalledAfterItsFile(t *testing.T) {
	_, drawing, _ := strings.Cut(sample(t), "in it.")
	for file, want := range map[string]string{"My  garden.txt": "My garden", ".txt": "Maze"} {
		path := filepath.Join(t.TempDir(), file)
		if err := os.WriteFile(path, []byte(drawing), 0o644); err != nil {
			t.Fatal(err)
		}
		if level, err := Load(path); err != nil || level.Name != want {
			t.Errorf("%s: got %+v, %v", file, level, err)
		}
	}
}

func TestANameThatCannotBeShownGivesWayToTheFiles(t *testing.T) {
	isLatin := func(text string) bool { return !strings.Contains(text, "森") }
	for _, c := range []struct{ name, file, want string }{
		{"Wood", "copse", "Wood"},
		{"森", "copse", "copse"},
		{"森", "森", "Maze"},
	} {
		level, err := Parse([]byte("name: "+c.name+"\n"+yard), c.file)
		if err != nil {
			t.Fatal(err)
		}
		if got := level.Legible(isLatin); got.Name != c.want || got.ID() != level.ID() || level.Name != c.name {
			t.Errorf("%+v: got %q", c, got.Name)
		}
	}
}

func TestARoomMustBeLargerThanTheSnake(t *testing.T) {
	const room = "#####\n#S..#\n#...#\n#...#\n#####"
	for apples, fits := range map[string]bool{"3": true, "4": false} {
		if _, err := Parse([]byte("apples: "+apples+"\n"+room), ""); (err == nil) != fits {
			t.Errorf("with %s apples: %v", apples, err)
		}
	}
}

func TestFaults(t *testing.T) {
	text := sample(t)
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	for want, faulty := range map[string]string{
		"line 1, column 1: there is no drawing":          "",
		"line 1, column 10: made by a newer Snake":       edit("version: 1", "version: 3\nlava: yes"),
		"line 4, column 1: this is a puzzle, not a maze": "version: 2\ngame: puzzle\n\n#####\n#SaE#\n#####",
		"line 3, column 9: apples must be":               edit("apples: 8", "apples: 1000"),
		`line 3, column 1: unknown setting "pears"`:      edit("apples", "pears"),
		"line 3, column 1: name is given twice":          edit("apples: 8", "name: Other"),
		"line 2, column 7: a name is":                    edit("Back", "\x1b[2J"),
		"line 9, column 6: unknown character 'é'":        edit("#.S.", "  #.Sé"),
		"line 9, column 16: this row has 15 cells":       edit("S.", "S"),
		"line 7, column 1: there is no start":            edit("S", "."),
		"line 9, column 4: a second start":               edit("S.", "SS"),
		"line 9, column 4: portal 2 has no other end":    edit("S.", "S2"),
		"line 13, column 5: portal 1 has more than two":  edit("S.", "S1"),
		"line 9, column 4: this portal touches another":  edit("S..", "S22"),
		"line 9, column 1: this edge is open":            edit("#.S", "..S"),
		"line 9, column 3: no room from here":            edit("apples: 8", "apples: 200"),
		"line 15, column 1: the drawing is 16x9, but":    edit("16x9", "16x10"),
		"line 9, column 4: portal 9 has no other end":    edit("S.", "S9"),
		"line 1, column 1: the drawing is 3x1":           "#S#",
		"line 1, column 257: more than the limit":        strings.Repeat(".", 257),
		"line 257, column 1: more than the limit":        strings.Repeat(".....\n", 300),
	} {
		if _, err := Parse([]byte(faulty), ""); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	text := strings.TrimSpace(sample(t))
	for end := range len(text) {
		if _, err := Parse([]byte(text[:end]), ""); err == nil {
			t.Errorf("accepted the first %d bytes", end)
		}
	}
}

func TestLargestLevel(t *testing.T) {
	level := mustParse(t, "apples: 999\nS"+strings.Repeat(strings.Repeat(".", MaxSide)+"\n", MaxSide)[1:])
	if len(level.foodCells) != MaxSide*MaxSide {
		t.Errorf("food falls on %d cells", len(level.foodCells))
	}
}

func TestFoodFallsOnlyWhereItCanBeReachedAndLeft(t *testing.T) {
	// An o marks food. Without it are a closet too small to turn in, a sealed
	// room, a dead end, and the only way between two rooms.
	picture := []string{
		"################",
		"#oooo#..#.....##",
		"#oooo...#.....##",
		"#oooo###########",
		"#oooo...ooo#ooo#",
		"#oooo###o1o#o1o#",
		"#oooo.S#ooo#ooo#",
		"################",
	}
	level := mustParse(t, "apples: 2\n"+strings.ReplaceAll(strings.Join(picture, "\n"), "o", "."))
	for y, row := range picture {
		for x, char := range row {
			if slices.Contains(level.foodCells, world.Cell{X: x, Y: y}) != (char == 'o') {
				t.Errorf("(%d,%d) is wrong", x, y)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f))
	f.Add("apples: 1\n.1.1.\n.....\n2.S.#\n.....\n..2..")
	f.Fuzz(func(t *testing.T, text string) {
		level, err := Parse([]byte(text), text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") {
				t.Fatalf("no place is named in %q", err)
			}
			return
		}
		if again := mustParse(t, strings.Join(level.Lines(), "\n")); !isSame(level, again) {
			t.Fatalf("%q reads back as %q", level.Lines(), again.Lines())
		}
		w := world.New(level.Rules(), 1)
		for i := range len(text) {
			w.Step(world.Turns{world.Dirs()[text[i]%4]})
		}
	})
}
