package world

import "slices"

// floor holds the items of a game with servings, at most one to a cell.
type floor struct {
	columns int
	items   []Item  // the oldest first
	places  []int16 // by board index: the place in items, plus one
}

func (f *floor) place(c Cell) *int16 { return &f.places[c.Y*f.columns+c.X] }

func (f *floor) at(c Cell) (item Item, found bool) {
	if len(f.items) == 0 || *f.place(c) == 0 {
		return Item{}, false
	}
	return f.items[*f.place(c)-1], true
}

// obstacle is what a snake would hit on a cell, of the things that lie there.
func (f *floor) obstacle(c Cell) Obstacle {
	if len(f.items) == 0 || *f.place(c) == 0 {
		return Nothing
	}
	return f.items[*f.place(c)-1].Kind.obstacle()
}

func (f *floor) add(item Item) {
	f.items = append(f.items, item)
	*f.place(item.Cell) = int16(len(f.items))
}

// remove takes away the item on a cell.
func (f *floor) remove(c Cell) {
	i := int(*f.place(c)) - 1
	*f.place(c) = 0
	f.items = slices.Delete(f.items, i, i+1)
	for _, later := range f.items[i:] {
		*f.place(later.Cell)--
	}
}

func (f *floor) move(item *Item, to Cell) {
	*f.place(to) = *f.place(item.Cell)
	*f.place(item.Cell) = 0
	item.Cell = to
}

func (f *floor) count(kind ItemKind) (n int) {
	for _, item := range f.items {
		if item.Kind == kind {
			n++
		}
	}
	return n
}

// serving lists the fruit with a number, locked or not. The list lasts until
// an item is added or removed.
func (f *floor) serving(number int) (fruit []*Item) {
	for i := range f.items {
		if f.items[i].isServing(number) {
			fruit = append(fruit, &f.items[i])
		}
	}
	return fruit
}

func (f *floor) hasServing(number int) bool {
	return slices.ContainsFunc(f.items, func(item Item) bool { return item.isServing(number) })
}

func (item Item) isServing(number int) bool {
	return item.Number == number && (item.Kind.feeds() || item.Kind == LockedApple)
}
