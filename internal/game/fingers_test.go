package game

import (
	"image"
	"image/color"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/world"
)

func turnBased(c *Config) { c.Settings.TurnBased = true }

func TestTwoThumbsThatOverlapLoseNoTurn(t *testing.T) {
	p := newPlayer(t, match.Classic, turnBased)
	left, right := image.Pt(100, 300), image.Pt(600, 300)
	p.finger(1, control.Pressed, left)
	for range 3 { // Each thumb lands before the other has lifted.
		p.finger(1, control.Pointed, left.Add(image.Pt(60, 0)))
		p.finger(2, control.Pressed, right)
		p.finger(1, control.Released, left.Add(image.Pt(60, 0)))
		p.finger(2, control.Pointed, right.Add(image.Pt(0, 60)))
		p.finger(1, control.Pressed, left)
		p.finger(2, control.Released, right.Add(image.Pt(0, 60)))
	}
	p.wantHead(7, 7)
}

func TestARestingThumbBlocksNoSwipeAndNoTapAndIsNoTapItself(t *testing.T) {
	p := newPlayer(t, match.Classic, turnBased)
	p.finger(2, control.Pressed, image.Pt(350, 350))
	p.stroke(image.Pt(100, 300), image.Pt(100, 360))
	p.wantHead(4, 5)
	p.stroke(image.Pt(25, 675))
	p.tap("Settings")
	p.finger(2, control.Released, p.middleOf("Display"))
	p.sees("Volume")
}

func TestTheCornerButtonHidesNoApple(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) { c.Seed = func() uint64 { return 345 } })
	p.stroke(image.Pt(300, 300), image.Pt(400, 300))
	button := p.cornerButton()
	crimson := color.RGBA{220, 20, 60, 255}
	apples := 0
	for _, shape := range p.shapes() {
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
	p, e := editorOn(t, yard)
	thumb := image.Pt(699, 699)
	p.finger(2, control.Pressed, thumb)
	p.finger(1, control.Pressed, pixelOf(e, world.Cell{X: 2, Y: 3}))
	p.finger(2, control.Pointed, thumb.Sub(image.Pt(1, 1)))
	p.finger(2, control.Released, thumb)
	p.finger(1, control.Pointed, pixelOf(e, world.Cell{X: 4, Y: 3}))
	p.finger(1, control.Released, pixelOf(e, world.Cell{X: 4, Y: 3}))
	p.wantMaze("yard.txt", "#.S...#\n#.###.#\n#.....#\n")
}

func TestAFingerCanLeaveALongPageOnATallScreen(t *testing.T) {
	p := newPlayer(t, match.Classic, onATablet, onHome)
	p.resize(480, 800)
	p.tap("Versus")
	p.doesNotSee("Ground")
	p.tap("▼")
	p.sees("Ground")
	p.clickAt(image.Pt(25, 775))
	if !p.isOnHome() {
		t.Errorf("got %q", p.text())
	}
}

func TestAShortSwipeSteersButStillTapsAMenu(t *testing.T) {
	p := newPlayer(t, match.Classic, turnBased)
	p.stroke(image.Pt(300, 300), image.Pt(300, 315))
	p.wantHead(4, 5)
	p.stroke(image.Pt(300, 300), image.Pt(305, 300))
	p.wantHead(4, 5)
	p.stroke(image.Pt(15, 675), image.Pt(30, 675))
	settings := p.middleOf("Settings")
	p.stroke(settings, settings.Add(image.Pt(15, 0)))
	p.sees("Volume")
}
