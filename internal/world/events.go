package world

// Event is what happened to one snake in a step: at its head, or where it crashed.
// A new field also goes into EventKinds and Events.Any, and a test checks that.
type Event struct {
	Ate       bool
	Hit       bool
	Warped    bool // it came out of a portal or a warp fruit
	Stalled   bool // with Hit: an assisted snake was already held up in the step before
	Poisoned  bool // it took a bad fruit
	Wasted    bool // with Ate: the apple scored nothing, because of a bad fruit
	Unlocked  bool // it took a key
	Flipped   bool // its head and tail changed places
	Respawned bool // it came back after a crash

	Bonus int32 // the points of the bonus fruit that it took
}

// EventKind is one thing that can happen to a snake.
type EventKind struct {
	Name  string // the name of its field in Event
	Event Event  // an example, as a step gives it
}

// EventKinds lists every kind of event, so that a test can check that each is shown or heard.
func EventKinds() []EventKind {
	return []EventKind{
		{"Ate", Event{Ate: true}},
		{"Hit", Event{Hit: true}},
		{"Warped", Event{Warped: true}},
		{"Stalled", Event{Hit: true, Stalled: true}},
		{"Poisoned", Event{Poisoned: true}},
		{"Wasted", Event{Ate: true, Wasted: true}},
		{"Unlocked", Event{Unlocked: true}},
		{"Flipped", Event{Ate: true, Flipped: true}},
		{"Respawned", Event{Respawned: true}},
		{"Bonus", Event{Bonus: 10}},
	}
}

// Events holds one event for each snake.
type Events [MaxSnakes]Event

// Any combines the events of all the snakes: a field is set if it is set for any snake.
func (e Events) Any() (all Event) {
	for _, one := range e {
		all.Ate = all.Ate || one.Ate
		all.Hit = all.Hit || one.Hit
		all.Warped = all.Warped || one.Warped
		all.Stalled = all.Stalled || one.Stalled
		all.Poisoned = all.Poisoned || one.Poisoned
		all.Wasted = all.Wasted || one.Wasted
		all.Unlocked = all.Unlocked || one.Unlocked
		all.Flipped = all.Flipped || one.Flipped
		all.Respawned = all.Respawned || one.Respawned
		all.Bonus += one.Bonus
	}
	return all
}
