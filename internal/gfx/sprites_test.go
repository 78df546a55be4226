package gfx

import (
	"image"
	"image/color"
	"testing"
	"time"

	"snake/internal/modes/match"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
	"snake/tools/rig"
)

// botGame is a game between bots, shown in the garden with a running clock.
type botGame struct {
	*gardenGame
	match  *match.Match
	screen *Screen
}

func newBotGame(tb testing.TB, setup match.Setup, size image.Point, gpu bool) *botGame {
	tb.Helper()
	g := &botGame{gardenGame: newGardenGame(world.Walls(10, 10)), match: match.New(setup)}
	g.screen = openScreen(tb, size, gpu)
	g.world = g.match.World
	g.look.Update(look.Update{World: g.world})
	if g.match.Players() > 1 {
		g.skins = look.RivalSkins
	}
	return g
}

func feastOfFour() match.Setup {
	bot := match.MediumBot
	return match.Setup{Mode: match.Feast, Speed: 6, Seed: 1, Seats: []match.Seat{bot, bot, bot, bot}}
}

// play shows ten frames for each step, as the game's loop does.
func (g *botGame) play(tb testing.TB, steps int) {
	tb.Helper()
	for range steps {
		events := g.match.Step()
		var next world.Turns
		for i := range g.match.Players() {
			next[i] = g.match.NextTurn(i)
		}
		g.stepped(events, next)
		g.clock = match.Clock(g.now)
		g.draw(g.screen.Size())
		for frame := range time.Duration(10) {
			rig.Check(tb, g.screen.Draw(g.frame(frame*stepTime/10)))
			g.screen.Preload()
		}
	}
}

func TestMovingDrawingsLeaveNoTrail(t *testing.T) {
	for _, side := range []int{200, 471, 1080} {
		g := newBotGame(t, feastOfFour(), image.Pt(side, side), false)
		g.play(t, 40)
		repainted := pixels(t, g.screen)
		if difference(repainted, paintWhole(t, g.screen, g.frame(9*stepTime/10))) != 0 {
			t.Errorf("a window of %d pixels differs from a fresh picture", side)
		}
	}
}

func TestARealGameSoonStopsMakingSprites(t *testing.T) {
	const stepsInTenSeconds = 60
	for _, gpu := range []bool{false, true} {
		g := newBotGame(t, feastOfFour(), image.Pt(360, 360), gpu)
		g.play(t, stepsInTenSeconds)
		early := g.screen.made
		g.play(t, stepsInTenSeconds)
		if late := g.screen.made - early; late >= 30 || g.match.Eaten() < 20 {
			t.Errorf("gpu %v: %d sprites in the second ten seconds, with %d bites", gpu, late, g.match.Eaten())
		}
	}
}

func TestEveryPieceOfASnakeIsReadyBeforeItIsNeeded(t *testing.T) {
	size := image.Pt(400, 400)
	rules := world.Walls(10, 10)
	rules.FoodCells = []world.Cell{{X: 0, Y: 9}}
	screen := openScreen(t, size, false)
	g := newGardenGame(rules)
	g.draw(size)
	rig.Check(t, screen.Draw(g.frame(0)))
	for screen.Preloading() {
		before := screen.made
		screen.Preload()
		if screen.made > before+1 {
			t.Fatalf("one call made %d sprites", screen.made-before)
		}
	}
	ready := screen.made
	for _, move := range "EESESWWSWNWNNNENEESEES" {
		g.move(string(move))
		g.draw(size)
		for frame := range time.Duration(23) {
			rig.Check(t, screen.Draw(g.frame(frame*stepTime/23)))
		}
	}
	if screen.made != ready || g.world.Over() {
		t.Errorf("%d sprites were made late; over: %v", screen.made-ready, g.world.Over())
	}
}

