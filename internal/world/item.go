package world

// Item is something that lies on the floor.
type Item struct {
	Kind ItemKind
	Cell
	Number int // what it means depends on the kind
	Dir    Dir // in which it drifted in the last step, or None

	course Dir // in which it will drift next
}

// ItemKind is what an item is.
type ItemKind uint8

// The kinds of item.
const (
	Apple       ItemKind = iota
	BonusFruit           // Number is its points
	WarpFruit            // Number is the same for the two of a pair, from 0
	BadFruit             // costs whoever eats it
	Key                  // Number is the same for a key and its apple, from 0
	LockedApple          // likewise
	Stone
	ShedSkin // Number is the steps until it crumbles
)

// Items lists all that lies on the floor.
func (w *World) Items() (items []Item) {
	if w.hasApple {
		items = append(items, Item{Kind: Apple, Cell: w.apple})
	}
	if at, worth := w.Bonus(); worth > 0 {
		items = append(items, Item{Kind: BonusFruit, Cell: at, Number: worth})
	}
	return append(items, w.floor.items...)
}

// Apples adds to a list the cells of all the apples that can be eaten now.
func (w *World) Apples(cells []Cell) []Cell {
	if w.hasApple {
		cells = append(cells, w.apple)
	}
	for _, item := range w.floor.items {
		if item.Kind.feeds() {
			cells = append(cells, item.Cell)
		}
	}
	return cells
}

// feeds reports whether it counts as an apple when it is taken.
func (k ItemKind) feeds() bool { return k == Apple || k == WarpFruit }

// obstacle is what a snake hits there.
func (k ItemKind) obstacle() Obstacle {
	switch k {
	case Stone:
		return Rock
	case ShedSkin:
		return Skin
	case LockedApple:
		return Lock
	}
	return Nothing
}
