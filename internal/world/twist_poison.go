package world

import "slices"

const (
	spoiltApples     = 3
	cellsPerBadFruit = 30
)

func poison() Twist {
	return Twist{
		Name: "poison", Title: translatable("Poison"), Blurb: translatable("bad fruit spoils your next three apples"),
		Sketch: []string{
			"....x..",
			".>>>>E.",
			".^.x..a",
			".^.....",
			"....x..",
		},
		served: addBadFruit, took: sicken,
	}
}

// addBadFruit lays one close to the new apple, where it is in the way. The
// oldest goes when there are enough.
func addBadFruit(w *World, number int) {
	apple := w.floor.serving(number)[0].Cell
	fits := func(c Cell) bool {
		onFirstPath := w.steps == 0 && c.Y == w.rules.Starts[0].Cell.Y
		return w.rules.Board.distance(apple, c) == 2 && !onFirstPath && w.takesHazard(c)
	}
	at, found := w.pick(w.stream(forBadFruit, w.served), fits)
	if !found {
		return
	}
	if w.floor.count(BadFruit) == w.rules.Board.Area()/cellsPerBadFruit {
		oldest := slices.IndexFunc(w.floor.items, func(item Item) bool { return item.Kind == BadFruit })
		w.floor.remove(w.floor.items[oldest].Cell)
	}
	w.floor.add(Item{Kind: BadFruit, Cell: at})
}

// sicken takes the cost from apples to come, so that a score never falls.
func sicken(w *World, b bite) bite {
	switch s := &w.snakes[0]; {
	case b.item.Kind == BadFruit:
		s.sick = spoiltApples
		b.event.Poisoned = true
	case b.event.Ate && s.sick > 0:
		s.sick--
		s.wasted++
		b.event.Wasted = true
	}
	return b
}
