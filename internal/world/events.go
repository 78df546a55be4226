package world

// Event is what befell one snake in a step: at its head, or where it crashed.
type Event struct {
	Ate    bool
	Hit    bool
	Warped bool  // it came out of a portal or a warp fruit
	Bonus  int32 // the points of the bonus fruit that it took

	Stalled   bool // with Hit: a peaceful snake was already held up in the step before
	Poisoned  bool // it took a bad fruit
	Wasted    bool // with Ate: the apple scored nothing, because of a bad fruit
	Unlocked  bool // it took a key
	Flipped   bool // its head and tail changed places
	Respawned bool // it came back after a crash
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
		all.Stalled = all.Stalled || one.Stalled
		all.Poisoned = all.Poisoned || one.Poisoned
		all.Wasted = all.Wasted || one.Wasted
		all.Unlocked = all.Unlocked || one.Unlocked
		all.Flipped = all.Flipped || one.Flipped
		all.Respawned = all.Respawned || one.Respawned
	}
	return all
}
