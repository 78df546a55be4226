package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"snake/tools/rig"
)

const replays = ".local/share/snake/replays/"

func TestOwnMazeIsRecordedWithItsWalls(t *testing.T) {
	d, wall := desktop(t), strings.Repeat("#", 12)+"\r\n"
	path := writeFile(t, d, "My ring.txt", "apples: 2\r\n"+wall+wall+"S...........\r\n"+wall+wall)
	p := d.Launch(snake, "--maze", path, "--speed", "30")
	p.Press("Right")
	p.AwaitTitle("My ring, Apples 2/2, Score 20")
	quit(t, p)

	writeFile(t, d, "My ring.txt", "")
	last := filepath.Join(d.Home, replays, "last.replay")
	got := d.Run("DISPLAY=", snake, "--verify", last)
	if !strings.HasPrefix(got, "mode: maze\nsteps: ") || !strings.HasSuffix(got, "score: 20\n") {
		t.Errorf("printed %q", got)
	}
	d.Launch(snake, "--replay", last).AwaitTitle("My ring, Apples 2/2")
}

func TestQuitAndContinue(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		p := r.launchClassic(d, ahead)
		p.Press("Right")
		p.AwaitTitle("Size 6")
		quit(t, p)

		p = r.launch(d)
		p.Press("Return")
		p.AwaitTitle("Size 6")
		awaitPause(t, p, true)
	})
}

func TestDamagedSavedGameIsAnnounced(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		writeFile(t, d, replays+"unfinished.replay", `{"version": 1, "mo`)
		p := r.launch(d)
		awaitColour(t, p, alert, 1000)
		p.Press("Right")
		p.AwaitTitle("Size 5")
		quit(t, p)
		awaitFile(t, d, replays+"unfinished.replay.kept-1", `"mo`)
	})
}

func TestVersusSurvivesAResize(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		p := r.launch(desktop(t), "--mode", "versus", "--speed", "30", "--seed", "1")
		p.Press("Return", "Up")
		p.AwaitTitle("Wins 0 : 1")
		p.Resize(320, 240)
		p.AwaitTitle("Round 2, Wins 0 : 1")
		awaitColour(t, p, blueSnake, 5)
	})
}

func TestDemoFastForward(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		p := r.launch(desktop(t), "--demo", "--speed", "30")
		p.Press("Right", "Right", "Right", "Right", "Right", "Right")
		p.AwaitTitle("Score 251")
		rig.Until(t, "the result", func() bool { return rig.Count(p.Picture(), gardenAccent) > 5000 })
	})
}
