package editor

import (
	"math/rand/v2"
	"strings"
	"testing"

	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

func blank() *Editor { return New(maze.NewDraft("Test", 7, 6)) }

func cell(x, y int) world.Cell { return world.Cell{X: x, Y: y} }

func (e *Editor) stroke(tool Tool, cells ...world.Cell) {
	e.MoveTo(cells[0])
	e.UseTool(tool)
	for _, c := range cells[1:] {
		e.MoveTo(c)
	}
	e.LiftPen()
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
	e.SetWidth(8)
	e.SetHeight(7)
	wantDrawing(t, e, "######## #......# #.S....# #......# #....#.# #......# ########")
	e.SetWidth(5)
	e.SetHeight(1)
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

func TestADraftOfOneRowCanBeResized(t *testing.T) {
	file, err := ReadFile("row.txt", []byte("#.S..#\n"))
	if err != nil {
		t.Fatal(err)
	}
	e := New(file.Draft)
	e.SetHeight(2)
	wantDrawing(t, e, "#.S..# #....# #....# #....# #....#")
}

func TestARunOfChangesToOneNumberIsOneUndo(t *testing.T) {
	e := blank()
	e.stroke(Walls, cell(1, 1))
	for range 2 * mostUndos {
		e.SetApples(e.Draft().Apples + 1)
	}
	e.SetWidth(8)
	e.SetWidth(9)
	e.Undo()
	if d := e.Draft(); d.Columns != 7 || d.Apples != 10+2*mostUndos {
		t.Fatalf("one undo gave\n%s", d.Text())
	}
	e.Undo()
	e.Undo()
	if !e.Draft().Equal(*blank().Draft()) || e.CanUndo() {
		t.Errorf("three undos gave\n%s", e.Draft().Text())
	}
}

func TestShrinkingTooFarAndGrowingBackLosesNothing(t *testing.T) {
	e := blank()
	e.stroke(Walls, cell(5, 1))
	e.SetWidth(5)
	e.SetWidth(7)
	wantDrawing(t, e, "####### #....## #.S...# #.....# #.....# #######")
	e.Undo()
	if e.CanUndo() {
		t.Error("a run that changed nothing left a step to undo")
	}
}

func TestAnEdgeOpensAndClosesWithTheOppositeOne(t *testing.T) {
	e := blank()
	e.stroke(Eraser, cell(0, 3))
	e.stroke(Start, cell(3, 0))
	e.stroke(Eraser, cell(6, 5))
	wantDrawing(t, e, ".##S##. #.....# #.....# ....... #.....# .##.##.")
	e.stroke(Walls, cell(6, 3))
	e.stroke(Walls, cell(0, 0))
	wantDrawing(t, e, "###S### #.....# #.....# #.....# #.....# ###.###")
	if faults := e.Report().Faults; len(faults) > 0 {
		t.Errorf("got %v", faults)
	}
}

func TestThePiecesOfAPuzzle(t *testing.T) {
	e := New(puzzle.NewDraft("Test", 7, 5))
	for x, tool := range []Tool{Apples, FlipFruit, Keys, Locks, Boulders} {
		e.stroke(tool, cell(x+1, 1))
	}
	e.stroke(Burrow, cell(1, 3))
	e.stroke(Burrow, cell(2, 2)) // the start is there
	wantDrawing(t, e, "####### #afkLo# #.S...# #E....# #######")
	e.stroke(Apples, cell(1, 1)) // a second time takes it away
	e.stroke(Eraser, cell(2, 1), cell(1, 3))
	e.stroke(Walls, cell(4, 2), cell(4, 1))
	wantDrawing(t, e, "####### #..kLo# #.S.#.# #E....# #######")
	if e.Puzzle() == nil {
		t.Errorf("got %v", e.Report().Faults)
	}
	e.Replace(*blank().Draft())
	if e.Puzzle() != nil || e.Report().Level == nil {
		t.Error("a maze in place of the puzzle is not a maze")
	}
}

func TestAnyDraftSurvivesItsFileAndCanBeUndone(t *testing.T) {
	for _, first := range []maze.Draft{NewMaze("Test").Stretched(7, 6), NewPuzzle("Test")} {
		e := New(first)
		random := rand.New(rand.NewPCG(1, 1))
		for range mostUndos {
			changeAtRandom(e, random)
			read, losses, err := maze.ReadDraft([]byte(e.Draft().Text()), "")
			if err != nil || losses != nil || !read.Equal(*e.Draft()) {
				t.Fatalf("%v, %v, for\n%s", err, losses, e.Draft().Text())
			}
		}
		for e.CanUndo() {
			e.Undo()
		}
		if !e.Draft().Equal(first) {
			t.Errorf("undone to\n%s", e.Draft().Text())
		}
	}
}

func changeAtRandom(e *Editor, random *rand.Rand) {
	anywhere := func() world.Cell { return cell(random.IntN(12)-1, random.IntN(12)-1) }
	e.Mirror = Mirrors()[random.IntN(len(Mirrors()))]
	switch random.IntN(16) {
	case 0:
		e.SetWidth(random.IntN(12))
	case 1:
		e.SetHeight(random.IntN(12))
	case 2:
		e.SetLength(random.IntN(30))
	case 3:
		e.SwitchKind()
	default:
		e.stroke(e.Tools()[random.IntN(len(e.Tools()))], anywhere(), anywhere())
	}
}

func TestSwitchingTheKindAndBackLosesNothing(t *testing.T) {
	e := blank()
	e.Mirror = FourWays
	e.SwitchKind()
	e.stroke(Apples, cell(1, 1))
	wantDrawing(t, e, "####### #a....# #.S...# #.....# #....E# #######")
	e.SwitchKind()
	wantDrawing(t, e, "####### #.....# #.S...# #.....# #.....# #######")
	e.SwitchKind()
	wantDrawing(t, e, "####### #a....# #.S...# #.....# #....E# #######")
	if e.Puzzle() == nil || e.Mirror != NoMirror {
		t.Errorf("got %v, with mirror %d", e.Report().Faults, e.Mirror)
	}
}
