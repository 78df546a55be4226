package world

// driftEvery is the steps that a fruit takes over one cell.
const driftEvery = 3

func drift() Twist {
	return Twist{
		Name: "drift", Title: translatable("Drift"), Blurb: translatable("the fruit will not keep still"),
		Sketch: []string{
			"....a..",
			".......",
			">>E...a",
			".......",
			"..a....",
		},
		served: setCourse, stepped: driftFruit,
	}
}

func setCourse(w *World, number int) {
	random := w.stream(forDrift, w.served)
	for _, item := range w.floor.serving(number) {
		item.course = Dirs()[random.Below(4)]
	}
}

// driftFruit moves what can be eaten, once there has been time for the first
// bite. A fruit turns back from whatever is in its way.
func driftFruit(w *World, event Event) Event {
	due := w.steps > firstBite && w.steps%driftEvery == 0
	for i := range w.floor.items {
		item := &w.floor.items[i]
		item.Dir = None
		if !due || !item.Kind.feeds() {
			continue
		}
		to, open := w.rules.Board.Ahead(item.Cell, item.course)
		if open && w.isBare(to) && (item.Kind != WarpFruit || w.isInland(to)) {
			w.floor.move(item, to)
			item.Dir = item.course
		} else {
			item.course = item.course.Reverse()
		}
	}
	return event
}
