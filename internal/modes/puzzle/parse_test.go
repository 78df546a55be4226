package puzzle

import (
	"context"
	"os"
	"strings"
	"testing"

	"snake/internal/modes/maze"
)

const samplePath = "testdata/v2.txt"

func sample(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile(samplePath)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func mustParse(tb testing.TB, text string) *Puzzle {
	tb.Helper()
	p, err := Parse([]byte(text), "File")
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func TestVersion2(t *testing.T) {
	p, err := Load(samplePath)
	if err != nil {
		t.Fatal(err)
	}
	par := len(Solve(context.Background(), p.Start()).Moves)
	if p.Name != "Potting shed" || p.ID() != "ad2e2e59" || par != 19 {
		t.Errorf("got %q, ID %s, par %d", p.Name, p.ID(), par)
	}
	if got := p.Draft().Text(); got != sample(t) {
		t.Errorf("it is written as\n%s", got)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	text := sample(t)
	otherCase := strings.NewReplacer("version", "VERSION", "game: puzzle", "Game : PUZZLE", "length", "Length")
	for name, variant := range map[string]string{
		"BOM and CRLF":     "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"blanks all round": strings.ReplaceAll("\n"+text, "\n", " \t\n\n  "),
		"other case":       otherCase.Replace(text),
		"no last line end": strings.TrimSpace(text),
		"in a fence":       "```text\n" + text + "```\n",
		"default length":   strings.Replace(text, "length: 3\n", "", 1),
		"with its size":    text + "size: 9x7\n",
	} {
		if got := mustParse(t, variant).Draft().Text(); got != text {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestTheIDFollowsThePlayAndNotTheName(t *testing.T) {
	text := sample(t)
	id := mustParse(t, text).ID()
	for _, c := range []struct {
		old, changed string
		isSame       bool
	}{
		{"Potting", "Garden", true},
		{"; It", "; This", true},
		{"length: 3", "length: 4", false},
		{".a1", ".f1", false},
	} {
		got := mustParse(t, strings.Replace(text, c.old, c.changed, 1)).ID()
		if (got == id) != c.isSame {
			t.Errorf("with %q the ID is %s, and was %s", c.changed, got, id)
		}
	}
}

func TestFaults(t *testing.T) {
	text := sample(t)
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	const header = "version: 2\ngame: puzzle\n"
	for want, faulty := range map[string]string{
		`line 1, column 1: a puzzle needs the line "v`:  edit("version: 2", ""),
		`line 1, column 10: a puzzle needs the line "v`: edit("version: 2", "version: 1"),
		`line 1, column 1: a puzzle needs the line "g`:  edit("game: puzzle", ""),
		"line 1, column 10: made by a newer Snake":      edit("version: 2", "version: 3"),
		`line 2, column 7: unknown game "chess"`:        edit("puzzle", "chess"),
		`line 4, column 1: unknown setting "apples"`:    edit("length", "apples"),
		"line 4, column 1: name is given twice":         edit("length", "name"),
		"line 4, column 9: length must be":              edit("length: 3", "length: 21"),
		"line 4, column 8: length must be":              edit("length: 3", "length:1"),
		"line 8, column 2: unknown character 's'":       edit("#S", "#s"),
		"line 8, column 3: unknown character ' '":       edit("#S.", "#S "),
		"line 8, column 3: unknown character 'X'":       edit("#S", "  XS"),
		"line 8, column 9: this row has 8 cells":        edit("#S.", "#S"),
		"line 7, column 1: there is no start":           edit("#S", "#."),
		"line 8, column 3: a second start":              edit("#S.", "#SS"),
		"line 7, column 1: there is no burrow":          edit("#E", "#."),
		"line 12, column 5: a second burrow":            edit("#E.", "#EE"),
		"line 8, column 3: portal 2 has no other end":   edit("#S.", "#S2"),
		"line 8, column 1: this edge is open":           edit("#S", "aS"),
		"line 13, column 1: the drawing is 9x7, but":    text + "size: 9x8",
		"line 2, column 1: there is no drawing":         header,
		"line 3, column 1: the drawing is 2x1":          header + "SE",
		"line 3, column 257: more than the limit":       header + strings.Repeat(".", 257),
		"line 259, column 1: more than the limit":       header + strings.Repeat("...\n", 300),
		"line 1, column 1: this is a maze, not a":       strings.Repeat(".....\n", 5),
	} {
		_, err := Parse([]byte(faulty), "")
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestANewDraftCanBePlayedAndSaved(t *testing.T) {
	draft := NewDraft("Yard", 7, 6)
	p, faults := Check(draft)
	if p == nil {
		t.Fatal(faults)
	}
	id := p.ID()
	read, _, err := maze.ReadDraft([]byte(draft.Text()), "")
	if err != nil || !read.Equal(draft) {
		t.Errorf("got %v and\n%s", err, read.Text())
	}
	draft.Tiles[0] = Apple
	if p.ID() != id {
		t.Error("drawing on the draft changed the puzzle")
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f))
	f.Add("version: 2\ngame: puzzle\n1S1.\n.fo.\n2o2E")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Parse([]byte(text), text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") {
				t.Fatalf("no place is named in %q", err)
			}
			return
		}
		if again := mustParse(t, p.Draft().Text()); again.ID() != p.ID() || again.Name != p.Name {
			t.Fatalf("%q reads back as %q", p.Draft().Text(), again.Draft().Text())
		}
		solution := SolveWithin(context.Background(), p.Start(), 500)
		end, err := p.Start().Play(solution.Moves)
		if err != nil || end.Won() != (solution.Verdict == Solvable) {
			t.Fatalf("%+v does not win: %v", solution, err)
		}
	})
}
