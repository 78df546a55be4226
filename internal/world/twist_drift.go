package world

// driftEvery is the number of steps between two moves of a fruit.
const driftEvery = 3

func drift() Twist {
	return Twist{
		Name:  "drift",
		Title: translatable("Drift"),
		Blurb: translatable("the fruit will not keep still"),
		Sketch: []string{
			"....a..",
			".......",
			">>E...a",
			".......",
			"..a....",
		},
		Version: 2,
		hooks:   &driftHooks{},
	}
}

type driftHooks struct{ noHooks }

func (h driftHooks) clone() hooks { return &h }

// afterDrop gives each new fruit a direction.
func (driftHooks) afterDrop(w *World, apple newApple) {
	random := w.stream(forDrift, apple.serial)
	for _, item := range w.items.fruitInSlot(apple.slot) {
		item.course = Dirs()[random.Below(4)]
	}
}

// afterMove moves what can be eaten, once there has been time to reach the first apple.
func (driftHooks) afterMove(w *World, event Event) Event {
	due := w.steps > firstAppleDistance && w.steps%driftEvery == 0
	for i := range w.items.list {
		item := &w.items.list[i]
		item.Dir = None
		if due && item.Kind.IsApple() {
			driftFruit(w, item)
		}
	}
	return event
}

// driftFruit moves a fruit by one cell, or turns it back from whatever is in its way.
func driftFruit(w *World, fruit *Item) {
	to, open := w.rules.Board.Ahead(fruit.Cell, fruit.course)
	if !open || !w.isEmpty(to) || fruit.Kind == WarpFruit && !isAwayFromWalls(w, to) {
		fruit.course = fruit.course.Reverse()
		return
	}
	w.items.move(fruit, to)
	fruit.Dir = fruit.course
}
