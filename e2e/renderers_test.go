package e2e

import (
	"regexp"
	"testing"

	"snake/internal/world"
	"snake/tools/rig"
)

// renderer is a way of drawing, by SDL's name for it.
type renderer string

const (
	software renderer = "software"
	openGL   renderer = "opengl"
	openGLES renderer = "opengles2" // as on a Raspberry Pi
)

// onEveryRenderer is for the tests that look at pixels.
func onEveryRenderer(t *testing.T, test func(*testing.T, renderer)) {
	t.Helper()
	t.Parallel()
	for _, r := range []renderer{software, openGL, openGLES} {
		t.Run(string(r), func(t *testing.T) { test(t, r) })
	}
}

// command is the words that start the game on this renderer.
func (r renderer) command(flags ...string) []string {
	if r == software {
		return append([]string{snake, "--renderer", "software"}, flags...)
	}
	return append([]string{"SDL_RENDER_DRIVER=" + string(r), snake, "--renderer", "gpu"}, flags...)
}

func (r renderer) launch(d *rig.Desktop, flags ...string) *rig.Program {
	return d.Launch(r.command(flags...)...)
}

// launchClassic starts a default game with the apple on a cell.
func (r renderer) launchClassic(d *rig.Desktop, apple world.Cell, flags ...string) *rig.Program {
	return r.launch(d, append([]string{"--seed", seedFor(world.Classic(16, 16), apple)}, flags...)...)
}

// SDL takes another renderer without a word, which would leave this one untested.
func TestEveryRendererIsThere(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		report := desktop(t).Run(r.command("--diagnose")...)
		if !regexp.MustCompile(`render\W+` + string(r) + `\n`).MatchString(report) {
			t.Errorf("printed %q", report)
		}
	})
}
