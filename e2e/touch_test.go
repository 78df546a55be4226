package e2e

import (
	"strings"
	"testing"

	"snake/internal/rig"
)

func TestDraggingSteersAndTheCornerOpensTheMenu(t *testing.T) {
	t.Parallel()
	p := rig.NewDesktop(t, 800, 480).Launch(snake, "--fullscreen", "--turn-based", "--seed", "3")
	p.AwaitSize(800, 480)
	mouse := func(commands string) { p.Run(append([]string{"xdotool"}, strings.Fields(commands)...)...) }
	mouse("mousemove 300 200 mousedown 1 mousemove 400 200 mousemove 400 300 mousemove 300 300 mouseup 1")
	p.AwaitTitle("Size 4")
	mouse("mousemove 25 455 click 1")
	awaitColour(t, p, lime, 10_000)
}
