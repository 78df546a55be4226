package main

import (
	"path/filepath"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/world"
)

// The columns of the help: where an option's description begins, and the last that it may fill.
const (
	helpIndent = 20
	helpWidth  = 79
)

// usage is the help. Its lists come from the tables of modes, twists and arenas.
// It names the program after its path, because the .deb's is snake-sdl.
func usage(path string) string {
	var twists []string
	for _, twist := range world.AllTwists() {
		twists = append(twists, twist.Name)
	}
	return strings.NewReplacer(
		"{command}", strings.TrimSuffix(filepath.Base(path), ".exe"),
		"{modes}", wrap(listOf(namesOf(modes()), "or")),
		"{twists}", wrap("none, or any of "+listOf(twists, "and")),
		"{arenas}", wrap(listOf(namesOf(match.Arenas()), "or")),
	).Replace(usageTemplate)
}

func namesOf[Name ~string](values []Name) (names []string) {
	for _, value := range values {
		names = append(names, string(value))
	}
	return names
}

// listOf writes names as in "a, b or c".
func listOf(names []string, lastJoiner string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " " + lastJoiner + " " + names[last]
}

// wrap breaks an option's description into lines.
func wrap(description string) string {
	words := strings.Fields(description)
	lines := []string{words[0]}
	for _, word := range words[1:] {
		line := &lines[len(lines)-1]
		if helpIndent+len(*line+" "+word) <= helpWidth {
			*line += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n"+strings.Repeat(" ", helpIndent))
}

const usageTemplate = `Usage: {command} [options] [FILE]

FILE is a replay to watch, or a maze or a puzzle to play. With no game named,
Snake opens on Classic, or on Home if you last played something else.

Window
  --size WxH        inside size in points (default 700x700)
  --fullscreen      fill the screen (--fullscreen=false for a window)
  --scale F         pixels in a point, 0.5 to 8 (default: the screen's)
  --renderer NAME   auto, gpu or software (default auto)
  --look NAME       garden, blocks, or auto: blocks for Classic and Walls
  --motion=false    no gliding, effects or changing colours
  --language CODE   such as en, de or pt_BR (default auto: the system's)

Game
  --home            start on Home, with every kind of game
  --mode NAME       {modes}
  --maze FILE       play a maze of your own
  --edit FILE       draw a maze or a puzzle, in a new or an existing file
  --demo            watch a bot fill the board
  --replay FILE     watch a recorded game
  --speed N         steps a second, 2 to 30 (default 6)
  --turn-based      one step for each direction pressed (for one player)
  --seed N          the same seed and moves give the same apples
  --mute            start without sound

Arcade (each defaults to the last choice in the menu)
  --board NAME      small, medium or large
  --apples N        1, 3 or 5 at once
  --twists A,B      {twists}

Challenges
  --daily           play today's game, the same for everyone
  --challenge CODE  play the game of a code, of a date such as 2026-12-25,
                    or of a friend's whole result, in quotes

Rounds (--mode versus), Feast and Together
  --seats A,B       two to four of arrows, wasd, ijkl, keypad, pad1 to pad4,
                    touch, and the bots easy, medium and hard
  --arena NAME      {arenas}

Kiosk
  --kiosk           full screen for a public place: only a signal ends it
  --idle SECONDS    time without input that ends a visit (default 60)

Other
  --verify FILE     print a replay's result, a puzzle's par, or how a bot
                    does in a maze
  --diagnose        print versions, drivers, pads and file paths, and exit
  --from-desktop    if FILE cannot be opened, say why in the window
  --version         print the version, and exit
  --help            print this, and exit
`
