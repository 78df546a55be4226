package world

// respawn shortens the snakes that have just crashed, and brings back those that
// have waited long enough, each as soon as its start is clear of rivals.
func (w *World) respawn(events *Events) {
	for i := range w.snakes {
		s := &w.snakes[i]
		start := w.rules.Starts[i]
		switch {
		case s.Alive():
		case events[i].Hit:
			s.limit = max(w.rules.Limit, s.limit-s.limit/4)
			s.respawnStep = w.steps + w.rules.RespawnSteps
		case w.steps >= s.respawnStep && (w.rules.Team || w.hazardFits(start.Cell)):
			s.restart(start)
			events[i].Respawned = true
		}
	}
}

// restart puts a snake that has crashed back on its start, where it waits a moment.
func (s *Snake) restart(start Start) {
	s.crash = Crash{}
	s.heading = start.Heading
	s.rest = longRest
	s.pushHead(start.Cell)
	s.setSegment(1, s.Segment(0)) // its tail has left no cell
}
