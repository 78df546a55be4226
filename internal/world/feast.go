package world

// Feast is a timed game for the snakes of a versus round. A crash costs a
// quarter of a snake's length and some steps, and the longest snake wins.
func Feast(round Rules, steps, respawnSteps int) Rules {
	rules := round
	rules.Quota, rules.Orchard = 0, nil
	rules.Servings = len(rules.Starts) + 2
	rules.TimeLimit = steps
	rules.RespawnSteps = respawnSteps
	return rules
}

// StepsLeft is the time that a timed game has to run. It is 0 in any other.
func (w *World) StepsLeft() int { return max(0, w.rules.TimeLimit-w.steps) }

// timedOutcome gives a tie to nobody.
func (w *World) timedOutcome() (winner int, over bool) {
	if w.StepsLeft() > 0 {
		return -1, false
	}
	longest := 0
	for i := range w.snakes {
		switch limit := w.snakes[i].limit; {
		case limit > longest:
			winner, longest = i, limit
		case limit == longest:
			winner = -1
		}
	}
	return winner, true
}

// respawn charges the snakes that have just crashed, and brings back those that
// have waited long enough, each as soon as its start is clear.
func (w *World) respawn(events Events) Events {
	for i := range w.snakes {
		s, start := &w.snakes[i], w.rules.Starts[i]
		switch {
		case events[i].Hit:
			s.limit = max(w.rules.Limit, s.limit-s.limit/4)
			s.returns = w.steps + w.rules.RespawnSteps
		case !s.Alive() && w.steps >= s.returns && w.takesHazard(start.Cell):
			s.crash, s.heading, s.rest = Crash{}, start.Heading, longRest
			w.pushHead(i, start.Cell)
			s.setSegment(1, s.Segment(0)) // its tail has left no cell
			events[i].Respawned = true
		}
	}
	return events
}
