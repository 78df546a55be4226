package world

func rubble() Twist {
	return Twist{
		Name: "rubble", Title: translatable("Rubble"), Blurb: translatable("every other apple leaves a stone"),
		Sketch: []string{
			".o...o.",
			"...o...",
			">>>E..a",
			".....o.",
			"..o....",
		},
		stepped: dropStone,
	}
}

func dropStone(w *World, event Event) Event {
	apples := w.snakes[0].apples
	if !event.Ate || apples%2 != 0 {
		return event
	}
	if at, found := w.pick(w.stream(forStone, apples), w.takesStone); found {
		w.addBlock(Item{Kind: Stone, Cell: at})
	}
	return event
}

func (w *World) takesStone(c Cell) bool {
	if !w.rules.Mirrored {
		return w.takesBlock(c)
	}
	image := w.rules.Board.Opposite(c)
	return w.rules.Board.distance(c, image) >= apart && w.takesBlock(c) && w.takesBlock(image)
}
