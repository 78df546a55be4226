package e2e

import "testing"

// Keys as X numbers them.
const (
	placeOfQ   = "24"
	placeOfISO = "94"
)

func TestFrenchKeysHaveOneIdentity(t *testing.T) {
	d := desktop(t)
	d.Run("setxkbmap", "fr")
	p := d.Launch(snake, "--mode", "walls")
	p.Press("Escape", "Up", "Up", "Return")            // Settings
	p.Press("Up", "Right", "Right", "Down", "Down")    // Controls, Two buttons
	p.Press("Right", "Right", "Up", "Return", "comma") // Up's second key
	awaitFile(t, d, settingsFile, `keys.up = ["Up", "M"]`)
	p.Press("Down", "Return", placeOfISO)
	awaitFile(t, d, settingsFile, `keys.down = ["Down", "ISO"]`)
	quit(t, p)

	p = d.Launch(snake, "--mode", "classic")
	p.Press("m", "comma")
	p.AwaitTitle("Size 5")
	awaitFile(t, d, settingsFile, "muted = true")
}

func TestQuitOnAGreekLayout(t *testing.T) {
	d := desktop(t)
	d.Run("setxkbmap", "gr")
	p := d.Launch(snake)
	p.Press("ctrl+" + placeOfQ)
	if p.ExitCode() != 0 {
		t.Error(p.Output())
	}
}
