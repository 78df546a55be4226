package puzzle

import (
	"fmt"
	"strings"

	"snake/internal/world"
)

// moveLetters is in the order of world.Dirs.
const moveLetters = "URDL"

// Moves is a series of moves, such as a solution.
type Moves []world.Dir

// String writes the moves in the letters U, R, D and L.
func (m Moves) String() string {
	letters := make([]byte, len(m))
	for i, dir := range m {
		letters[i] = moveLetters[dir-world.North]
	}
	return string(letters)
}

// ParseMoves reads what String writes.
func ParseMoves(letters string) (Moves, error) {
	moves := make(Moves, 0, len(letters))
	for _, letter := range letters {
		i := strings.IndexRune(moveLetters, letter)
		if i < 0 {
			return nil, fmt.Errorf("move %d is %q: want U, R, D or L", len(moves)+1, letter)
		}
		moves = append(moves, world.Dirs()[i])
	}
	return moves, nil
}

// Play makes a series of moves. It stops with an error at one that is refused.
func (s State) Play(moves Moves) (State, error) {
	var played State
	played.copyFrom(&s)
	for i, dir := range moves {
		if dir == world.None || !played.CanMove(dir) {
			return played, fmt.Errorf("move %d cannot be made", i+1)
		}
		played.takeStep(played.planStep(dir))
	}
	return played, nil
}
