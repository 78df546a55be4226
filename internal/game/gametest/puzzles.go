package gametest

import (
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/modes/puzzle"
)

// SmallPuzzle has a par of 4.
const SmallPuzzle = "version: 2\ngame: puzzle\nname: Snack\n\n#######\n#S.a.E#\n#.....#\n#######\n"

// FirstInPar solves the first puzzle.
const FirstInPar = "RRRDDLLL"

// ShippedPuzzle is one of the game's own, by its chapter and its place there, both from 1.
func ShippedPuzzle(chapter, number int) *puzzle.Puzzle {
	return puzzle.Chapters()[chapter-1].Levels[number-1].Puzzle
}

// NewPuzzler starts as --mode puzzle does.
func NewPuzzler(t *testing.T, tweaks ...func(*game.Config)) *Player {
	p := NewPlayer(t, match.Classic, append(tweaks, func(c *game.Config) { c.Start = route.PlayPuzzle{} })...)
	p.Settle()
	return p
}

// OpenPuzzle opens any puzzle, even one that is still locked.
func OpenPuzzle(p *Player, chosen *puzzle.Puzzle) {
	p.UI.Nav.Go(route.PlayPuzzle{Puzzle: chosen})
	p.Settle()
}

// ActionOfLetter reads U, R, D or L.
func ActionOfLetter(letter rune) control.Action {
	return map[rune]control.Action{'U': control.Up, 'R': control.Right, 'D': control.Down, 'L': control.Left}[letter]
}

// MakeMoves presses an arrow for each of the letters U, R, D and L.
func MakeMoves(p *Player, letters string) {
	for _, letter := range letters {
		p.Press(ActionOfLetter(letter).String())
	}
}

// TakeFirstHint asks for a hint, and agrees to what it costs.
func TakeFirstHint(p *Player) {
	p.T.Helper()
	p.Press("H")
	p.Choose(p.UI.T("Hint"))
}