func TestATurnedDrawingEqualsOneThatWasDrawnThatWay(t *testing.T) {
	const side = 8
	size := image.Pt(20, 20)
	mark := image.Rect(1, 0, 4, 2) // it looks different after each of the eight turns
	for _, gpu := range []bool{false, true} {
		screen := openScreen(t, size, gpu)
		corner := func(x, y int) scene.Point { return scene.Point{X: float32(x) / side, Y: float32(y) / side} }
		corners := []scene.Point{corner(1, 0), corner(4, 0), corner(4, 2), corner(1, 2)}
		drawing := &scene.Drawing{Polygons: []scene.Polygon{{Fill: lime, Points: corners}}}
		seen := map[image.Rectangle]bool{}
		for i := range uint8(8) {
			shape := scene.Shape{Rect: scene.RectAt(5, 3, side, side), Style: scene.Style{Drawing: drawing}}
			shape.Turn = scene.Turn{Mirrored: i >= 4, Quarters: i % 4}
			shape.Clip = image.Rect(6, 0, 20, 10)
			want := shape.Turn.Apply(mark, side).Add(shape.Rect.Min).Intersect(shape.Clip)
			seen[want] = true
			picture := paintWhole(t, screen, &scene.Scene{Size: size, Background: black, Shapes: []scene.Shape{shape}})
			area := want.Dx() * want.Dy()
			if rig.Count(crop(picture, want), lime) != area || rig.Count(picture, lime) != area {
				t.Errorf("gpu %v, %+v: the mark is not at %v", gpu, shape.Turn, want)
			}
		}
		if len(seen) != 8 {
			t.Errorf("only %d turns differ", len(seen))
		}
	}
}

func TestACounterLooksLikePlainTextAndReusesItsDigits(t *testing.T) {
	size := image.Pt(200, 60)
	screen := openScreen(t, size, false)
	g := newGardenGame(world.Walls(10, 10))
	inkOf := func(shape scene.Shape) (ink int) {
		picture := &scene.Scene{Size: size, Background: black, Shapes: []scene.Shape{shape}}
		rig.Check(t, screen.Draw(picture))
		for i, channel := range pixels(t, screen).Pix {
			if i%4 == 1 {
				ink += int(channel)
			}
		}
		return ink
	}
	plain := inkOf(g.canvas.Text("Best 1:23", 5, 30, 24, lime))
	counter := inkOf(g.canvas.Counter("Best 1:23", 5, 30, 24, lime))
	if plain == 0 || counter < plain*98/100 || counter > plain*102/100 {
		t.Errorf("the counter has %d of ink, and the plain text %d", counter, plain)
	}
	before := screen.made
	inkOf(g.canvas.Counter("Best 32:11", 5, 30, 24, lime))
	if screen.made != before {
		t.Errorf("the same digits in another order made %d sprites", screen.made-before)
	}
}

func TestNoTextureIsLargerThanEveryGPUTakes(t *testing.T) {
	size := image.Pt(2600, 2500)
	g := newGardenGame(world.Walls(12, 10))
	g.ground = look.Lawn
	g.draw(size)
	panel := scene.Style{Radius: 20, Fill: color.RGBA{90, 20, 20, 255}, Text: "a wide panel", TextSize: 300, Ink: lime}
	g.canvas.Put(scene.RectAt(100, 1500, 2400, 400), panel)

	want := paintWhole(t, openScreen(t, size, false), g.frame(0))
	gpu := openScreen(t, size, true)
	if most := difference(want, paintWhole(t, gpu, g.frame(0))); most > 6 {
		t.Errorf("a channel differs by %d between the renderers", most)
	}
	split := 0
	for s, entry := range gpu.sprites {
		if len(entry.pages) > 1 {
			split++
		}
		for _, page := range entry.pages {
			_, _, width, height, err := page.texture.Query()
			if err != nil || max(width, height) > 2048 {
				t.Errorf("a sprite of %v has a texture of %dx%d: %v", s.size, width, height, err)
			}
		}
	}
	if split != 2 {
		t.Errorf("%d sprites were split, want the floor and the panel", split)
	}
}

// BenchmarkGardenStep is a step and its ten frames, at 1920x1080 without a GPU.
func BenchmarkGardenStep(b *testing.B) {
	demo := match.Setup{
		Mode:    match.Walls,
		Speed:   6,
		Seed:    1,
		Columns: 10,
		Rows:    10,
		Seats:   []match.Seat{match.FillerBot},
	}
	for name, setup := range map[string]match.Setup{"small": demo, "feast": feastOfFour()} {
		b.Run(name, func(b *testing.B) {
			g := newBotGame(b, setup, image.Pt(1920, 1080), false)
			g.play(b, 60)
			for b.Loop() {
				if g.match.Steps() == 400 {
					g.match = match.New(setup)
					g.world = g.match.World
				}
				g.play(b, 1)
			}
		})
	}
}

// BenchmarkPreload makes all the sprites of one snake on the smallest board, at 1920x1080.
func BenchmarkPreload(b *testing.B) {
	size := image.Pt(1920, 1080)
	screen := openScreen(b, size, false)
	g := newGardenGame(world.Walls(10, 10))
	g.draw(size)
	rig.Check(b, screen.Draw(g.frame(0)))
	for b.Loop() {
		screen.Reset()
		for screen.Preloading() {
			screen.Preload()
		}
	}
}
