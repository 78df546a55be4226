package world

import "slices"

// Item is something that lies on the floor.
type Item struct {
	Kind ItemKind
	Cell
	Number int // what it means depends on the kind
	Dir    Dir // the direction in which it drifted in the last step, or None

	course    Dir // the direction in which it will drift next
	blockStep int // the step in which a stone, a skin or the key of a lock appeared; otherwise 0
}

// ItemKind is what an item is.
type ItemKind uint8

// The kinds of item. A slot is explained at manyApples.
const (
	Apple       ItemKind = iota // Number is its slot
	BonusFruit                  // Number is its points, and the steps that it has left
	WarpFruit                   // Number is the slot that the two of a pair share
	BadFruit                    // spoils the next apples of whoever eats it
	Key                         // Number is the slot of the apple that it unlocks
	LockedApple                 // Number is its slot
	Stone                       // stays for the rest of the game
	ShedSkin                    // Number is the steps until it crumbles

	itemKindCount // stays last
)

// ItemKinds lists every kind of item, so that a test can check that each has a picture.
func ItemKinds() (kinds []ItemKind) {
	for kind := range itemKindCount {
		kinds = append(kinds, kind)
	}
	return kinds
}

func (k ItemKind) String() string {
	return [itemKindCount]string{
		Apple:       "apple",
		BonusFruit:  "bonus fruit",
		WarpFruit:   "warp fruit",
		BadFruit:    "bad fruit",
		Key:         "key",
		LockedApple: "locked apple",
		Stone:       "stone",
		ShedSkin:    "shed skin",
	}[k]
}

// IsApple reports whether taking such an item counts as eating an apple.
func (k ItemKind) IsApple() bool { return k == Apple || k == WarpFruit }

// Obstacle is what a snake hits on such an item, or Nothing if it can take the item.
func (k ItemKind) Obstacle() Obstacle {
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

// Items lists all that lies on the floor.
func (w *World) Items() []Item { return slices.Clone(w.items.list) }

// ItemAt is what lies on a cell of the board.
func (w *World) ItemAt(c Cell) (item Item, found bool) { return w.items.at(c) }

// Apple is where the apple lies, or the oldest of several. There is none once the last has been eaten.
func (w *World) Apple() (c Cell, ok bool) {
	for _, item := range w.items.list {
		if item.Kind.IsApple() {
			return item.Cell, true
		}
	}
	return Cell{}, false
}

// Apples adds to a list the cells of all the apples that can be eaten now.
func (w *World) Apples(cells []Cell) []Cell {
	for _, item := range w.items.list {
		if item.Kind.IsApple() {
			cells = append(cells, item.Cell)
		}
	}
	return cells
}

// Bonus is where the bonus fruit lies, and the points that it gives if the
// next step takes it. That is also the steps it has left: 0 if there is none.
func (w *World) Bonus() (c Cell, worth int) {
	if bonus := w.items.oldest(BonusFruit); bonus != nil {
		return bonus.Cell, bonus.Number
	}
	return Cell{}, 0
}
