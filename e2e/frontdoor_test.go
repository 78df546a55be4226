package e2e

import (
	"strings"
	"testing"

	"snake/internal/world"
	"snake/tools/rig"
)

const (
	homeTitle    = "Snake - Home"
	classicTitle = "Snake - Size 1,"
)

// wantOpening starts the game, checks which screen it opens on, and quits.
func wantOpening(t *testing.T, d *rig.Desktop, title string, flags ...string) {
	t.Helper()
	p := d.Launch(append([]string{snake}, flags...)...)
	if got := p.Title(); !strings.HasPrefix(got, title) {
		t.Errorf("with the flags %q it opened on %q, not on %q", flags, got, title)
	}
	quit(t, p)
}

func TestAfterArcadeABareStartOpensHomeUntilClassicIsPlayed(t *testing.T) {
	d := desktop(t)
	p := d.Launch(snake, "--mode", "arcade", "--speed", "30", "--seed", "5")
	p.Press("Right")
	awaitFile(t, d, replays+"last.replay", "arcade")
	quit(t, p)
	wantOpening(t, d, homeTitle)
	wantOpening(t, d, classicTitle, "--mode", "classic")
	wantOpening(t, d, classicTitle, "--home=false")
	wantOpening(t, d, homeTitle) // A board that was only looked at has not been played.

	p = d.Launch(snake, "--mode", "classic", "--seed", seedFor(world.Classic(16, 16), ahead))
	p.Press("Right")
	p.AwaitTitle("Size 6")
	quit(t, p)
	wantOpening(t, d, classicTitle)
}

func TestAfterAPuzzleABareStartOffersToContinueIt(t *testing.T) {
	d := desktop(t)
	p := d.Launch(snake, "--mode", "puzzle")
	p.Press("Right")
	p.AwaitTitle("First bite, 1 move")
	quit(t, p)

	p = d.Launch(snake)
	p.AwaitTitle(homeTitle)
	p.Press("Return")
	p.AwaitTitle("First bite, 1 move")
}
