package blocks

import (
	"image"
	"image/color"
	"strconv"
	"testing"

	"snake/internal/modes/maze"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/view/theme"
	"snake/internal/world"
)

// drawnBoard is a world as it appears in the usual window.
type drawnBoard struct {
	*scene.Canvas
	grid grid
}

// These are the values of look.Game's Stretched.
const (
	stretched = true
	framed    = false
)

func rivalSkins() []Skin {
	colours := theme.Default()
	return RivalSkins(&colours)
}

func drawBoard(w *world.World, fit bool, skins look.Skins) drawnBoard {
	c := scenetest.Begin(scenetest.UsualView())
	new(Look).drawWorld(c, look.Game{World: w, Skins: skins, Stretched: fit})
	return drawnBoard{c, placeBoard(c, w.Board(), fit)}
}

func (d drawnBoard) at(c world.Cell) scene.Style {
	return scenetest.StyleAt(d.Scene().Shapes, scenetest.Centre(d.grid.cell(c)))
}

// play holds the same turns for so many steps.
func play(rules world.Rules, steps int, turns world.Turns) *world.World {
	w := world.New(rules, 1)
	for range steps {
		w.Step(turns)
	}
	return w
}

func TestEveryMazeShowsItsWallsAndPortals(t *testing.T) {
	colours := theme.Default()
	for _, level := range maze.Levels() {
		w := world.New(level.Rules(), 1)
		d, board := drawBoard(w, framed, look.SoloSkin), w.Board()
		for i, ground := range board.Ground {
			if c := board.CellAt(i); (d.at(c).Fill == colours.Wall) != (ground == world.Solid) {
				t.Fatalf("%s: %v has ground %d, and looks like %+v", level.Name, c, ground, d.at(c))
			}
		}
		for i, pair := range board.Portals {
			style := d.at(pair[0])
			if style.Text != strconv.Itoa(i+1) || style.Edge != colours.Portal || style != d.at(pair[1]) {
				t.Errorf("%s: portal %d looks like %+v and %+v", level.Name, i, style, d.at(pair[1]))
			}
		}
	}
}

func TestTheSnakeAndItsAppleAreWhereTheyAre(t *testing.T) {
	w := play(world.Classic(16, 16), 2, world.Turns{world.East})
	apple, _ := w.Apple()
	d, skin := drawBoard(w, stretched, look.ClassicSkin), defaultPalette().classic
	want := map[world.Cell]color.RGBA{
		{X: 6, Y: 4}: skin.Head,
		{X: 5, Y: 4}: skin.Body[1],
		{X: 4, Y: 4}: skin.Body[0],
		apple:        defaultPalette().apple.Fill,
	}
	for c, fill := range want {
		if d.at(c).Fill != fill {
			t.Errorf("%v looks like %+v", c, d.at(c))
		}
	}
	if len(d.Scene().Shapes) != len(want) {
		t.Errorf("there is more than that in %+v", d.Scene().Shapes)
	}
}

func TestABonusShowsItsWorth(t *testing.T) {
	column := make([]world.Cell, 20)
	for y := range column {
		column[y].Y = y
	}
	w := world.New(world.Maze(world.Board{Columns: 20, Rows: 20, Wraps: true}, world.Cell{}, column, 9), 1)
	for w.Snake(0).Apples() < 3 {
		w.Step(world.Turns{world.South})
	}
	at, worth := w.Bonus()
	d := drawBoard(w, framed, look.SoloSkin)
	if style := d.at(at); style.Text != strconv.Itoa(worth) || style.Fill != defaultPalette().bonus.Fill {
		t.Errorf("a bonus of %d looks like %+v", worth, style)
	}
	scenetest.WantLegible(t, d.Canvas, d.grid.area)
}

func TestOnlyAnEdgeThatKillsLooksLikeAWall(t *testing.T) {
	for fit, inset := range map[bool]int{stretched: 0, framed: -1} {
		for _, rules := range []world.Rules{world.Classic(16, 16), world.Walls(16, 16)} {
			d := drawBoard(world.New(rules, 1), fit, look.SoloSkin)
			rim := d.grid.area.Inset(inset)
			mid := scenetest.Centre(rim)
			for _, at := range []image.Point{
				{mid.X, rim.Min.Y}, {mid.X, rim.Max.Y - 1}, {rim.Min.X, mid.Y}, {rim.Max.X - 1, mid.Y},
			} {
				style := scenetest.StyleAt(d.Scene().Shapes, at)
				if (style.Fill == d.Theme().Wall) == rules.Board.Wraps {
					t.Errorf("stretched: %v, wraps: %v: %v looks like %+v", fit, rules.Board.Wraps, at, style)
				}
			}
		}
	}
}

func TestAFramedBoardHasSquareCellsAndFillsItsRoom(t *testing.T) {
	for _, view := range scenetest.Views() {
		c := scenetest.Begin(view)
		area := placeBoard(c, &world.Board{Columns: 24, Rows: 20}, false).area
		room := view.BetweenStrips()
		side := area.Dx() / 24
		fillsRoom := area.Inset(-rimWidth(view)).In(room) && !area.Inset(-24).In(room)
		if area.Size() != image.Pt(24*side, 20*side) || !fillsRoom {
			t.Errorf("%v: the board is at %v in %v", view, area, room)
		}
	}
}

