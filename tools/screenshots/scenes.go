package main

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"slices"
	"time"

	"snake/tools/rig"
)

const (
	filmLength = 10 * time.Second
	stillSize  = "800x560"
	settling   = 3 * time.Second // for a page to appear, and the editor's bot to give its verdict
)

// newDesktop is for one scene, so that no game finds what another saved.
func newDesktop(t rig.T) *rig.Desktop { return rig.NewDesktop(t, 1280, 800) }

// garden films a bot's game of Arcade, from when the snake has grown long.
func garden(t rig.T, snake string) []frame {
	const skipped, recorded = 200, 320 // steps
	d := newDesktop(t)
	path := filepath.Join(d.Home, "garden.replay")
	rig.Check(t, os.WriteFile(path, arcadeReplay(t, recorded), 0o644))
	p := d.Launch(snake, "--size", "680x640", "--replay", path)
	defer p.Kill()
	p.Press("BackSpace") // to the start, however long the window took to open
	p.Press(slices.Repeat([]string{"period"}, skipped)...)
	p.Press("space")
	time.Sleep(1500 * time.Millisecond) // past a blink, as some viewers show only the first frame
	return film(p, filmLength, func(*image.RGBA) {})
}

// classic films the game that a bare command opens.
func classic(t rig.T, snake string) []frame {
	p := newDesktop(t).Launch(snake, "--size", "600x600", "--seed", "3")
	defer p.Kill()
	player := chaser{game: p}
	film(p, filmLength, player.steer) // a rehearsal, for the snake to grow
	return film(p, filmLength, player.steer)
}

// mazesCleared is how far the player in the pictures has come in the campaign.
const mazesCleared = 10

// home pictures Home for a player who has some medals, and a game to continue.
func home(t rig.T, snake string) *image.RGBA {
	const played = 200 // steps
	d := newDesktop(t)
	putFile(t, d, "scores.json", campaignScores(t, mazesCleared))
	putFile(t, d, "replays/unfinished.replay", arcadeReplay(t, played))
	p := d.Launch(snake, "--size", stillSize, "--home")
	defer p.Kill()
	return still(t, p)
}

// result pictures the end of a bot's game of Arcade, which is continued and left to crash.
func result(t rig.T, snake string) *image.RGBA {
	const played = 200 // steps
	d := newDesktop(t)
	putFile(t, d, "replays/unfinished.replay", arcadeReplay(t, played))
	p := d.Launch(snake, "--size", stillSize, "--home")
	defer p.Kill()
	p.Press("Return", "space") // Continue
	rig.Until(t, "the crash", func() bool {
		_, err := os.Stat(dataPath(d, "replays/last.replay"))
		return err == nil
	})
	return still(t, p)
}

// arcade pictures the page of twists, with two of them chosen.
func arcade(t rig.T, snake string) *image.RGBA {
	d := newDesktop(t)
	putSettings(t, d, `twists = ["wrap", "rubble"]`)
	p := d.Launch(snake, "--size", stillSize, "--home")
	defer p.Kill()
	p.Press("Down", "space") // the second button of the fourth tile
	p.AwaitTitle("Snake - Arcade")
	return still(t, p)
}

// puzzle pictures a puzzle that has most kinds of piece, a few moves in.
func puzzle(t rig.T, snake string) *image.RGBA {
	p := newDesktop(t).Launch(snake, "--size", stillSize, "internal/modes/puzzle/levels/5-8-grand-tour.txt")
	defer p.Kill()
	p.Press("Down", "Left", "Left")
	p.AwaitTitle("3 moves")
	return still(t, p)
}

// picker pictures the campaign part of the way through.
func picker(t rig.T, snake string) *image.RGBA {
	d := newDesktop(t)
	putFile(t, d, "scores.json", campaignScores(t, mazesCleared))
	p := d.Launch(snake, "--size", stillSize, "--home")
	defer p.Kill()
	p.Press("Right", "Right", "Return") // the third tile
	p.AwaitTitle("Snake - Mazes")
	return still(t, p)
}

func editor(t rig.T, snake string) *image.RGBA {
	p := newDesktop(t).Launch(snake, "--size", stillSize, "--edit", "internal/modes/maze/levels/17-butterfly.txt")
	defer p.Kill()
	return still(t, p)
}

// still waits until the window has not changed for a while, and pictures it.
func still(t rig.T, p *rig.Program) (picture *image.RGBA) {
	rig.Until(t, "a still picture", func() bool {
		picture = p.Picture()
		time.Sleep(settling)
		return bytes.Equal(picture.Pix, p.Picture().Pix)
	})
	return picture
}

func dataPath(d *rig.Desktop, name string) string {
	return filepath.Join(d.Home, ".local/share/snake", name)
}

// putFile writes one of the game's data files on a desktop.
func putFile(t rig.T, d *rig.Desktop, name string, data []byte) { write(t, dataPath(d, name), data) }

func putSettings(t rig.T, d *rig.Desktop, text string) {
	write(t, filepath.Join(d.Home, ".config/snake/settings.toml"), []byte(text+"\n"))
}

func write(t rig.T, path string, data []byte) {
	rig.Check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	rig.Check(t, os.WriteFile(path, data, 0o600))
}
