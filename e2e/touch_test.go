package e2e

import (
	"strings"
	"testing"

	"snake/tools/rig"
)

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