func TestTheAppleCanBeFoundOnAHugeBoard(t *testing.T) {
	d := drawBoard(world.New(world.Walls(256, 256), 1), framed, look.SoloSkin)
	if apples := scenetest.Filled(d.Canvas, defaultPalette().apple.Fill); len(apples) != 1 || apples[0].Rect.Dx() < 8 {
		t.Errorf("got %+v", apples)
	}
}

func TestACrashIsMarked(t *testing.T) {
	bitten := play(world.Walls(16, 16), 2, world.Turns{world.East})
	for _, turn := range []world.Dir{world.South, world.West, world.North} {
		bitten.Step(world.Turns{turn})
	}
	atEdge := play(world.Walls(16, 16), 5, world.Turns{world.North})
	for name, w := range map[string]*world.World{"bite": bitten, "edge": atEdge} {
		d := drawBoard(w, stretched, look.SoloSkin)
		area := new(Look).CrashArea(look.Game{World: w, Stretched: true}, d.View(), *d.Theme())
		marks := scenetest.Filled(d.Canvas, d.Theme().Alert)
		if len(marks) != 1 || !marks[0].Rect.In(area) || !d.grid.cell(w.Snake(0).Head()).Overlaps(area) {
			t.Errorf("%s: marked by %+v, in %v", name, marks, area)
		}
		if head := d.at(w.Snake(0).Head()); head.Fill != defaultPalette().solo.Head {
			t.Errorf("%s: a lone snake lost its colour: %+v", name, head)
		}
	}
	if d := drawBoard(bitten, stretched, look.SoloSkin); d.at(bitten.Snake(0).Crash().At).Text != "×" {
		t.Error("the bitten cell has no cross")
	}
}

func TestRivalsShowTheirNumbersAndWaysAtTheStart(t *testing.T) {
	w := world.New(world.Versus(4, 0), 1)
	d := drawBoard(w, framed, look.RivalSkins)
	for i, arrow := range []string{"►", "◄", "▼", "▲"} {
		s := w.Snake(i)
		number := d.at(s.Head()).Text
		way := d.at(s.Head().Toward(s.Heading())).Text
		if number != strconv.Itoa(i+1) || way != arrow {
			t.Errorf("snake %d shows %q and %q", i, number, way)
		}
	}
}

func TestRivalsBodiesDifferWithoutColour(t *testing.T) {
	w, skins := play(world.Versus(4, 0), 2, world.Turns{}), rivalSkins()
	d, seen := drawBoard(w, framed, look.RivalSkins), map[scene.Style]bool{}
	for i := range skins {
		style := d.at(w.Snake(i).At(1))
		seen[scene.Style{Form: style.Form, Border: style.Border}] = true
	}
	if len(seen) != len(skins) {
		t.Errorf("only %+v", seen)
	}
}

func TestAFallenRivalTurnsGreyAndThenGoes(t *testing.T) {
	w, skins := play(world.Versus(3, 0), 5, world.Turns{world.North}), rivalSkins()
	head := w.Snake(0).Head()
	d := drawBoard(w, framed, look.RivalSkins)
	if grey := d.at(head).Fill; grey.A == 0 || grey.R != grey.G || d.at(w.Snake(1).Head()).Fill != skins[1].Head {
		t.Errorf("the fallen head is %v, and a living one %v", grey, d.at(w.Snake(1).Head()).Fill)
	}
	w.Step(world.Turns{})
	if style := drawBoard(w, framed, look.RivalSkins).at(head); style != (scene.Style{}) {
		t.Errorf("it leaves %+v", style)
	}
}

func TestALivingSnakeHasNoCrashArea(t *testing.T) {
	game := look.Game{World: world.New(world.Walls(16, 16), 1), Stretched: true}
	if area := new(Look).CrashArea(game, scenetest.UsualView(), theme.Default()); !area.Empty() {
		t.Errorf("got %v", area)
	}
}

func TestDetailsGrowWithTheCells(t *testing.T) {
	g := grid{unit: 2}
	got := g.sized(scene.Style{Radius: 8, Border: 2})
	if got != (scene.Style{Radius: 16, Border: 4}) || g.sized(scene.Style{}) != (scene.Style{}) {
		t.Errorf("got %+v, and %+v from nothing", got, g.sized(scene.Style{}))
	}
}

func TestCellsStretchToFillTheWindow(t *testing.T) {
	g := grid{image.Rect(0, 0, 700, 700), 16, 16, 1, false}
	for c, want := range map[world.Cell]image.Rectangle{
		{X: 0, Y: 0}:   image.Rect(0, 0, 41, 41),
		{X: 4, Y: 5}:   image.Rect(175, 218, 216, 260),
		{X: 15, Y: 15}: image.Rect(656, 656, 698, 698),
	} {
		if got := g.cell(c); got != want {
			t.Errorf("cell %v is %v, want %v", c, got, want)
		}
	}
}
