package world

func peaceful() Twist {
	return Twist{
		Name: "peaceful", Title: translatable("Peaceful"), Blurb: translatable("nothing kills: grow until the board is full"),
		Sketch: []string{
			"#######",
			"#v..a.#",
			"#>>>>E#",
			"#.....#",
			"#######",
		},
		amend: func(r *Rules) {
			r.HitsKill = false
			r.HitsStall = true
		},
	}
}

// stall holds a snake where it is. One with no way out draws in its tail until
// there is one, and then grows back.
func (w *World) stall(i int) Event {
	s := &w.snakes[i]
	event := Event{Hit: true, Stalled: s.stalled}
	s.stalled = true
	s.heading = s.Segment(0).Heading // or two blocked turns would face it backwards
	if s.length > 1 && w.isBoxedIn(i) {
		s.length--
	}
	return event
}
