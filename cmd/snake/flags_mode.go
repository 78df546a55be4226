package main

import (
	"cmp"
	"fmt"

	"snake/internal/modes/match"
	"snake/internal/player/replay"
)

// puzzleMode is the only value of --mode that is not in the table of package match.
const puzzleMode match.Mode = replay.PuzzleMode

// modes lists the values of --mode.
func modes() []match.Mode { return append(match.Modes(), puzzleMode) }

// chooseMode sets the mode that the flags ask for. It refuses flags that ask for different games.
func (o *options) chooseMode() error {
	if err := o.checkFlagsSuitMode(); err != nil {
		return err
	}
	asked := o.gamesAskedFor()
	if len(asked) > 1 {
		return fmt.Errorf("%s and %s cannot be used together (see --help)", asked[0], asked[1])
	}
	if o.games.isChallenge() && (o.speed != nil || o.seed != nil) {
		return fmt.Errorf("%s sets its own speed and seed (see --help)", asked[0])
	}
	o.namesGame = len(asked) > 0
	o.mode = cmp.Or(o.mode, o.impliedMode())
	return nil
}

// checkFlagsSuitMode refuses a flag that the mode of --mode has no use for, and names the modes that have.
func (o *options) checkFlagsSuitMode() error {
	if o.mode == "" {
		return nil
	}
	for _, given := range []struct {
		flag  string
		needs match.Needs
	}{
		{o.games.arcadeFlag, match.NeedsVariant},
		{o.games.seatsFlag, match.NeedsSeats},
	} {
		if given.flag != "" && o.mode.Kind().Needs != given.needs {
			modes := listOf(modesThatNeed(given.needs), "or")
			return fmt.Errorf("%s is only for --mode %s, not %s (see --help)", given.flag, modes, o.mode)
		}
	}
	return nil
}

func modesThatNeed(needs match.Needs) (names []string) {
	for _, kind := range match.Kinds() {
		if kind.Needs == needs {
			names = append(names, string(kind.Mode))
		}
	}
	return names
}

// gamesAskedFor lists the given flags that each choose a game.
func (o *options) gamesAskedFor() (flags []string) {
	for _, choice := range []struct {
		flag  string
		given bool
	}{
		{"--mode", o.mode != "" && !o.modeIsImplied()},
		{o.games.arcadeFlag, o.games.arcadeFlag != ""},
		{o.games.seatsFlag, o.games.seatsFlag != ""},
		{"--kiosk", o.kiosk},
		{"--home", o.home != nil && *o.home && !o.kiosk},
		{"--daily", o.games.daily},
		{"--challenge", o.games.challenge != nil},
		{"a file", o.file != ""},
		{"--maze", o.maze != ""},
		{"--edit", o.edit != ""},
		{"--demo", o.demo},
		{"--replay", o.replay != ""},
		{"--verify", o.verify != ""},
	} {
		if choice.given {
			flags = append(flags, choice.flag)
		}
	}
	return flags
}

// impliedMode is the mode that the other flags are for.
func (o *options) impliedMode() match.Mode {
	switch {
	case o.maze != "":
		return match.Maze
	case o.games.arcadeFlag != "" || o.games.isChallenge():
		return match.Arcade
	case o.games.seatsFlag != "":
		return match.Versus
	}
	return match.Classic
}

// modeIsImplied reports whether --mode agrees with another flag that chooses a game.
func (o *options) modeIsImplied() bool {
	switch {
	case o.mode == match.Classic:
		return false
	case o.mode == puzzleMode:
		return o.file != ""
	case o.mode == match.Walls:
		return o.demo
	case o.mode.Kind().Needs == match.NeedsSeats:
		return o.games.seatsFlag != ""
	}
	return o.mode == o.impliedMode()
}
