package bot

import "snake/internal/world"

// Easy is an inattentive bot. It mostly carries on, overshoots the apple, and
// now and then fails to see what is in front of it.
type Easy struct {
	Random  world.Random
	toApple appleDistances
}

// Turn chooses the next move.
func (e *Easy) Turn(w *world.World, snake int) world.Dir {
	all := moves(w, w.Snake(snake))
	attention := 20 // per cent
	if !all[0].safe {
		attention = 85
	}
	if e.Random.Below(100) >= attention {
		return all[0].dir
	}
	e.toApple.update(w)
	return best(all, func(m move) int { return -e.toApple.from(w, m.to) })
}
