package main

import (
	"cmp"
	"fmt"

	"snake/internal/modes/match"
)

// settleMode refuses flags that ask for different games.
func (o *options) settleMode() error {
	var asked []string
	for _, game := range []struct {
		flag  string
		given bool
	}{
		{"--mode", o.mode != "" && !o.modeIsImplied()},
		{o.games.arcadeFlag, o.games.arcadeFlag != ""}, {o.games.rivalsFlag, o.games.rivalsFlag != ""},
		{"--daily", o.games.daily}, {"--challenge", o.games.challenge != nil}, {"a file", o.file != ""},
		{"--maze", o.maze != ""}, {"--edit", o.edit != ""}, {"--demo", o.demo}, {"--replay", o.replay != ""}, {"--verify", o.verify != ""},
	} {
		if game.given {
			asked = append(asked, game.flag)
		}
	}
	if len(asked) > 1 {
		return fmt.Errorf("%s and %s cannot be used together (see --help)", asked[0], asked[1])
	}
	if o.games.isChallenge() && (o.speed != nil || o.seed != nil) {
		return fmt.Errorf("%s sets its own speed and seed (see --help)", asked[0])
	}
	o.mode = cmp.Or(o.mode, o.impliedMode())
	return nil
}

// impliedMode is the mode that the other flags are for.
func (o *options) impliedMode() match.Mode {
	switch {
	case o.maze != "":
		return match.Maze
	case o.games.arcadeFlag != "" || o.games.isChallenge():
		return match.Arcade
	case o.games.rivalsFlag != "":
		return match.Versus
	}
	return match.Classic
}

// modeIsImplied reports whether --mode only says what another flag does.
func (o *options) modeIsImplied() bool {
	switch o.mode {
	case match.Classic:
		return false
	case match.Walls:
		return o.demo
	case match.Feast:
		return o.games.rivalsFlag != ""
	}
	return o.mode == o.impliedMode()
}
