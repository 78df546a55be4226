package e2e

import (
	"image"
	"strings"
	"testing"

	"snake/tools/rig"
)

func TestATabletIsPlayedByFingersAlone(t *testing.T) {
	// These are places on a screen of 800x480.
	var (
		corner       = image.Pt(25, 455)
		classicTile  = image.Pt(640, 270)
		settingsRow  = image.Pt(400, 318)
		louderArrow  = image.Pt(418, 255)
		backButton   = image.Pt(62, 46)
		homeRow      = image.Pt(400, 370)
		quitButton   = image.Pt(680, 408)
		restingThumb = image.Pt(700, 300)
		strokeStart  = image.Pt(200, 200)
	)
	t.Parallel()
	d := rig.NewDesktop(t, 800, 480)
	screen := d.NewTouchScreen()
	p := d.Launch(append(screen.Env, snake, "--fullscreen", "--turn-based", "--seed", "3")...)
	p.AwaitSize(800, 480)
	screen.Tap(corner) // The button is there before the first touch.
	p.AwaitTitle("Home")
	screen.Tap(classicTile)
	p.AwaitTitle("Size 1")

	screen.Down(1, restingThumb)
	screen.Swipe(strokeStart, strokeStart.Add(image.Pt(100, 0)))
	screen.Swipe(strokeStart, strokeStart.Add(image.Pt(0, 100)))
	screen.Up(1, restingThumb)
	p.AwaitTitle("Size 3")

	screen.Tap(corner)
	screen.Tap(settingsRow)
	screen.Tap(louderArrow)
	awaitFile(t, d, settingsFile, "volume = 90")
	screen.Tap(backButton)
	screen.Tap(homeRow)
	p.AwaitTitle("Home")
	screen.Tap(quitButton)
	if p.ExitCode() != 0 {
		t.Error(p.Output())
	}
}

func TestTheOnlyAppleShowsThroughTheCornerButton(t *testing.T) {
	d := desktop(t)
	screen := d.NewTouchScreen()
	p := d.Launch(append(screen.Env, snake, "--turn-based", "--seed", "345")...)
	whole := rig.Count(p.Picture(), crimson)
	screen.Swipe(image.Pt(200, 200), image.Pt(300, 200))
	p.AwaitTitle("Size 2")
	if seen := rig.Count(p.Picture(), crimson); seen == whole || seen < whole/2 {
		t.Errorf("%d of the apple's %d pixels are seen", seen, whole)
	}
}

func TestDraggingSteersAndTheCornerOpensTheMenu(t *testing.T) {
	t.Parallel()
	p := rig.NewDesktop(t, 800, 480).Launch(snake, "--fullscreen", "--turn-based", "--seed", "3")
	p.AwaitSize(800, 480)
	p.Press("Down") // which shows that it has started: until then it ignores the pointer
	p.AwaitTitle("Size 2")
	mouse := func(commands string) { p.Run(append([]string{"xdotool"}, strings.Fields(commands)...)...) }
	// One leg at a time: X merges the moves that come while the window manager looks at the click.
	mouse("mousemove 300 200 mousedown 1 mousemove 400 200")
	p.AwaitTitle("Size 3")
	mouse("mousemove 400 300")
	p.AwaitTitle("Size 4")
	mouse("mousemove 300 300 mouseup 1")
	p.AwaitTitle("Size 5")
	mouse("mousemove 25 455 click 1")
	awaitColour(t, p, lime, 10_000)
}
