package e2e

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestArcadeResultIsCopiedPastedAndVerified(t *testing.T) {
	d := desktop(t)
	p := d.Launch(snake, "--board", "small", "--apples", "1", "--twists", "rubble", "--speed", "30", "--seed", "5")
	p.Press("Right")
	awaitFile(t, d, replays+"last.replay", "rubble")
	last := filepath.Join(d.Home, replays, "last.replay")
	got := d.Run("DISPLAY=", snake, "--verify", last)
	if !strings.Contains(got, "score: 1\nboard: small\napples: 1\ntwists: rubble\nspeed: 30\n") {
		t.Errorf("printed %q", got)
	}

	p.Press("Escape", "Down", "Down", "Return", "ctrl+v", "Return")
	p.AwaitTitle("Score 0")
	p.Press("Right")
	awaitFile(t, d, replays+"last.replay", `"challenge": true`)
	quit(t, p)
	if again := d.Run("DISPLAY=", snake, "--verify", last); again != got {
		t.Errorf("the challenge came to %q, not %q", again, got)
	}
	d.Launch(snake, last, "--mute").AwaitTitle("Score 1, Steps")
}

func TestASecondPersonJoinsAFeast(t *testing.T) {
	d := desktop(t)
	p := d.Launch(snake, "--mode", "feast", "--seats", "arrows,easy,hard", "--arena", "burrows")
	p.Press("w", "Return")
	p.AwaitTitle("Lengths 5 : 5 : 5 : 5")
	awaitFile(t, d, ".config/snake/settings.toml", `seats = ["arrows", "easy", "hard", "wasd"]`)
}

func TestGameFlagsAreChecked(t *testing.T) {
	d := desktop(t)
	for _, tc := range []struct {
		flags string
		code  int
		says  string
	}{
		{"--twists wrap,spin", 2, `unknown twist "spin"`},
		{"--apples 2", 2, "1, 3 or 5"},
		{"--seats wasd,wasd", 2, "two snakes"},
		{"--mode walls --board small", 2, "--mode and --board"},
		{"--daily --twists wrap", 2, "--twists and --daily"},
		{"--daily --speed 9", 2, "its own speed"},
		{"--challenge 1CM8G-RHK3N", 2, "mistyped"},
		{"main_test.go --demo", 2, "a file and --demo"},
		{"main_test.go", 1, "line 1, column 1"},
		{"missing.replay", 1, "no such file"},
	} {
		p := d.Start(append([]string{snake}, strings.Fields(tc.flags)...)...)
		if code := p.ExitCode(); code != tc.code || !strings.Contains(p.Output(), tc.says) {
			t.Errorf("%s: exit code %d, printed %q", tc.flags, code, p.Output())
		}
	}
}
