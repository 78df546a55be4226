package world

// The steps for which a snake stands still when it finds itself somewhere new.
// Any turn ends the wait.
const (
	shortRest = 2
	longRest  = 6 // with something just ahead
)

// dangerSteps is how far ahead an obstacle earns a long rest.
const dangerSteps = 3

// facesDanger reports whether a snake that went straight on would crash very soon.
func (w *World) facesDanger(i int) bool {
	at := w.snakes[i].Head()
	for range dangerSteps {
		next, into := w.look(i, at, w.snakes[i].heading)
		if into != Nothing {
			return true
		}
		at = next
	}
	return false
}

// stall holds an assisted snake where it would have crashed, and reports whether it
// was held in the step before too. A snake with no way out draws in its tail until
// there is one, and then grows back.
func (w *World) stall(i int) (again bool) {
	s := &w.snakes[i]
	again = s.stalled
	s.stalled = true
	s.heading = s.Segment(0).Heading // Otherwise two blocked turns in a row would reverse the snake.
	if s.length > 1 && w.isBoxedIn(i) {
		s.length--
	}
	return again
}

// isBoxedIn reports whether every move that a snake could make is a hit.
func (w *World) isBoxedIn(i int) bool { return !w.hasSafeMove(i, w.snakes[i].Head()) }

// hasSafeMove reports whether a snake with its head on a cell could move without a hit.
func (w *World) hasSafeMove(i int, from Cell) bool {
	for _, d := range Dirs() {
		_, into := w.look(i, from, d)
		if into == Nothing && d != w.snakes[i].heading.Reverse() {
			return true
		}
	}
	return false
}
