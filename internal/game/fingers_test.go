package game_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/world"
)

func TestTwoThumbsThatOverlapLoseNoTurn(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.TurnBased)
	left, right := image.Pt(100, 300), image.Pt(600, 300)
	p.Finger(1, control.Pressed, left)
	for range 3 { // Each thumb lands before the other has lifted.
		p.Finger(1, control.Pointed, left.Add(image.Pt(60, 0)))
		p.Finger(2, control.Pressed, right)
		p.Finger(1, control.Released, left.Add(image.Pt(60, 0)))
		p.Finger(2, control.Pointed, right.Add(image.Pt(0, 60)))
		p.Finger(1, control.Pressed, left)
		p.Finger(2, control.Released, right.Add(image.Pt(0, 60)))
	}
	gametest.WantHead(p, 7, 7)
}

func TestARestingThumbBlocksNoSwipeAndNoTapAndIsNoTapItself(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.TurnBased)
	p.Finger(2, control.Pressed, image.Pt(350, 350))
	p.Stroke(image.Pt(100, 300), image.Pt(100, 360))
	gametest.WantHead(p, 4, 5)
	p.Stroke(image.Pt(25, 675))
	p.Tap("Settings")
	p.Finger(2, control.Released, p.MiddleOf("Picture"))
	p.Sees("Volume")
}

func TestTheCornerButtonHidesNoApple(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Seed = func() uint64 { return 345 } })
	p.Stroke(image.Pt(300, 300), image.Pt(400, 300))
	button := gametest.CornerButton(p)
	crimson := color.RGBA{220, 20, 60, 255}
	apples := 0
	for _, shape := range p.Shapes() {
		switch {
		case !shape.Rect.Overlaps(button):
		case shape.Fill == crimson:
			apples++
		case apples > 0 && shape.Drawing == nil:
			t.Errorf("%+v lies over the apple", shape)
		}
	}
	if apples != 1 {
		t.Errorf("%d apples are under the button", apples)
	}
}

func TestARestingThumbNeitherDrawsNorEndsAStrokeInTheEditor(t *testing.T) {
	p, e := gametest.EditorOn(t, gametest.Yard)
	thumb := image.Pt(699, 699)
	p.Finger(2, control.Pressed, thumb)
	p.Finger(1, control.Pressed, gametest.PixelOf(e, world.Cell{X: 2, Y: 3}))
	p.Finger(2, control.Pointed, thumb.Sub(image.Pt(1, 1)))
	p.Finger(2, control.Released, thumb)
	p.Finger(1, control.Pointed, gametest.PixelOf(e, world.Cell{X: 4, Y: 3}))
	p.Finger(1, control.Released, gametest.PixelOf(e, world.Cell{X: 4, Y: 3}))
	gametest.WantMaze(p, "yard.txt", "#.S...#\n#.###.#\n#.....#\n")
}

func TestAFingerScrollsALongPageAndLeavesIt(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.OnATablet, gametest.OnHome)
	p.ResizeTo(320, 240)
	p.UI.Nav.Go(route.ChooseMode{Mode: match.Arcade})
	p.DoesNotSee("Haste")
	for range 10 {
		if !strings.Contains(p.Text(), "Haste") {
			p.Stroke(image.Pt(160, 130), image.Pt(160, 60))
		}
	}
	p.Sees("Haste")
	p.Tap("◄")
	if !p.IsOnHome() || p.Settings.Arcade.Twists != 0 {
		t.Errorf("got %q, with the twists %v", p.Text(), p.Settings.Arcade.Twists)
	}
}

func TestAShortSwipeSteersButStillTapsAMenu(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.TurnBased)
	p.Stroke(image.Pt(300, 300), image.Pt(300, 315))
	gametest.WantHead(p, 4, 5)
	p.Stroke(image.Pt(300, 300), image.Pt(305, 300))
	gametest.WantHead(p, 4, 5)
	p.Stroke(image.Pt(15, 675), image.Pt(30, 675))
	settings := p.MiddleOf("Settings")
	p.Stroke(settings, settings.Add(image.Pt(15, 0)))
	p.Sees("Volume")
}
