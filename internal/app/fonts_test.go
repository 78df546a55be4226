package app

import (
	"image"
	"testing"
	"time"

	"snake/tools/rig"
)

func TestTheWindowIsDrawnAgainWhenAFontIsFound(t *testing.T) {
	a, desktop := openOnDesktop(t)
	screenshot := func() *image.RGBA { return desktop.Screenshot(image.Rect(0, 0, 1920, 1080)) }
	a.game.Notify("A 迷路")
	a.catchUp(time.Now())
	rig.Check(t, a.pass(time.Now()))
	if width := a.canvas.Font().Width("迷路", 20); width != 0 {
		t.Fatal("the loop has waited for a font")
	}
	before := screenshot()

	a.canvas.Font().StartSearch()
	for a.canvas.Font().Width("迷路", 20) == 0 {
		if !a.events.Wait(time.Minute) {
			t.Fatal("the search did not wake the loop")
		}
		rig.Check(t, a.pass(time.Now()))
	}
	rig.Until(t, "the missing letters", func() bool { return !rig.Alike(before, screenshot()) })
}
