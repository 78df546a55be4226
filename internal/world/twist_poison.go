package world

const (
	spoiltApples     = 3  // for each bad fruit that is eaten
	cellsPerBadFruit = 30 // which limits how many lie on the board
)

func poison() Twist {
	return Twist{
		Name:  "poison",
		Title: translatable("Poison"),
		Blurb: translatable("bad fruit spoils your next three apples"),
		Sketch: []string{
			"....x..",
			".>>>>E.",
			".^.x..a",
			".^.....",
			"....x..",
		},
		Version: 2,
		hooks:   &poisonHooks{},
	}
}

type poisonHooks struct {
	noHooks
	applesToSpoil int // how many of the player's next apples will score nothing
}

func (h poisonHooks) clone() hooks { return &h }

// afterDrop puts a bad fruit close to the new apple, where it is in the way. The
// oldest bad fruit goes when there are enough.
func (*poisonHooks) afterDrop(w *World, apple newApple) {
	near := w.items.fruitInSlot(apple.slot)[0].Cell
	fits := func(c Cell) bool {
		onFirstPath := w.steps == 0 && c.Y == w.rules.Starts[0].Cell.Y
		return w.rules.Board.distance(near, c) == 2 && !onFirstPath && w.hazardFits(c)
	}
	at, found := w.pickCell(w.stream(forBadFruit, apple.serial), fits)
	if !found {
		return
	}
	if w.items.count(BadFruit) == w.rules.Board.Area()/cellsPerBadFruit {
		w.items.remove(w.items.oldest(BadFruit).Cell)
	}
	w.items.add(Item{Kind: BadFruit, Cell: at})
}

// onBite takes the cost of a bad fruit from the apples to come, so that a score never falls.
func (h *poisonHooks) onBite(_ *World, b bite) bite {
	switch {
	case b.item.Kind == BadFruit:
		h.applesToSpoil = spoiltApples
		b.event.Poisoned = true
	case b.event.Ate && h.applesToSpoil > 0:
		h.applesToSpoil--
		b.event.Wasted = true
	}
	return b
}

// Sick is how many of a snake's next apples will score nothing, because of a bad fruit.
func (w *World) Sick(snake int) int {
	for _, twist := range w.twists {
		if poison, ok := twist.(*poisonHooks); ok && snake == 0 {
			return poison.applesToSpoil
		}
	}
	return 0
}
