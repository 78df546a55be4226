package e2e

import (
	"image"
	"strings"
	"syscall"
	"testing"
)

func TestAKioskHoldsItsVisitorsUntilASignal(t *testing.T) {
	d := desktop(t)
	p := d.Launch(snake, "--kiosk", "--idle", "4")
	p.AwaitTitle("to play")
	p.Press("x")
	p.AwaitTitle("Home")

	// The window manager would close, hide or leave the window for some of these.
	p.Press("ctrl+q", "F11", "alt+Return", "alt+F4", "alt+Tab", "super+d", "Escape")
	p.ClickClose()
	p.AwaitTitle("to play")
	p.Press("x")
	p.AwaitTitle("Home")
	if bounds := p.Bounds(); bounds != image.Rect(0, 0, 1280, 800) {
		t.Errorf("the window is at %v", bounds)
	}
	if state := d.Run("xprop", "-id", p.ID(), "_NET_WM_STATE"); strings.Contains(state, "HIDDEN") {
		t.Errorf("the window is hidden: %s", state)
	}

	if err := p.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if code := p.ExitCode(); code != 0 {
		t.Errorf("exit code %d: %s", code, p.Output())
	}
}
