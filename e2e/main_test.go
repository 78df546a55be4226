// Package e2e tests the real binary on a virtual display.
package e2e

import (
	"flag"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"snake/internal/world"
	"snake/tools/rig"
)

// snake is the binary under test, in a folder with nothing beside it.
var snake string

var (
	black   = color.RGBA{0, 0, 0, 255}
	lime    = color.RGBA{50, 205, 50, 255}
	lawn    = color.RGBA{124, 252, 0, 255}
	crimson = color.RGBA{220, 20, 60, 255}
	plate   = color.RGBA{77, 77, 77, 255}
)

func TestMain(m *testing.M) {
	rig.Scope(func(t rig.T) {
		snake = os.Getenv("SNAKE_UNDER_TEST") // as checks/desktop sets it
		if snake == "" {
			snake = build(t)
		}
		// These tests mostly wait for the snake. A -parallel flag outranks this.
		rig.Check(t, flag.Set("test.parallel", strconv.Itoa(2*runtime.NumCPU())))
		m.Run()
	})
}

func build(t rig.T) (path string) {
	path = filepath.Join(t.TempDir(), "snake")
	compiler := exec.Command("go", "build", "-o", path, "snake/cmd/snake")
	compiler.Stderr = os.Stderr
	rig.Check(t, compiler.Run())
	return path
}

func desktop(t *testing.T) *rig.Desktop {
	t.Helper()
	t.Parallel()
	return rig.NewDesktop(t, 1280, 800)
}

// seedFor finds a seed that puts the first apple on one cell, and the second
// off the starting row.
func seedFor(rules world.Rules, apple world.Cell) string {
	for seed := uint64(0); ; seed++ {
		w := world.New(rules, seed)
		if first, _ := w.Apple(); first != apple {
			continue
		}
		for range rules.Board.Columns {
			w.Step(world.Turns{world.East})
		}
		if last, _ := w.Apple(); last.Y != 4 && w.Snake(0).Apples() <= 1 {
			return strconv.FormatUint(seed, 10)
		}
	}
}

// launchClassic starts a default game with the apple on a cell.
func launchClassic(d *rig.Desktop, apple world.Cell) *rig.Program {
	return d.Launch(snake, "--seed", seedFor(world.Classic(16, 16), apple))
}

var (
	ahead    = world.Cell{X: 11, Y: 4} // in the path of a snake that heads east
	farAside = world.Cell{X: 12, Y: 12}
)

// awaitPause waits for the plate that says so, at the bottom of the window.
func awaitPause(t *testing.T, p *rig.Program, paused bool) {
	t.Helper()
	rig.Until(t, "the pause plate", func() bool {
		picture := p.Picture()
		return (picture.RGBAAt(picture.Rect.Dx()/2, picture.Rect.Dy()-11) != black) == paused
	})
}

// wheelDown moves the focus down a result. The arrows would do nothing at first, as they may be meant to steer.
func wheelDown(p *rig.Program, rows int) {
	p.Run("xdotool", "click", "--repeat", strconv.Itoa(rows), "5")
}

func quit(t *testing.T, p *rig.Program) {
	t.Helper()
	p.Press("ctrl+q")
	if code := p.ExitCode(); code != 0 {
		t.Errorf("exit code %d: %s", code, p.Output())
	}
}
