package lobby

import (
	"snake/internal/modes/match"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// portrait is the picture of the snake in a place. It turns with its player's keys, so each can find their own.
func (l *Lobby) portrait(seat match.Seat, place int) scene.Picture {
	board := pose(seat, l.headings[seat])
	board.Ground = l.ui.Looks.Ground(match.Setup{Mode: l.mode})
	return l.ui.Looks.OfMode(l.mode).Portrait(board, place)
}

// pose is a seat's snake, facing the direction that its player pressed last.
func pose(seat match.Seat, heading world.Dir) look.Snapshot {
	sketch := []string{"....", ">>E.", "...."}
	switch {
	case seat == nobody:
		sketch = []string{"....", "....", "...."}
	case heading == world.North:
		sketch = []string{"..N.", ">>^.", "...."}
	case heading == world.South:
		sketch = []string{"....", ">>v.", "..S."}
	case heading == world.West:
		sketch = []string{"....", ".W<<", "...."}
	case heading == world.East:
		sketch = []string{"....", ".>>E", "...."}
	}
	return look.Sketch(sketch)
}
