package world

// The steps for which a snake stands still when it finds itself somewhere new.
// Any turn ends the wait.
const (
	shortRest = 2
	longRest  = 6 // with something just ahead
)

// facesDanger reports whether a snake that went straight on would crash within three steps.
func (w *World) facesDanger(i int) bool {
	at := w.snakes[i].Head()
	for range 3 {
		next, into := w.look(i, at, w.snakes[i].heading)
		if into != Nothing {
			return true
		}
		at = next
	}
	return false
}

// isBoxedIn reports whether every move that a snake could make is a hit.
func (w *World) isBoxedIn(i int) bool { return !w.hasWayOn(i, w.snakes[i].Head()) }

// hasWayOn reports whether a snake with its head on a cell would have a safe move.
func (w *World) hasWayOn(i int, from Cell) bool {
	for _, d := range Dirs() {
		if _, into := w.look(i, from, d); into == Nothing && d != w.snakes[i].heading.Reverse() {
			return true
		}
	}
	return false
}
