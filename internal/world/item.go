package world

// Item is something that lies on the floor.
type Item struct {
	Kind ItemKind
	Cell
	Number int // what it means depends on the kind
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
		items = append(items, Item{BonusFruit, at, worth})
	}
	return items
}
