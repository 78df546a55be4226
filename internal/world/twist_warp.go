package world

func warp() Twist {
	return Twist{
		Name:  "warp",
		Title: translatable("Warp"),
		Blurb: translatable("eat one of a pair, come out of the other"),
		Sketch: []string{
			".......",
			">>Ew...",
			".......",
			".....w.",
			".......",
		},
		Version: 2,
		hooks:   &warpHooks{},
	}
}

type warpHooks struct{ noHooks }

func (h warpHooks) clone() hooks { return &h }

func (warpHooks) suitsApple(w *World, c Cell) bool { return isAwayFromWalls(w, c) }

// afterDrop makes a pair of the apple, if there is a place for its twin.
func (warpHooks) afterDrop(w *World, apple newApple) {
	first := w.items.fruitInSlot(apple.slot)[0]
	if !isAwayFromWalls(w, first.Cell) {
		return
	}
	fits := func(c Cell) bool { return w.rules.Board.distance(first.Cell, c) >= farApart && w.suitsTwists(c) }
	at, found := w.pickCell(w.stream(forTwin, apple.serial), fits)
	if found {
		first.Kind = WarpFruit
		w.items.add(Item{Kind: WarpFruit, Cell: at, Number: apple.slot})
	}
}

// onBite moves the head to the twin. The head stays where it is if the jump would
// be fatal: the mirror snake is on the twin, or there is no way on from there.
func (warpHooks) onBite(w *World, b bite) bite {
	if b.item.Kind != WarpFruit {
		return b
	}
	exit := w.items.fruitInSlot(b.item.Number)[0].Cell
	w.items.remove(exit)
	if !w.Held(exit) && w.hasSafeMove(0, exit) {
		b.to = exit
		b.event.Warped = true
	}
	return b
}

// afterMove gives the player time to turn after a jump towards something.
func (warpHooks) afterMove(w *World, event Event) Event {
	if event.Warped && w.facesDanger(0) {
		w.snakes[0].rest = longRest
		w.updateMirror()
	}
	return event
}

// isAwayFromWalls reports whether a snake could go on for two cells from c, in any
// direction, before it met an edge.
func isAwayFromWalls(w *World, c Cell) bool {
	board := &w.rules.Board
	return board.Wraps || board.Contains(Cell{c.X - 2, c.Y - 2}) && board.Contains(Cell{c.X + 2, c.Y + 2})
}
