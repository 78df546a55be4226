package scene

import (
	"image"
	"image/color"
	"strconv"
	"testing"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

// drawnBoard is a world as it appears in the usual window.
type drawnBoard struct {
	*Canvas
	grid grid
}

func drawBoard(w *world.World, fit Fit, skins ...Skin) drawnBoard {
	c := begin(usualView())
	c.Board(w, fit, skins...)
	return drawnBoard{c, c.place(w.Board(), fit)}
}

func (d drawnBoard) at(c world.Cell) Look { return lookAt(d.Scene().Shapes, centre(d.grid.cell(c))) }

// play holds the same turns for so many steps.
func play(rules world.Rules, steps int, turns world.Turns) *world.World {
	w := world.New(rules, 1)
	for range steps {
		w.Step(turns)
	}
	return w
}

func TestEveryMazeShowsItsWallsAndPortals(t *testing.T) {
	theme := DefaultTheme()
	for _, level := range maze.Levels() {
		w := world.New(level.Rules(), 1)
		d, board := drawBoard(w, Framed, theme.Arcade), w.Board()
		for i, ground := range board.Ground {
			if c := board.CellAt(i); (d.at(c).Fill == theme.Wall) != (ground == world.Solid) {
				t.Fatalf("%s: %v has ground %d, and looks like %+v", level.Name, c, ground, d.at(c))
			}
		}
		for i, pair := range board.Portals {
			if look := d.at(pair[0]); look.Text != "ABCDEFGHI"[i:i+1] || look.Edge != theme.Portal || look != d.at(pair[1]) {
				t.Errorf("%s: portal %d looks like %+v and %+v", level.Name, i, look, d.at(pair[1]))
			}
		}
	}
}

func TestTheSnakeAndItsAppleAreWhereTheyAre(t *testing.T) {
	theme := DefaultTheme()
	w := play(world.Classic(16, 16), 2, world.Turns{world.East})
	apple, _ := w.Apple()
	d, skin := drawBoard(w, Stretched, theme.Classic), theme.Classic
	want := map[world.Cell]color.RGBA{{X: 6, Y: 4}: skin.Head, {X: 5, Y: 4}: skin.Body[1], {X: 4, Y: 4}: skin.Body[0], apple: theme.Apple.Fill}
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
	d := drawBoard(w, Framed, DefaultTheme().Arcade)
	if look := d.at(at); look.Text != strconv.Itoa(worth) || look.Fill != d.theme.Bonus.Fill {
		t.Errorf("a bonus of %d looks like %+v", worth, look)
	}
	wantLegible(t, d.Canvas, d.grid.area)
}

func TestOnlyAnEdgeThatKillsLooksLikeAWall(t *testing.T) {
	for fit, inset := range map[Fit]int{Stretched: 0, Framed: -1} {
		for _, rules := range []world.Rules{world.Classic(16, 16), world.Walls(16, 16)} {
			d := drawBoard(world.New(rules, 1), fit)
			rim := d.grid.area.Inset(inset)
			mid := centre(rim)
			for _, at := range []image.Point{{mid.X, rim.Min.Y}, {mid.X, rim.Max.Y - 1}, {rim.Min.X, mid.Y}, {rim.Max.X - 1, mid.Y}} {
				if look := lookAt(d.Scene().Shapes, at); (look.Fill == d.theme.Wall) == rules.Board.Wraps {
					t.Errorf("fit %d, wraps: %v: %v looks like %+v", fit, rules.Board.Wraps, at, look)
				}
			}
		}
	}
}

func TestAFramedBoardHasSquareCellsAndFillsItsRoom(t *testing.T) {
	for _, view := range views() {
		c := begin(view)
		area := c.place(&world.Board{Columns: 24, Rows: 20}, Framed).area
		room := image.Rect(0, c.strip, view.Pixels.X, view.Pixels.Y-c.strip)
		side := area.Dx() / 24
		if area.Size() != image.Pt(24*side, 20*side) || !area.Inset(-c.rimWidth()).In(room) || area.Inset(-24).In(room) {
			t.Errorf("%v: the board is at %v in %v", view, area, room)
		}
	}
}

func TestTheAppleCanBeFoundOnAHugeBoard(t *testing.T) {
	d := drawBoard(world.New(world.Walls(256, 256), 1), Framed)
	if apples := filled(d.Canvas, d.theme.Apple.Fill); len(apples) != 1 || apples[0].Rect.Dx() < 8 {
		t.Errorf("got %+v", apples)
	}
}

func TestACrashIsMarked(t *testing.T) {
	bitten := play(world.Walls(16, 16), 2, world.Turns{world.East})
	for _, turn := range []world.Dir{world.South, world.West, world.North} {
		bitten.Step(world.Turns{turn})
	}
	for name, w := range map[string]*world.World{"bite": bitten, "edge": play(world.Walls(16, 16), 5, world.Turns{world.North})} {
		d := drawBoard(w, Stretched, DefaultTheme().Arcade)
		area := CrashArea(w, Stretched, d.view, d.theme)
		marks := filled(d.Canvas, d.theme.Alert)
		if len(marks) != 1 || !marks[0].Rect.In(area) || !d.grid.cell(w.Snake(0).Head()).Overlaps(area) {
			t.Errorf("%s: marked by %+v, in %v", name, marks, area)
		}
		if head := d.at(w.Snake(0).Head()); head.Fill != d.theme.Arcade.Head {
			t.Errorf("%s: a lone snake lost its colour: %+v", name, head)
		}
	}
	if d := drawBoard(bitten, Stretched, DefaultTheme().Arcade); d.at(bitten.Snake(0).Crash().At).Text != "×" {
		t.Error("the bitten cell has no cross")
	}
}

func TestRivalsShowTheirNumbersAndWaysAtTheStart(t *testing.T) {
	w, skins := world.New(world.Versus(4, 0), 1), rivalSkins()
	d := drawBoard(w, Framed, skins[:]...)
	for i, arrow := range []string{"►", "◄", "▼", "▲"} {
		s := w.Snake(i)
		if number, way := d.at(s.Head()).Text, d.at(s.Head().Toward(s.Heading())).Text; number != strconv.Itoa(i+1) || way != arrow {
			t.Errorf("snake %d shows %q and %q", i, number, way)
		}
	}
}

func TestRivalsBodiesDifferWithoutColour(t *testing.T) {
	w, skins := play(world.Versus(4, 0), 2, world.Turns{}), rivalSkins()
	d, seen := drawBoard(w, Framed, skins[:]...), map[Look]bool{}
	for i := range skins {
		look := d.at(w.Snake(i).At(1))
		seen[Look{Form: look.Form, Border: look.Border}] = true
	}
	if len(seen) != len(skins) {
		t.Errorf("only %+v", seen)
	}
}

func TestAFallenRivalTurnsGreyAndThenGoes(t *testing.T) {
	w, skins := play(world.Versus(3, 0), 5, world.Turns{world.North}), rivalSkins()
	head := w.Snake(0).Head()
	d := drawBoard(w, Framed, skins[:3]...)
	if grey := d.at(head).Fill; grey.A == 0 || grey.R != grey.G || d.at(w.Snake(1).Head()).Fill != skins[1].Head {
		t.Errorf("the fallen head is %v, and a living one %v", grey, d.at(w.Snake(1).Head()).Fill)
	}
	w.Step(world.Turns{})
	if look := drawBoard(w, Framed, skins[:3]...).at(head); look != (Look{}) {
		t.Errorf("it leaves %+v", look)
	}
}

func TestALivingSnakeHasNoCrashArea(t *testing.T) {
	if area := CrashArea(world.New(world.Walls(16, 16), 1), Stretched, usualView(), DefaultTheme()); !area.Empty() {
		t.Errorf("got %v", area)
	}
}

func TestDetailsGrowWithTheCells(t *testing.T) {
	g := grid{unit: 2}
	if got := g.sized(Look{Radius: 8, Border: 2}); got != (Look{Radius: 16, Border: 4}) || g.sized(Look{}) != (Look{}) {
		t.Errorf("got %+v, and %+v from nothing", got, g.sized(Look{}))
	}
}
