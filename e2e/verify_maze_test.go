package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestVerifyAMazeWithNoDisplay(t *testing.T) {
	const rungs = "#########\n#S......#\n#.#####.#\n#.......#\n#.#####.#\n#.......#\n#########\n"
	for apples, want := range map[string]string{
		"2":  "bot: cleared 20 of 20 games\n",
		"18": "bot: cleared 0 of 20 games\nsnake: warning: the bot could not clear",
	} {
		file := filepath.Join(t.TempDir(), "Rungs.txt")
		if err := os.WriteFile(file, []byte(rungs+"apples: "+apples), 0o644); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command(snake, "--verify", file)
		cmd.Env = []string{}
		got, err := cmd.CombinedOutput()
		if err != nil || !strings.HasPrefix(string(got), "name: Rungs\nsize: 9x7\napples: "+apples+"\n"+want) {
			t.Errorf("got %v and\n%s", err, got)
		}
	}
}

func TestVerifyAPuzzleWithNoDisplay(t *testing.T) {
	const header = "\ufeffVersion: 2\r\n\r\nGAME: Puzzle\r\n"
	field := strings.Repeat(strings.Repeat("a", 99)+"\n", 98)
	for _, c := range []struct {
		drawing, want string
		exitCode      int
	}{
		{"#####\n#Sa.#\n###E#\n#####", "name: Lane\nsize: 5x4\npar: 3\nsolution: RRD\n", 0},
		{"#####\n#aS.#\n###E#\n#####", "name: Lane\nsize: 5x4\npar: none\n", 0},
		{"SE" + field[2:], "name: Lane\nsize: 99x98\npar: unknown\n", 0},
		{"#####\n#S?E#\n#####", "line 5, column 3: unknown character '?'", 1},
	} {
		file := filepath.Join(t.TempDir(), "Lane.txt")
		if err := os.WriteFile(file, []byte(header+c.drawing), 0o644); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command(snake, "--verify", file)
		cmd.Env = []string{}
		got, err := cmd.CombinedOutput()
		isRight := string(got) == c.want || c.exitCode != 0 && strings.Contains(string(got), c.want)
		if !isRight || cmd.ProcessState.ExitCode() != c.exitCode {
			t.Errorf("got %v and\n%s", err, got)
		}
	}
}
