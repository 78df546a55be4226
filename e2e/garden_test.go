package e2e

import (
	"image"
	"image/color"
	"testing"
	"time"

	"snake/tools/rig"
)

// The garden's colours.
var (
	turf         = color.RGBA{28, 49, 38, 255}
	lawnFloor    = color.RGBA{180, 220, 114, 255}
	lawnAccent   = color.RGBA{184, 238, 110, 255}
	lawnCard     = color.RGBA{20, 52, 28, 255}
	greenSnake   = color.RGBA{98, 201, 74, 255}
	blueSnake    = color.RGBA{77, 178, 240, 255}
	gardenAccent = color.RGBA{126, 219, 95, 255}
)

// blockHead is the head of a maze's snake in the blocks look.
var blockHead = color.RGBA{0, 128, 0, 255}

func TestLookFollowsTheModeOrTheFlag(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		for _, tc := range []struct {
			flags       []string
			seen, never color.RGBA
		}{
			{[]string{"--mode", "classic"}, lime, turf},
			{[]string{"--mode", "classic", "--look", "garden"}, turf, lime},
			{[]string{"--mode", "maze"}, lawnFloor, blockHead},
			{[]string{"--mode", "maze", "--look", "blocks"}, blockHead, lawnFloor},
		} {
			p := r.launch(d, append(tc.flags, "--seed", "1")...)
			awaitColour(t, p, tc.seen, 200)
			if n := rig.Count(p.Picture(), tc.never); n >= 200 {
				t.Errorf("%v: %d pixels are of the other look", tc.flags, n)
			}
			p.Kill()
		}
	})
}

// steppedPlaces is more than a snake that only steps can be seen at, on a row
// of 16 cells, even if some frames are caught half drawn.
const steppedPlaces = 3 * 16

// circling has a snake go round and round its row in the garden. Each call of
// look notes where its nose is, and gives how many places that makes.
func circling(t *testing.T, r renderer, flags ...string) (look func() (places int)) {
	p := r.launchClassic(desktop(t), farAside, append(flags, "--look", "garden")...)
	p.Press("Right")
	p.AwaitTitle("Size 5")
	seen := map[int]bool{}
	return func() int {
		seen[rightmost(p.Picture(), greenSnake)] = true
		return len(seen)
	}
}

func rightmost(picture *image.RGBA, c color.RGBA) (x int) {
	for x = picture.Rect.Max.X - 1; x > 0; x-- {
		for y := range picture.Rect.Max.Y {
			if picture.RGBAAt(x, y) == c {
				return x
			}
		}
	}
	return 0
}

func TestAGardenSnakeGlides(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		look := circling(t, r)
		rig.Until(t, "the snake to be seen between cells", func() bool { return look() > steppedPlaces })
	})
}

func TestWithoutMotionAGardenSnakeOnlySteps(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		look := circling(t, r, "--motion=false")
		rig.Until(t, "the snake to move", func() bool { return look() > 3 })
		for range 3 * steppedPlaces {
			time.Sleep(20 * time.Millisecond) // so that a gliding snake would have moved on
			look()
		}
		if places := look(); places > steppedPlaces {
			t.Errorf("it was seen at %d places", places)
		}
	})
}

func TestAGardenBoardComesToRest(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		p := r.launch(d, "--mode", "walls", "--look", "garden", "--seed", "1", "--speed", "4")
		frames := p.WatchFrames()
		awaitRest := func(since time.Time, when string) {
			rig.Until(t, "no more frames "+when, func() bool {
				drawn := frames()
				return len(drawn) > 0 && drawn[len(drawn)-1].After(since) &&
					time.Since(drawn[len(drawn)-1]) > time.Second
			})
		}

		start := time.Now()
		p.Press("Right", "space")
		awaitRest(start, "in a pause")

		start = time.Now()
		p.Press("Up")
		awaitFile(t, d, replays+"last.replay", "walls")
		awaitRest(start, "after a crash")
	})
}
