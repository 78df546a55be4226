package world

func rubble() Twist {
	return Twist{
		Name:  "rubble",
		Title: translatable("Rubble"),
		Blurb: translatable("every other apple leaves a stone"),
		Sketch: []string{
			".o...o.",
			"...o...",
			">>>E..a",
			".....o.",
			"..o....",
		},
		Version:     2,
		dropsBlocks: true,
		hooks:       &rubbleHooks{},
	}
}

type rubbleHooks struct{ noHooks }

func (h rubbleHooks) clone() hooks { return &h }

// afterMove drops a stone for every second apple.
func (rubbleHooks) afterMove(w *World, event Event) Event {
	apples := w.snakes[0].apples
	if !event.Ate || apples%2 != 0 {
		return event
	}
	fits := func(c Cell) bool { return stoneFits(w, c) }
	at, found := w.pickCell(w.stream(forStone, apples), fits)
	if found {
		w.addWithImage(Item{Kind: Stone, Cell: at})
	}
	return event
}

func stoneFits(w *World, c Cell) bool {
	if !w.rules.Mirrored {
		return w.blockFits(c)
	}
	image := w.rules.Board.Opposite(c)
	return w.rules.Board.distance(c, image) >= farApart && w.blockFits(c) && w.blockFits(image)
}
