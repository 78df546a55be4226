package main

import (
	"cmp"
	"flag"

	"snake/internal/game"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/world"
)

// gameOptions holds the flags of Arcade, challenges and seats. A zero value
// is a flag that was not given.
type gameOptions struct {
	board     match.BoardSize
	apples    int
	twists    *world.Twists
	daily     bool
	challenge *match.Setup
	lineUp    match.LineUp
	arena     match.Arena

	// These name one flag that was given for each kind of game, to show in an error.
	arcadeFlag string
	seatsFlag  string
}

func (g *gameOptions) declare(set *flag.FlagSet) {
	set.Func("board", "", func(value string) (err error) {
		g.arcadeFlag = "--board"
		g.board, err = match.ParseBoard(value)
		return err
	})
	set.Func("apples", "", func(value string) (err error) {
		g.arcadeFlag = "--apples"
		g.apples, err = match.ParseApples(value)
		return err
	})
	set.Func("twists", "", func(value string) error {
		twists, err := match.ParseTwists(value)
		g.arcadeFlag = "--twists"
		g.twists = &twists
		return err
	})
	set.BoolVar(&g.daily, "daily", false, "")
	set.Func("challenge", "", func(value string) error {
		setup, err := challenge.Parse(value)
		g.challenge = &setup
		return err
	})
	set.Func("seats", "", func(value string) error {
		seats, err := match.ParseSeats(value)
		g.seatsFlag = "--seats"
		g.lineUp = match.LineUpOf(seats...)
		return err
	})
	set.Func("arena", "", func(value string) (err error) {
		g.seatsFlag = "--arena"
		g.arena, err = match.ParseArena(value)
		return err
	})
}

func (g *gameOptions) isChallenge() bool { return g.daily || g.challenge != nil }

// override puts the flags in place of the saved choices, for this run.
func (g *gameOptions) override(config *game.Config) {
	s := &config.Settings
	s.Arcade.Board = cmp.Or(g.board, s.Arcade.Board)
	s.Arcade.Apples = cmp.Or(g.apples, s.Arcade.Apples)
	if g.twists != nil {
		s.Arcade.Twists = *g.twists
	}
	if g.lineUp != (match.LineUp{}) {
		s.LineUp = g.lineUp
		s.Assisted = match.Assists{}
		config.SeatsFromFlag = true
	}
	s.Arena = cmp.Or(g.arena, s.Arena)
}
