package gfx

import (
	"image"
	"image/color"
	"strconv"
	"strings"
	"testing"
	"time"

	"snake/internal/modes/maze"
	"snake/internal/text/typeface"
	"snake/internal/view/garden"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/world"
	"snake/tools/rig"
)

const stepTime = time.Second / 6

// gardenGame is a game in the garden.
type gardenGame struct {
	world  *world.World
	look   *garden.Look
	skins  look.Skins
	ground look.Ground
	clock  string
	canvas *scene.Canvas
	now    time.Duration
}

func newGardenGame(rules world.Rules) *gardenGame {
	g := &gardenGame{world: world.New(rules, 3), canvas: scene.NewCanvas(typeface.New())}
	g.look = garden.NewLook(&garden.Art{}, true)
	g.look.Update(look.Update{World: g.world})
	return g
}

// move steers by the letters of the compass, one for each step.
func (g *gardenGame) move(moves string) {
	for _, move := range moves {
		g.stepped(g.world.Step(world.Turns{world.Dirs()[strings.IndexRune("NESW", move)]}), world.Turns{})
	}
}

// stepped tells the look about a step, and about the turns that come next.
func (g *gardenGame) stepped(events world.Events, next world.Turns) {
	g.now += stepTime
	g.look.Update(look.Update{World: g.world, Now: g.now, Turns: next, Pace: 6, Stepped: true, Events: events})
}

// draw returns where the board lies.
func (g *gardenGame) draw(size image.Point) image.Rectangle {
	g.canvas.Begin(scene.View{Pixels: size, Scale: 1}, theme.Default())
	score := look.Score{Count: strconv.Itoa(g.world.Snake(0).Apples()), Clock: g.clock}
	g.look.Draw(g.canvas, look.Game{World: g.world, Skins: g.skins, Ground: g.ground, Score: score})
	return g.frame(0).Shapes[0].Rect
}

func (g *gardenGame) frame(after time.Duration) *scene.Scene {
	picture, _ := g.canvas.Frame(g.now + after)
	return picture
}

// Where two cells of a body meet, the pixels on either side must be alike.
func TestBodyHasNoSeamAtAnyCellSize(t *testing.T) {
	rules := world.Walls(10, 10)
	rules.Limit, rules.FoodCells = 16, []world.Cell{{X: 0, Y: 9}}
	screen := openScreen(t, image.Pt(1450, 1450), false)
	g := newGardenGame(rules)
	g.move("EEESSWWSWWNNNNEEE")
	snake, sides := g.world.Snake(0), map[int]bool{}
	for window := 72; window <= 1450; window += 9 {
		area := g.draw(image.Pt(window, window))
		side := area.Dx() / 10
		if sides[side] {
			continue
		}
		sides[side] = true
		screen.Reset()
		picture := paintWhole(t, screen, g.frame(time.Duration(side%10)*stepTime/10))
		for i := 2; i < snake.Len()-1; i++ {
			a, b := image.Point(snake.At(i)), image.Point(snake.At(i+1))
			first := area.Min.Add(image.Pt(max(a.X, b.X), max(a.Y, b.Y)).Mul(side))
			across, along := image.Pt(1, 0), image.Pt(0, 1)
			if a.X == b.X {
				across, along = along, across
			}
			middle := first.Add(along.Mul(side / 2))
			if i == snake.Len()-2 { // the tail tapers here, so only its spine is sure
				if c := picture.RGBAAt(middle.X, middle.Y); !fleshy(c) {
					t.Fatalf("side %d: the tail is joined by %v", side, c)
				}
				continue
			}
			// A bend curves away within a pixel, so its edges may differ. The flesh may not.
			for k := (side*22 + 99) / 100; k < side*78/100; k++ {
				at := first.Add(along.Mul(k))
				before := at.Sub(across)
				near, far := picture.RGBAAt(at.X, at.Y), picture.RGBAAt(before.X, before.Y)
				if !fleshy(near) || !fleshy(far) {
					t.Fatalf("side %d: between %v and %v, %v meets %v", side, a, b, near, far)
				}
			}
			gap := coverage(picture, first, along, side) - coverage(picture, first.Sub(across), along, side)
			if max(gap, -gap) > 1+5/float64(side) {
				t.Fatalf("side %d: between %v and %v, the width jumps by %.2f pixels", side, a, b, gap)
			}
		}
	}
	if len(sides) < 100 {
		t.Errorf("only %d sizes were tried", len(sides))
	}
}

