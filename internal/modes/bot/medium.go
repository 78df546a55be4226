package bot

import (
	"slices"

	"snake/internal/world"
)

// Medium heads for the apple, but often turns late. It keeps out of pockets
// too small for it and out of a rival's reach, but plans nothing.
type Medium struct {
	Random  world.Random
	toApple appleDistances
}

// Turn chooses the next move.
func (b *Medium) Turn(w *world.World, snake int) world.Dir {
	me := w.Snake(snake)
	rivals := rivalHeads(w, snake)
	b.toApple.update(w)
	late := b.Random.Below(5) < 2
	return best(moves(w, me), func(m move) (rating int) {
		if room(w, m.to, me.Limit()) < me.Limit() {
			rating += trapped
		}
		if slices.ContainsFunc(rivals, func(head world.Cell) bool { return isBeside(w, head, m.to) }) {
			rating += headOn
		}
		if late {
			return rating // With equal ratings, it goes straight on if that is safe.
		}
		return rating - b.toApple.from(w, m.to)
	})
}

// room counts the free cells that can be reached from one, and stops at enough.
func room(w *world.World, from world.Cell, enough int) int {
	found := append(make([]world.Cell, 0, 32), from)
	for i := 0; i < len(found) && len(found) < enough; i++ {
		for _, dir := range world.Dirs() {
			next, open := w.Board().Ahead(found[i], dir)
			if open && !w.Held(next) && !slices.Contains(found, next) {
				found = append(found, next)
			}
		}
	}
	return len(found)
}
