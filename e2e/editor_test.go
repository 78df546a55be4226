package e2e

import (
	"image/color"
	"path/filepath"
	"strings"
	"testing"
)

func TestDrawNamePlayAndKill(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		path := filepath.Join(d.Home, "new.txt")
		p := r.launch(d, "--edit", path)
		p.AwaitTitle("Editing new")
		p.Run("xdotool", "mousemove", "--window", p.ID(), "300", "370", "mousedown", "1",
			"mousemove", "--window", p.ID(), "440", "370", "mouseup", "1")
		awaitFile(t, d, "new.txt", "..#####..")
		p.AwaitPixel(370, 365, color.RGBA{0x7b, 0x8c, 0x9b, 255})

		p.Press("Escape", "Down", "Return")
		awaitColour(t, p, color.RGBA{0x14, 0x25, 0x1c, 255}, 100_000)
		p.Press("W", "a", "m", "Return", "Escape", "Return")
		p.AwaitTitle("Wam, Apples 0/10")
		p.Press("Escape")
		p.AwaitTitle("Editing Wam")
		awaitFile(t, d, "new.txt", "name: Wam")
		p.Kill()
		if got := d.Run("DISPLAY=", snake, "--verify", path); !strings.Contains(got, "name: Wam\nsize: 20x14\napples: 10\n") {
			t.Errorf("printed %q", got)
		}
	})
}
