package world

func warp() Twist {
	return Twist{
		Name: "warp", Title: translatable("Warp"), Blurb: translatable("eat one of a pair, come out of the other"),
		Sketch: []string{
			".......",
			">>Ew...",
			".......",
			".....w.",
			".......",
		},
		suits: (*World).isInland, served: addTwin, took: jumpToTwin, stepped: restAfterJump,
	}
}

// isInland reports whether a snake could go on for two cells from c, any way,
// before it met an edge.
func (w *World) isInland(c Cell) bool {
	board := &w.rules.Board
	return board.Wraps || board.Contains(Cell{c.X - 2, c.Y - 2}) && board.Contains(Cell{c.X + 2, c.Y + 2})
}

func addTwin(w *World, number int) {
	first := w.floor.serving(number)[0]
	fits := func(c Cell) bool { return w.rules.Board.distance(first.Cell, c) >= apart && w.suitsTwists(c) }
	if at, found := w.pick(w.stream(forTwin, w.served), fits); found && w.isInland(first.Cell) {
		first.Kind = WarpFruit
		w.floor.add(Item{Kind: WarpFruit, Cell: at, Number: number})
	}
}

// jumpToTwin leaves the head where it is if the jump would be its end: the
// mirror snake is on the twin, or there is no way on from there.
func jumpToTwin(w *World, b bite) bite {
	if b.item.Kind != WarpFruit {
		return b
	}
	exit := w.floor.serving(b.item.Number)[0].Cell
	w.floor.remove(exit)
	if !w.Held(exit) && w.hasWayOn(0, exit) {
		b.to = exit
		b.event.Warped = true
	}
	return b
}

func restAfterJump(w *World, event Event) Event {
	if event.Warped && w.facesDanger(0) {
		w.snakes[0].rest = longRest
		w.reflect()
	}
	return event
}
