package world

func keys() Twist {
	return Twist{
		Name: "keys", Title: translatable("Keys"), Blurb: translatable("an apple is locked until you take its key"),
		Sketch: []string{
			".......",
			".....l.",
			".......",
			">>E.k..",
			".......",
		},
		suits: (*World).takesBlock, served: lock, took: unlock,
	}
}

func lock(w *World, number int) {
	fruit := w.floor.serving(number)
	for _, item := range fruit {
		if w.isNearAHead(item.Cell) || !w.leavesWaysRound(item.Cell) {
			return
		}
	}
	at, found := w.pickKeyCell()
	if !found {
		return
	}
	for _, item := range fruit {
		item.Kind = LockedApple
	}
	w.floor.add(Item{Kind: Key, Cell: at, Number: number})
}

// pickKeyCell lays the first key on the way to the first apple, which teaches the twist.
func (w *World) pickKeyCell() (Cell, bool) {
	if w.served == 0 {
		return w.eastOfStart(firstBite / 2), true
	}
	return w.pick(w.stream(forKey, w.served), w.takesFruit)
}

func unlock(w *World, b bite) bite {
	if b.item.Kind != Key {
		return b
	}
	fruit := w.floor.serving(b.item.Number)
	for _, item := range fruit {
		item.Kind = Apple
		if len(fruit) > 1 {
			item.Kind = WarpFruit
		}
	}
	b.event.Unlocked = true
	return b
}
