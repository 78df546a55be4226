//go:build unix

// Package handheld holds the files of the port, and the test of its launcher.
package handheld

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// control stands in for PortMaster's control.txt.
const control = `directory=%q
GPTOKEYB=true
get_controls() { sdl_controllerconfig="a pad"; }
pm_platform_helper() { :; }
pm_finish() { :; }
`

// game stands in for the program, and tells how it was started.
const game = "#!/bin/sh\necho \"$SDL_GAMECONTROLLERCONFIG|$XDG_DATA_HOME|$*\"\n"

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// run starts a shell with nothing of the caller's environment, and returns what it prints.
func run(t *testing.T, words ...string) string {
	t.Helper()
	shell := exec.CommandContext(t.Context(), words[0], words[1:]...)
	shell.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir()}
	output, err := shell.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return string(output)
}

func wantStarted(t *testing.T, port, mapping string) {
	t.Helper()
	want := mapping + "|" + port + "/saves|--fullscreen --home --diagnose\n"
	if got := read(t, port+"/log.txt"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMinUIFindsTheGameAndStartsIt(t *testing.T) {
	card := filepath.Join(t.TempDir(), "sd card")
	directory, port := card[1:], card+"/ports/snake"
	script := strings.ReplaceAll(read(t, "Snake.sh"), "/roms/ports/PortMaster", card+"/Emus/PortMaster")
	write(t, card+"/Roms/Snake.sh", script)
	write(t, card+"/Emus/PortMaster/control.txt", fmt.Sprintf(control, directory))
	write(t, port+"/snake.aarch64", game)

	line := regexp.MustCompile(`(?m)^GAMEDIR=.*`).FindString(script)
	if got := run(t, "sh", "-c", `directory=$0; eval "$1"; printf %s "$GAMEDIR"`, directory, line); got != port {
		t.Errorf("the line %q gives %q", line, got)
	}
	run(t, "sh", card+"/Roms/Snake.sh", "--diagnose")
	wantStarted(t, port, "a pad")
}

func TestWithoutPortMasterTheGameLiesBesideItsLauncher(t *testing.T) {
	ports := filepath.Join(t.TempDir(), "sd card")
	write(t, ports+"/Snake.sh", read(t, "Snake.sh"))
	write(t, ports+"/snake/snake.aarch64", game)
	run(t, "bash", ports+"/Snake.sh", "--diagnose")
	wantStarted(t, ports+"/snake", "")
}
