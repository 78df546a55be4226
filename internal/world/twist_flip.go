package world

func flip() Twist {
	return Twist{
		Name:  "flip",
		Title: translatable("Flip"),
		Blurb: translatable("eating swaps your head and tail"),
		Sketch: []string{
			".......",
			".W<<<..",
			"....^..",
			".a..^<.",
			".......",
		},
		Version: 2,
		hooks:   &flipHooks{},
	}
}

type flipHooks struct{ noHooks }

func (h flipHooks) clone() hooks { return &h }

// afterMove flips a snake that has eaten, unless its tail has nowhere to go.
func (flipHooks) afterMove(w *World, event Event) Event {
	if !event.Ate {
		return event
	}
	swapEnds(w)
	if w.isBoxedIn(0) {
		swapEnds(w)
		return event
	}
	event.Flipped = true
	w.snakes[0].rest = shortRest
	if w.facesDanger(0) {
		w.snakes[0].rest = longRest
	}
	w.updateMirror()
	return event
}

// swapEnds makes the player's tail its head.
func swapEnds(w *World) {
	s := &w.snakes[0]
	old := make([]Segment, s.length)
	for i := range old {
		old[i] = s.Segment(i)
	}
	for i, segment := range old {
		// The segment is now entered from the one that used to come after it.
		segment.Heading = old[max(i-1, 0)].Heading.Reverse()
		s.setSegment(s.length-1-i, segment)
	}
	s.setSegment(s.length, s.Segment(s.length-1)) // the new tail has left no cell
	s.heading = s.Segment(0).Heading
	w.updateMirror()
}