// The head's outline lies under the body, which must cover it in every frame.
func TestNoLineCrossesTheNeck(t *testing.T) {
	rules := world.Walls(14, 14)
	rules.Limit, rules.FoodCells = 8, []world.Cell{{}}
	size := image.Pt(1000, 1000)
	screen, g := openScreen(t, size, false), newGardenGame(rules)
	g.move("EEEEEEE")
	area, head := g.draw(size), g.world.Snake(0).At(0)
	side := area.Dx() / 14
	for frame := range time.Duration(10) {
		picture := paintWhole(t, screen, g.frame(frame*stepTime/10))
		for x := (head.X - 3) * side; x < (head.X-1)*side+side/5; x++ {
			if c := picture.RGBAAt(area.Min.X+x, area.Min.Y+head.Y*side+side/2); !fleshy(c) {
				t.Fatalf("frame %d: %v, %d pixels along the spine", frame, c, x)
			}
		}
	}
}

func fleshy(c color.RGBA) bool { return c.G >= 0xa0 }

// coverage is about how many pixels of a line are snake and not lawn.
func coverage(picture *image.RGBA, from, along image.Point, length int) (pixels float64) {
	const (
		lawnGreen    = 0x3a
		outlineGreen = 0x5e
	)
	for k := range length {
		at := from.Add(along.Mul(k))
		pixels += min(1, max(0, (float64(picture.RGBAAt(at.X, at.Y).G)-lawnGreen)/(outlineGreen-lawnGreen)))
	}
	return pixels
}

func TestDrawCallsDoNotGrowWithTheSnakeOrTheMaze(t *testing.T) {
	size := image.Pt(1400, 1400)
	screen := openScreen(t, size, true)
	calls := func(g *gardenGame) int {
		g.draw(size)
		paintWhole(t, screen, g.frame(stepTime/2))
		screen.calls = 0
		paintWhole(t, screen, g.frame(stepTime/2))
		return screen.calls
	}
	coiled := func(rows int) *gardenGame {
		rules := world.Walls(60, 60)
		rules.Limit, rules.FoodCells = 10_000, []world.Cell{{}}
		g := newGardenGame(rules)
		g.move(strings.Repeat(strings.Repeat("E", 50)+"S"+strings.Repeat("W", 50)+"S", rows/2) + "EEE")
		return g
	}
	if short, long := calls(coiled(4)), calls(coiled(50)); long != short || short > 40 {
		t.Errorf("%d calls for 200 cells, and %d for 2,500", short, long)
	}
	chequered := func(side int) *gardenGame {
		twoRows := strings.Repeat(".", side) + "\n" + strings.Repeat(".#", side/2-1) + "..\n"
		drawing := "S" + strings.Repeat(twoRows, side/2)[1:]
		level, err := maze.Parse([]byte(drawing[:len(drawing)-side-1]+strings.Repeat(".", side)), "")
		rig.Check(t, err)
		return newGardenGame(level.Rules())
	}
	if small, large := calls(chequered(20)), calls(chequered(200)); large > small {
		t.Errorf("%d calls for a small maze, and %d for a large one", small, large)
	}
}

func TestAnOrdinaryFrameAllocatesNothing(t *testing.T) {
	for _, gpu := range []bool{false, true} {
		size := image.Pt(400, 400)
		screen, g := openScreen(t, size, gpu), newGardenGame(world.Walls(10, 10))
		g.move("EEESSWWW")
		g.draw(size)
		glide := func() {
			for frame := range time.Duration(10) {
				if err := screen.Draw(g.frame(frame * stepTime / 10)); err != nil {
					t.Fatal(err)
				}
			}
		}
		if allocations := testing.AllocsPerRun(5, glide); allocations > 0 {
			t.Errorf("gpu %v: %v allocations in ten frames", gpu, allocations)
		}
	}
}
