package world

// A serving is an apple and whatever the twists make of it: a pair, or a lock
// and its key. Those on the floor are numbered from 0, and each that is eaten
// is replaced under the same number.

// firstBite is how far east of the start the first apple lies.
const firstBite = 4

// layTable sets up a game that has servings.
func (w *World) layTable() {
	w.floor = floor{columns: w.rules.Board.Columns, places: make([]int16, w.rules.Board.Area())}
	w.twists = w.rules.Twists.List()
	w.replenish()
}

// enter moves a head to a cell, and takes what lies there.
func (w *World) enter(i int, to Cell, event Event) Event {
	item, found := w.floor.at(to)
	if !found {
		w.pushHead(i, to)
		return event
	}
	w.floor.remove(to)
	taken := bite{item: item, to: to, event: event}
	taken.event.Ate = item.Kind.feeds()
	for _, twist := range w.twists {
		if twist.took != nil {
			taken = twist.took(w, taken)
		}
	}
	w.pushHead(i, taken.to)
	if taken.event.Ate {
		w.snakes[i].grow()
	}
	return taken.event
}

// tend does all that follows the snakes' moves.
func (w *World) tend(events Events) Events {
	for _, twist := range w.twists {
		if twist.stepped != nil {
			events[0] = twist.stepped(w, events[0])
		}
	}
	if w.rules.RespawnSteps > 0 {
		events = w.respawn(events)
	}
	if w.Over() {
		return events
	}
	w.replenish()
	return events
}

// replenish replaces the servings that have gone, as far as there is room. The
// board is full when none is left, or the snake has earned every cell.
func (w *World) replenish() {
	w.full = true
	room := (w.rules.Board.Area() - w.floor.count(Stone)) / len(w.snakes)
	if w.Players() == 1 && w.snakes[0].limit >= room {
		return
	}
	for number := range w.rules.Servings {
		if w.floor.hasServing(number) || w.serve(number) {
			w.full = false
		}
	}
}

// serve drops the next apple, and reports whether there was a place for it.
func (w *World) serve(number int) bool {
	at, found := w.pickServingCell()
	if !found {
		return false
	}
	w.floor.add(Item{Kind: Apple, Cell: at, Number: number})
	for _, twist := range w.twists {
		if twist.served != nil {
			twist.served(w, number)
		}
	}
	w.served++
	return true
}

// pickServingCell prefers a cell that suits the twists. On a crowded board any
// will do, and they leave the apple plain.
func (w *World) pickServingCell() (Cell, bool) {
	if w.served == 0 && w.rules.NearStart {
		return w.eastOfStart(firstBite), true
	}
	if c, found := w.pick(w.stream(forApple, w.served), w.suitsTwists); found {
		return c, true
	}
	return w.pick(w.stream(forApple, w.served), w.takesFruit)
}

func (w *World) eastOfStart(cells int) Cell {
	start := w.rules.Starts[0].Cell
	return Cell{start.X + cells, start.Y}
}

func (w *World) suitsTwists(c Cell) bool {
	for _, twist := range w.twists {
		if twist.suits != nil && !twist.suits(w, c) {
			return false
		}
	}
	return w.takesFruit(c)
}
