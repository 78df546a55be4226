package puzzles_test

import (
	"strings"
	"testing"

	"snake/internal/game/gametest"
	"snake/internal/modes/puzzle"
)

func TestEachRefusalSaysWhy(t *testing.T) {
	for want, tc := range map[string]struct{ row, moves string }{
		"taken every key":              {"#k.SLE#", "R"},
		"eaten all the fruit":          {"#a.SE.#", "R"},
		"You cannot back up":           {"#S...E#", "RL"},
		"|Your body is in the way.|":   {"#S...E#", "RRULD"},
		"still unrolling":              {"#S...E#", "RULD"},
		"Beyond the portal: A wall":    {"#ES1#1#", "R"},
		"A wall stops the boulder":     {"#E..So#", "R"},
		"A lock stops the boulder":     {"#kSoLE#", "R"},
		"The burrow stops the boulder": {"#.SoE.#", "R"},
		"only one boulder":             {"#Soo.E#", "R"},
		"Fruit stops the boulder":      {"#Soa.E#", "R"},
		"A key stops the boulder":      {"#SokLE#", "R"},
		"tail does not make way":       {"#So.#E#", "URRDL"},
		"You are stuck":                {"#S#.#E#", "URRD"},
	} {
		t.Run(strings.Trim(want, "|"), func(t *testing.T) {
			p := gametest.NewPuzzler(t)
			gametest.OpenPuzzle(p, drawnPuzzle(t, "length: 5", "", "#######", "#.....#", tc.row, "#######"))
			gametest.MakeMoves(p, tc.moves)
			p.Sees(want)
		})
	}
}

func TestParcelPostTellsOfTheWallBeyondItsPortal(t *testing.T) {
	p := gametest.NewPuzzler(t)
	for _, chapter := range puzzle.Chapters() {
		for _, level := range chapter.Levels {
			if level.Name == "Parcel post" {
				gametest.OpenPuzzle(p, level.Puzzle)
			}
		}
	}
	gametest.MakeMoves(p, "LU")
	p.Sees("Beyond the portal: A wall")
}
