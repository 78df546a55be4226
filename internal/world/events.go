package world

// Event is what befell one snake in a step: at its head, or where it crashed.
type Event struct {
	Ate    bool
	Hit    bool
	Warped bool  // it came out of a portal
	Bonus  int32 // the points of the bonus fruit that it took
}

// Events holds one event for each snake.
type Events [MaxSnakes]Event

// Any is the event of all the snakes together.
func (e Events) Any() (all Event) {
	for _, one := range e {
		all.Ate = all.Ate || one.Ate
		all.Hit = all.Hit || one.Hit
		all.Warped = all.Warped || one.Warped
		all.Bonus += one.Bonus
	}
	return all
}
