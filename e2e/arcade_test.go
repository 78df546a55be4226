package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/tools/rig"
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

	wheelDown(p, 2) // Copy result
	p.Press("Return", "ctrl+v", "Return")
	p.AwaitTitle("Score 0, High score 1, Friend 1")
	p.Press("Right")
	awaitFile(t, d, replays+"last.replay", `"challenge": true`)
	quit(t, p)
	again := d.Run("DISPLAY=", snake, "--verify", last)
	if before, after, tied := strings.Cut(again, "friend: 1 (tied)\n"); !tied || before+after != got {
		t.Errorf("the challenge came to %q, not %q", again, got)
	}
	d.Launch(snake, last, "--mute").AwaitTitle("Score 1, Steps")
}

func TestPractiseGoesBackBeforeTheCrashAndSavesNothing(t *testing.T) {
	d := desktop(t)
	p := d.Launch(snake, "--board", "small", "--apples", "1", "--twists", "rubble", "--speed", "30", "--seed", "5")
	awaitResult := func(shown bool) {
		t.Helper()
		rig.Until(t, "the result", func() bool { return (rig.Count(p.Picture(), lawnAccent) > 5000) == shown })
	}
	last := filepath.Join(d.Home, replays, "last.replay")
	p.Press("Right")
	awaitResult(true)
	awaitFile(t, d, replays+"last.replay", "rubble")
	crashed := d.Run("DISPLAY=", snake, "--verify", last)

	wheelDown(p, 1) // Practise
	p.Press("Return")
	awaitResult(false)
	p.AwaitTitle("Score 1,") // A new game would have no score.
	p.Press("Return")        // The snake takes the way out, and goes on into the next wall.
	awaitResult(true)
	quit(t, p)
	if got := d.Run("DISPLAY=", snake, "--verify", last); got != crashed {
		t.Errorf("the last game is now %q, not %q", got, crashed)
	}
}

func TestAnEarlierReleasesResultIsPlayedTurnBasedFromAFlag(t *testing.T) {
	d := desktop(t)
	const result = "Snake: 0 in 9 steps. Medium board, 5 apples. Mirror + Poison + Moult. Turn-based. Code 1CM8G-RHK3M"
	p := d.Launch(snake, "--challenge", result)
	p.AwaitTitle("Friend 0")
	p.Press("Right", "Right", "Right", "Right")
	p.AwaitTitle("Score 1")
	quit(t, p)
	got := d.Run("DISPLAY=", snake, "--verify", filepath.Join(d.Home, replays, "last.replay"))
	if !strings.Contains(got, "steps: 4\n") || !strings.Contains(got, "friend: 0 (won)\n") {
		t.Errorf("printed %q", got)
	}
}

func TestACodeIsTypedFromTheCalendar(t *testing.T) {
	d := desktop(t)
	p := d.Launch(snake, "--home")
	p.Press("space")
	p.AwaitTitle("Daily game")
	p.Press("Down", "Return")
	p.AwaitTitle("Enter a code")
	p.Press(strings.Fields("1 c m 8 g minus r h k 3 n BackSpace m Return")...)
	p.AwaitTitle("Score 0")
	p.Press("Right")
	awaitFile(t, d, replays+"last.replay", "mirror,poison,moult")
}

func TestAScoreFromBeforeMedalsWinsOneFromTheBotsTargets(t *testing.T) {
	d := desktop(t)
	const scores = ".local/share/snake/scores.json"
	path := filepath.Join(d.Home, scores)
	rig.Check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	rig.Check(t, os.WriteFile(path, []byte(`{"version": 2, "entries": [{"mode": "arcade", "speed": 8,
		"board": "medium", "apples": 3, "day": "2025-03-01", "score": 100, "columns": 18, "rows": 14,
		"date": "2025-03-01T12:00:00Z"}]}`), 0o600))
	d.Launch(snake, "--challenge", "2025-03-01")
	awaitFile(t, d, scores, `"2025-03-01": "gold"`)
}

func TestASecondPersonJoinsAFeast(t *testing.T) {
	d := desktop(t)
	p := d.Launch(snake, "--mode", "feast", "--seats", "arrows,easy,hard", "--arena", "burrows")
	p.Press("w", "Return")
	p.AwaitTitle("Lengths 5 : 5 : 5 : 5")
	p.Press("m") // which saves the settings, but not the seats of the flag
	awaitFile(t, d, settingsFile, "muted = true")
	wantNoSetting(t, d, "seats")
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
		{"--mode walls --board small", 2, "--board is only for --mode arcade"},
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
