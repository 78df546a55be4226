package main

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"snake/tools/rig"
)

const (
	handheldWidth  = 640
	handheldHeight = 480
)

// padMapping names the buttons of the virtual pad, which SDL 2.0.14 does not know.
// The pad steers only if the launcher passes this mapping on to the game.
const padMapping = "00000000000000000000000000007601,Handheld," +
	"a:b0,b:b1,y:b3,start:b6,dpup:b11,dpdown:b12,dpleft:b13,dpright:b14,"

// portMasterControl stands in for PortMaster's control.txt. It notes each call that the launcher makes.
const portMasterControl = `note() { echo "$1" >>"$controlfolder/calls"; }
GPTOKEYB="note gptokeyb"
get_controls() { sdl_controllerconfig="` + padMapping + `"; }
pm_platform_helper() { note pm_platform_helper; }
pm_finish() { note pm_finish; }
`

// startGame gets from Home to a moving snake. Classic is the last tile of the second row.
func startGame(pad *rig.Pad) { pad.Press(rig.Down, rig.Right, rig.Right, rig.A, rig.Right) }

// continueGame gets from Home back into the saved game, and sets it moving.
func continueGame(pad *rig.Pad) { pad.Press(rig.A, rig.Down) }

// handheld is a device with the port unpacked on it.
type handheld struct {
	t        rig.T
	launcher string
	pidFile  string // The game's process ID is written here when it starts.
}

// savedGame is the part of a replay file that tells one game from another, and how far it got.
type savedGame struct {
	Seed  string
	Steps int
}

// playOnHandheld starts a game under PortMaster, and continues it on a box that has none.
func playOnHandheld(t rig.T, launcher, pidFile string) {
	h := handheld{t: t, launcher: launcher, pidFile: pidFile}

	h.playWithPortMaster()
	first := h.savedGame()
	fmt.Printf("with PortMaster: SIGTERM saved the game at step %d\n", first.Steps)

	h.playWithoutPortMaster()
	second := h.savedGame()
	if second.Seed != first.Seed || second.Steps <= first.Steps {
		t.Fatalf("the game %+v did not continue: the saved game is now %+v", first, second)
	}
	fmt.Printf("without PortMaster: the same game continued to step %d\n", second.Steps)
}

func (h handheld) playWithPortMaster() {
	folder := filepath.Join(h.t.TempDir(), "PortMaster")
	rig.Check(h.t, os.Mkdir(folder, 0o755))
	rig.Check(h.t, os.WriteFile(filepath.Join(folder, "control.txt"), []byte(portMasterControl), 0o644))

	h.play(startGame, "XDG_DATA_HOME="+filepath.Dir(folder))

	calls, err := os.ReadFile(filepath.Join(folder, "calls"))
	rig.Check(h.t, err)
	for _, call := range []string{"gptokeyb", "pm_platform_helper", "pm_finish"} {
		if !strings.Contains(string(calls), call) {
			h.t.Fatalf("the launcher never called %s", call)
		}
	}
}

// playWithoutPortMaster sets the pad's mapping as the menu of a retro box does.
func (h handheld) playWithoutPortMaster() {
	h.play(continueGame, "SDL_GAMECONTROLLERCONFIG="+padMapping)
}

// play runs the launcher, gets a snake moving, and ends the game as Start+Select does.
func (h handheld) play(begin func(*rig.Pad), env string) {
	d := rig.NewBareDesktop(h.t, handheldWidth, handheldHeight)
	pad := d.NewPad()
	launcher := d.Launch(env, pad.SocketEnv, h.launcher)
	game := h.gameProcess()
	h.t.Cleanup(func() { _ = game.Kill() }) // Killing the launcher would leave the game running.
	launcher.AwaitSize(handheldWidth, handheldHeight)

	pad.Plug()
	begin(pad)
	awaitMoves(h.t, launcher.Picture)

	rig.Check(h.t, game.Signal(syscall.SIGTERM))
	if launcher.ExitCode() != 0 {
		h.t.Fatalf("the launcher ended with exit code %d: %s", launcher.ExitCode(), launcher.Output())
	}
	strays, err := os.ReadDir(d.Home)
	rig.Check(h.t, err)
	if len(strays) > 0 {
		h.t.Fatalf("the game wrote outside its folder: %v", strays)
	}
}

func (h handheld) gameProcess() *os.Process {
	text, err := os.ReadFile(h.pidFile)
	rig.Check(h.t, err)
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	rig.Check(h.t, err)
	game, err := os.FindProcess(pid)
	rig.Check(h.t, err)
	return game
}

// savedGame reads the one unfinished game in the port's own folder.
func (h handheld) savedGame() savedGame {
	pattern := filepath.Join(filepath.Dir(h.launcher), "snake/saves/snake/replays/unfinished*.replay")
	paths, err := filepath.Glob(pattern)
	rig.Check(h.t, err)
	if len(paths) != 1 {
		h.t.Fatalf("want one file like %s, got %v", pattern, paths)
	}
	file, err := os.ReadFile(paths[0])
	rig.Check(h.t, err)
	var game savedGame
	rig.Check(h.t, json.Unmarshal(file, &game))
	return game
}

// awaitMoves waits until Classic's head has been seen in several places.
func awaitMoves(t rig.T, screenshot func() *image.RGBA) {
	const enough = 8 // This is more than changing screens or a countdown can give.
	places := map[image.Point]bool{}
	rig.Until(t, "the snake to move", func() bool {
		places[firstPixel(screenshot(), head)] = true
		return len(places) >= enough
	})
}
