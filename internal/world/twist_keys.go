package world

func keys() Twist {
	return Twist{
		Name:  "keys",
		Title: translatable("Keys"),
		Blurb: translatable("an apple is locked until you take its key"),
		Sketch: []string{
			".......",
			".....l.",
			".......",
			">>E.k..",
			".......",
		},
		Version:     2,
		dropsBlocks: true,
		hooks:       &keysHooks{},
	}
}

type keysHooks struct{ noHooks }

func (h keysHooks) clone() hooks { return &h }

func (keysHooks) suitsApple(w *World, c Cell) bool { return w.blockFits(c) }

// afterDrop locks the apple, if there is room for a lock there and for a key.
func (keysHooks) afterDrop(w *World, apple newApple) {
	fruit := w.items.fruitInSlot(apple.slot)
	for _, item := range fruit {
		if w.isNearAHead(item.Cell) || !w.keepsBoardOpen(item.Cell) {
			return
		}
	}
	at, found := pickKeyCell(w, apple)
	if !found {
		return
	}
	for _, item := range fruit {
		item.Kind = LockedApple
	}
	w.items.add(Item{Kind: Key, Cell: at, Number: apple.slot, blockStep: w.steps})
}

func (keysHooks) onBite(w *World, b bite) bite {
	if b.item.Kind == Key {
		unlock(w, b.item.Number)
		b.event.Unlocked = true
	}
	return b
}

// pickKeyCell puts the first key on the way to the first apple, which teaches the twist.
func pickKeyCell(w *World, apple newApple) (Cell, bool) {
	if apple.serial == 0 {
		return w.eastOfStart(firstAppleDistance / 2), true
	}
	return w.pickCell(w.stream(forKey, apple.serial), w.fruitFits)
}

// unlock turns the locks of a slot back into an apple, or a pair.
func unlock(w *World, slot int) {
	fruit := w.items.fruitInSlot(slot)
	for _, item := range fruit {
		item.Kind = Apple
		if len(fruit) > 1 {
			item.Kind = WarpFruit
		}
	}
}
