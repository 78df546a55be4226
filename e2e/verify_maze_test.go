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
