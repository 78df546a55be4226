package editor

import (
	"math/rand/v2"
	"strings"
	"testing"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

func blank() *Editor { return New(maze.NewDraft("Test", 7, 6)) }

func cell(x, y int) world.Cell { return world.Cell{X: x, Y: y} }

func (e *Editor) stroke(tool Tool, cells ...world.Cell) {
	e.MoveTo(cells[0])
	e.Press(tool)
	for _, c := range cells[1:] {
		e.MoveTo(c)
	}
	e.Lift()
}

func wantDrawing(t *testing.T, e *Editor, rows string) {
	t.Helper()
	if got := string(e.Draft().Tiles); got != strings.ReplaceAll(rows, " ", "") {
		t.Fatalf("got\n%s", e.Draft().Text())
	}
}

func TestAStrokeHasNoGapsSparesTheStartAndIsOneUndo(t *testing.T) {
	e := blank()
	e.stroke(Walls, cell(1, 2), cell(5, 2), cell(5, 99))
	wantDrawing(t, e, "####### #.....# ##S#### #....## #....## #######")
	e.stroke(Walls, cell(3, 2), cell(4, 2)) // from a wall, so it erases
	wantDrawing(t, e, "####### #.....# ##S..## #....## #....## #######")
	e.Undo()
	e.Undo()
	wantDrawing(t, e, "####### #.....# #.S...# #.....# #.....# #######")
	e.Redo()
	wantDrawing(t, e, "####### #.....# ##S#### #....## #....## #######")
	e.stroke(Eraser, cell(0, 0))
	if e.CanRedo() {
		t.Error("a redo outlived a new change")
	}
}

func TestResizingKeepsTheWallRoundTheMaze(t *testing.T) {
	e := blank()
	e.stroke(Walls, cell(5, 4))
	e.Resize(8, 7)
	wantDrawing(t, e, "######## #......# #.S....# #......# #....#.# #......# ########")
	e.Resize(5, 1)
	wantDrawing(t, e, "##### #...# #.S.# #...# #####")
}

func TestMirrors(t *testing.T) {
	for mirror, want := range map[Mirror]string{
		LeftRight: "####### ##...## #.S...# #.....# #.....# #######",
		TopBottom: "####### ##....# #.S...# #.....# ##....# #######",
		FourWays:  "####### ##...## #.S...# #.....# ##...## #######",
	} {
		e := blank()
		e.Mirror = mirror
		e.stroke(Walls, cell(1, 1))
		wantDrawing(t, e, want)
	}
}

func TestPortalsPairUpAndAHalfOneIsAFaultOnItsCell(t *testing.T) {
	e := blank()
	for _, c := range []world.Cell{cell(1, 1), cell(5, 4), cell(5, 1), cell(2, 2), cell(1, 1)} {
		e.stroke(Portals, c)
	}
	e.stroke(Portals, cell(1, 4))
	e.stroke(Start, cell(3, 3))
	wantDrawing(t, e, "####### #....2# #.....# #..S..# #1...1# #######")
	if faults := e.Report().Faults; len(faults) == 0 || faults[0].Cell != cell(5, 1) || e.Report().Level != nil {
		t.Errorf("got %+v", faults)
	}
}

func TestAnyDrawingSurvivesItsFileAndCanBeUndone(t *testing.T) {
	e, random := blank(), rand.New(rand.NewPCG(1, 1))
	first := *e.Draft()
	anywhere := func() world.Cell { return cell(random.IntN(12)-1, random.IntN(12)-1) }
	for range mostUndos {
		e.Mirror = Mirrors()[random.IntN(4)]
		if random.IntN(10) == 0 {
			e.Resize(random.IntN(12), random.IntN(12))
		} else {
			e.stroke(Tools()[random.IntN(4)], anywhere(), anywhere())
		}
		if read, slips, err := maze.ReadDraft([]byte(e.Draft().Text()), ""); err != nil || slips != nil || !read.Equal(*e.Draft()) {
			t.Fatalf("%v, %v, for\n%s", err, slips, e.Draft().Text())
		}
	}
	for e.CanUndo() {
		e.Undo()
	}
	if !e.Draft().Equal(first) {
		t.Errorf("undone to\n%s", e.Draft().Text())
	}
}
