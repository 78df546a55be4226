package blocks

import (
	"snake/internal/view/look"
	"snake/internal/world"
)

// fastestMovingStripes is in steps a second. Stripes that move with the snake change each cell's colour
// at every step, and above this speed that is more than the three flashes a second which WCAG allows.
const fastestMovingStripes = 6

// stripes follows where a snake's two colours lie along it. Its zero value has the first colour at the head.
type stripes struct {
	steps   int // that the snake had taken at the last update
	shifted bool
}

// follow takes note of a snake's steps. If the stripes are pinned, they stay on their cells as the snake moves on.
func (s *stripes) follow(snake *world.Snake, pinned bool) {
	steps := snake.Moves() - 1
	if pinned && (steps-s.steps)%2 != 0 {
		s.shifted = !s.shifted
	}
	s.steps = steps
}

// apply gives a skin its stripes as they lie now.
func (s *stripes) apply(skin Skin) Skin {
	if !s.shifted {
		return skin
	}
	if skin.Head == skin.Body[0] {
		skin.Head = skin.Body[1]
	}
	skin.Body[0], skin.Body[1] = skin.Body[1], skin.Body[0]
	return skin
}

// Update pins the snakes' stripes to the board whenever they would flash.
func (l *Look) Update(u look.Update) {
	pinned := l.Still || max(u.Speed, u.Pace) > fastestMovingStripes
	for i := range u.World.Snakes() {
		l.stripes[i].follow(u.World.Snake(i), pinned)
	}
}

// stripedSkins is the skins of a game's snakes, with their stripes as they lie now.
func (l *Look) stripedSkins(skins []Skin) []Skin {
	for i := range skins {
		skins[i] = l.stripes[i].apply(skins[i])
	}
	return skins
}
