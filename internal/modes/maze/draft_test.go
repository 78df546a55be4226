package maze

import (
	"errors"
	"slices"
	"testing"

	"snake/internal/world"
)

func mustRead(t *testing.T, text string) (Draft, []Fault) {
	t.Helper()
	draft, slips, err := ReadDraft([]byte(text), "File")
	if err != nil {
		t.Fatal(err)
	}
	return draft, slips
}

func TestAFileInTheStandardFormIsSavedAsItWas(t *testing.T) {
	text := "; On top\n" + swap(sample(t), "\n#.S", "\n; Between rows\n#.S") + "; Below\n"
	if draft, _ := mustRead(t, text); draft.Text() != text {
		t.Errorf("got\n%s", draft.Text())
	}
}

func TestAllWritingSurvivesAsComments(t *testing.T) {
	draft, slips := mustRead(t, "Shed\nMind the tail.\nauthor: me\npears: 3\n"+swap(yard, "#...#", "; Here\n#...#")+"The end")
	want := "; Mind the tail.\nversion: 1\nname: Shed\napples: 10\nsize: 8x5\n\n; author: me\n; pears: 3\n" +
		swap(yard[:45], "#...#", "; Here\n#...#") + "; The end\n"
	if got := draft.Resized(8, 5).Text(); got != want || len(slips) != 1 {
		t.Errorf("got %v and\n%s", slips, got)
	}
}

func TestAFaultyDrawingIsStillADraft(t *testing.T) {
	draft, slips := mustRead(t, swap(yard, "#.S....#", "#.?.1.#"))
	if len(slips) != 2 || slips[0].Cell != (world.Cell{X: 2, Y: 1}) || string(draft.row(1)) != "#...1.#." {
		t.Errorf("got %v and\n%s", slips, draft.Text())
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
		again, slips := mustRead(t, draft.Text())
		if len(slips) > 0 || again.Name != draft.Name || !slices.Equal(again.Tiles, draft.Tiles) || len(again.comments) != len(draft.comments) {
			t.Fatalf("%q reads back as %q, %v", draft.Text(), again.Text(), slips)
		}
	})
}

func BenchmarkCheckLargest(b *testing.B) {
	draft := NewDraft("", MaxSide, MaxSide)
	for b.Loop() {
		draft.Check()
	}
}
