package bot

import "snake/internal/world"

// Forager plays Arcade as a practised person does. It heads for the nearest apple
// or key, goes round bad fruit, and keeps a way out some steps ahead. It tries each
// move on a copy of the world, so it allows for flips, warps and the mirror snake.
// Now and then it turns a step late.
//
// The daily game's targets come from its play, so a change to it changes them.
type Forager struct {
	Random    world.Random
	Foresight int // the steps for which it keeps a way out
	LateTurns int // how many turns in a thousand come a step late

	// These are kept between turns only to reuse their memory.
	opens []int
	queue []waypoint
}

// waypoint is a cell that the search has reached.
type waypoint struct {
	cell    world.Cell
	heading world.Dir
	first   world.Dir // the move that its path begins with
	step    int
}

// Turn chooses the next move.
func (f *Forager) Turn(w *world.World, _ int) world.Dir {
	s := w.Snake(0)
	if s.Heading() == world.None {
		return world.East // where the first apple lies
	}
	choice := f.choose(w)
	if choice != s.Heading() && !s.Resting() && f.Random.Below(1000) < f.LateTurns {
		return s.Heading()
	}
	return choice
}

// choose takes the move towards fruit if it keeps a way out, or else another that does.
func (f *Forager) choose(w *world.World) world.Dir {
	heading := w.Snake(0).Heading()
	forward := forwardDirs(heading)
	candidates := append([]world.Dir{f.towardsFruit(w)}, forward[:]...)
	fallback := heading
	for _, d := range candidates {
		if d == world.None || w.Blocked(0, d) {
			continue
		}
		next := w.Clone()
		next.Step(world.Turns{d})
		if next.HasWayOut(f.Foresight) {
			return d
		}
		fallback = d
	}
	return fallback
}

// towardsFruit is the first move of a shortest path to an apple or a key, or None.
func (f *Forager) towardsFruit(w *world.World) world.Dir {
	board := w.Board()
	s := w.Snake(0)
	f.opens = w.OpeningSteps(f.opens)
	f.queue = append(f.queue[:0], waypoint{cell: s.Head(), heading: s.Heading()})
	for i := 0; i < len(f.queue); i++ {
		from := f.queue[i]
		for _, d := range forwardDirs(from.heading) {
			to, open := board.Ahead(from.cell, d)
			if !open || from.step+1 < f.opens[board.Index(to)] {
				continue
			}
			f.opens[board.Index(to)] = world.Never // so that no other path enters it
			next := waypoint{cell: to, heading: d, first: from.first, step: from.step + 1}
			if i == 0 {
				next.first = d
			}
			item, found := w.ItemAt(to)
			if !found {
				f.queue = append(f.queue, next)
			} else if item.Kind.IsApple() || item.Kind == world.Key {
				return next.first
			}
		}
	}
	return world.None
}
