package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/tools/rig"
)

func TestCommandLine(t *testing.T) {
	d := desktop(t)
	for _, tc := range []struct {
		line string
		code int
		says string
	}{
		{"snake --help", 0, "--fullscreen"},
		{"snake --version", 0, "snake "},
		{"snake --diagnose", 0, "x11"},
		{"snake --diagnose --renderer gpu", 0, "opengl"},
		{"XDG_CONFIG_HOME=/none snake --diagnose", 0, "/none/snake/settings.toml"},
		{"XDG_DATA_HOME=/none snake --diagnose", 0, "/none/snake/scores.json"},
		{"snake --speed 31", 2, "from 2 to 30"},
		{"snake --mode tron", 2, "classic, arcade, walls"},
		{"snake --demo --replay x", 2, "--demo and --replay"},
		{"snake --maze missing.txt", 1, "missing.txt: no such file"},
		{"snake --maze main_test.go", 1, "line 1, column 1"},
		{"snake --replay main_test.go", 1, "not a whole replay"},
		{"snake --verify /dev/zero", 1, "not a plain file"},
		{"snake --sizes 3x3", 2, "--sizes"},
		{"snake --size 0x10", 2, `"0x10" for --size`},
		{"snake --scale NaN", 2, "--scale"},
		{"snake --seed -1", 2, "--seed"},
		{"snake --renderer vulkan", 2, "auto, gpu, software"},
		{"snake --look neon", 2, "garden, blocks"},
		{"snake --motion=perhaps", 2, "--motion"},
		{"snake --mute=perhaps", 2, "--mute"},
		{"snake walls", 2, `"walls"`},
		{"SDL_VIDEODRIVER=x11 DISPLAY= snake", 1, "no display"},
		{"DISPLAY= snake", 1, "no display"},
	} {
		p := d.Start(strings.Fields(strings.Replace(tc.line, "snake", snake, 1))...)
		code, output := p.ExitCode(), p.Output()
		if code != tc.code || !strings.Contains(output, tc.says) || code != 0 && strings.Count(output, "\n") != 1 {
			t.Errorf("%s: exit code %d, printed %q", tc.line, code, output)
		}
	}
}

func TestAnEscapeInAFilesNameNeverReachesTheTerminal(t *testing.T) {
	d := desktop(t)
	odd := filepath.Join(d.Home, "a\x1b[2Jb")
	rig.Check(t, os.WriteFile(odd+".txt", []byte("#####\n#S..#\n#...#\n#...#\n#####\n"), 0o600))
	for _, words := range [][]string{
		{snake, odd + ".replay"},
		{snake, "--verify", odd + ".txt"},
		{snake, "--edit", odd + ".txt/maze.txt"},
		{snake, "--" + odd},
		{"XDG_DATA_HOME=" + odd, snake, "--diagnose"},
	} {
		p := d.Start(words...)
		p.ExitCode()
		if output := p.Output(); strings.Contains(output, "\x1b") || !strings.Contains(output, "[2Jb") {
			t.Errorf("%q printed %q", words, output)
		}
	}
}

func TestADamagedReplayOpenedFromTheDesktopIsExplainedInTheWindow(t *testing.T) {
	d := desktop(t)
	path := filepath.Join(d.Home, "damaged.replay")
	rig.Check(t, os.WriteFile(path, []byte("{"), 0o600))
	p := d.Launch(snake, "--from-desktop", path)
	if bare := rig.Count(p.Picture(), black); bare > 700*700*9/10 || !strings.Contains(p.Output(), path) {
		t.Errorf("%d pixels are black, and it printed %q", bare, p.Output())
	}
	quit(t, p)
}
