package world

func flip() Twist {
	return Twist{
		Name: "flip", Title: translatable("Flip"), Blurb: translatable("eating swaps your head and tail"),
		Sketch: []string{
			".......",
			".W<<<..",
			"....^..",
			".a..^<.",
			".......",
		},
		stepped: flipAfterEating,
	}
}

// flipAfterEating spares a snake whose tail has nowhere to go.
func flipAfterEating(w *World, event Event) Event {
	s := &w.snakes[0]
	if !event.Ate {
		return event
	}
	w.turnAbout()
	if w.isBoxedIn(0) {
		w.turnAbout()
		return event
	}
	event.Flipped = true
	s.rest = shortRest
	if w.facesDanger(0) {
		s.rest = longRest
	}
	w.reflect()
	return event
}

// turnAbout swaps the player's head and tail.
func (w *World) turnAbout() {
	s := &w.snakes[0]
	old := make([]Segment, s.length)
	for i := range old {
		old[i] = s.Segment(i)
	}
	for i, segment := range old {
		// It is now entered from the segment that used to come after it.
		segment.Heading = old[max(i-1, 0)].Heading.Reverse()
		s.setSegment(s.length-1-i, segment)
	}
	s.setSegment(s.length, s.Segment(s.length-1)) // the new tail has left no cell
	s.heading = s.Segment(0).Heading
	w.markBody(0)
	w.reflect()
}
