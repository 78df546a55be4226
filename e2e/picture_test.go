package e2e

import (
	"fmt"
	"image"
	"testing"

	"snake/tools/rig"
)

var (
	screenSize  = image.Pt(1280, 800)
	defaultSize = image.Pt(700, 700)
	largeSize   = image.Pt(1000, 760)
	smallSize   = image.Pt(320, 240)
)

// openings is how a new game with seed 1 looks at each size.
type openings map[image.Point]*image.RGBA

// drawOpenings takes them from the software renderer, in windows that never change.
func drawOpenings(t *testing.T) openings {
	t.Helper()
	d, pictures := rig.NewBareDesktop(t, screenSize.X, screenSize.Y), openings{}
	for _, size := range []image.Point{screenSize, defaultSize, largeSize, smallSize} {
		p := software.launch(d, "--seed", "1", "--size", sizeFlag(size))
		p.AwaitSize(size.X, size.Y)
		awaitColour(t, p, lime, 100)
		awaitColour(t, p, crimson, 100)
		pictures[size] = p.Picture()
		p.Kill()
	}
	return pictures
}

func sizeFlag(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

func (o openings) await(t *testing.T, p *rig.Program, size image.Point) {
	t.Helper()
	rig.Until(t, "a whole picture of "+size.String(), func() bool { return rig.Alike(p.Picture(), o[size]) })
}

func TestEverySizeEndsInAWholePicture(t *testing.T) {
	pictures := drawOpenings(t)
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		for name, newDesktop := range map[string]func(rig.T, int, int) *rig.Desktop{
			"with a window manager": rig.NewDesktop,
			"with none":             rig.NewBareDesktop,
		} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				d := newDesktop(t, screenSize.X, screenSize.Y)

				p := r.launch(d, "--seed", "1", "--size", sizeFlag(largeSize))
				pictures.await(t, p, largeSize)
				for _, size := range []image.Point{smallSize, defaultSize} {
					p.Resize(size.X, size.Y)
					pictures.await(t, p, size)
				}
				p.Kill()

				p = r.launch(d, "--seed", "1", "--fullscreen")
				pictures.await(t, p, screenSize)
				p.Press("F11")
				pictures.await(t, p, defaultSize)
				p.Press("alt+Return")
				pictures.await(t, p, screenSize)
			})
		}
	})
}
