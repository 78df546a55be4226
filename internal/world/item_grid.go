package world

import "slices"

// itemGrid holds the items on the floor, at most one to a cell. A pointer to an
// item is good until an item is added or removed.
type itemGrid struct {
	list      []Item  // the oldest first
	positions []int16 // by board index: the item's position in the list plus one, or 0
	columns   int
}

func newItemGrid(board *Board) itemGrid {
	return itemGrid{positions: make([]int16, board.Area()), columns: board.Columns}
}

func (g *itemGrid) clone() itemGrid {
	return itemGrid{list: slices.Clone(g.list), positions: slices.Clone(g.positions), columns: g.columns}
}

func (g *itemGrid) position(c Cell) *int16 { return &g.positions[c.Y*g.columns+c.X] }

func (g *itemGrid) isEmptyAt(c Cell) bool { return *g.position(c) == 0 }

func (g *itemGrid) at(c Cell) (item Item, found bool) {
	if g.isEmptyAt(c) {
		return Item{}, false
	}
	return g.list[*g.position(c)-1], true
}

func (g *itemGrid) hasAppleAt(c Cell) bool {
	item, found := g.at(c)
	return found && item.Kind.IsApple()
}

// obstacleAt is what a snake would hit on a cell, of the things that lie there.
func (g *itemGrid) obstacleAt(c Cell) Obstacle {
	if g.isEmptyAt(c) {
		return Nothing
	}
	return g.list[*g.position(c)-1].Kind.Obstacle()
}

func (g *itemGrid) add(item Item) {
	g.list = append(g.list, item)
	*g.position(item.Cell) = int16(len(g.list))
}

// remove takes away the item on a cell, and returns it.
func (g *itemGrid) remove(c Cell) Item {
	i := int(*g.position(c)) - 1
	item := g.list[i]
	*g.position(c) = 0
	g.list = slices.Delete(g.list, i, i+1)
	for _, later := range g.list[i:] {
		*g.position(later.Cell)--
	}
	return item
}

func (g *itemGrid) move(item *Item, to Cell) {
	*g.position(to) = *g.position(item.Cell)
	*g.position(item.Cell) = 0
	item.Cell = to
}

func (g *itemGrid) count(kind ItemKind) (n int) {
	for _, item := range g.list {
		if item.Kind == kind {
			n++
		}
	}
	return n
}

// oldest is the first item of a kind, or nil.
func (g *itemGrid) oldest(kind ItemKind) *Item {
	for i := range g.list {
		if g.list[i].Kind == kind {
			return &g.list[i]
		}
	}
	return nil
}

// fruitInSlot lists the fruit of a slot, locked or not: one apple, or a pair.
func (g *itemGrid) fruitInSlot(slot int) (fruit []*Item) {
	for i := range g.list {
		if g.list[i].isFruitInSlot(slot) {
			fruit = append(fruit, &g.list[i])
		}
	}
	return fruit
}

func (g *itemGrid) isSlotFilled(slot int) bool {
	return slices.ContainsFunc(g.list, func(item Item) bool { return item.isFruitInSlot(slot) })
}

func (item Item) isFruitInSlot(slot int) bool {
	return item.Number == slot && (item.Kind.IsApple() || item.Kind == LockedApple)
}
