package look

import (
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

// These kinds of item are found only in puzzles, so the world does not know them.
const (
	FlipFruit world.ItemKind = 128 + iota
	Boulder
	Lock
	ClosedBurrow // while fruit is left
	OpenBurrow
)

// Unpaired is the Number of a key that belongs to no one lock, as in a puzzle.
const Unpaired = -1

// ItemType is what every look knows about a kind of item.
type ItemType struct {
	Kind world.ItemKind
	Char rune // stands for it in a Sketch

	Edible bool // a snake looks at it, and opens its mouth for it
	Fixed  bool // it never moves, pops in or is swallowed
	Paired bool // its Number tells which other item it belongs with
}

// ItemTypes is the table of items. A new kind needs a row here, and a picture in each look.
// It is an array, so that looking an item up allocates nothing.
func ItemTypes() [13]ItemType {
	return [...]ItemType{
		{Kind: world.Apple, Char: 'a', Edible: true},
		{Kind: world.BonusFruit, Char: '$', Edible: true},
		{Kind: world.WarpFruit, Char: 'w', Edible: true, Paired: true},
		{Kind: world.BadFruit, Char: 'x'},
		{Kind: world.Key, Char: 'k', Edible: true, Paired: true},
		{Kind: world.LockedApple, Char: 'l', Paired: true},
		{Kind: world.Stone, Char: 'o', Fixed: true},
		{Kind: world.ShedSkin, Char: 's', Fixed: true},
		{Kind: FlipFruit, Char: 'f', Edible: true},
		{Kind: Boulder, Char: 'O'},
		{Kind: Lock, Char: 'L', Fixed: true},
		{Kind: ClosedBurrow, Char: 'b', Fixed: true},
		{Kind: OpenBurrow, Char: 'B', Fixed: true},
	}
}

// TypeOf is the table's row for a kind, or the zero row.
func TypeOf(kind world.ItemKind) ItemType {
	for _, t := range ItemTypes() {
		if t.Kind == kind {
			return t
		}
	}
	return ItemType{}
}

// PairOf is the pair that an item belongs to, from 0, or Unpaired.
func PairOf(item world.Item) int {
	if !TypeOf(item.Kind).Paired {
		return Unpaired
	}
	return item.Number
}

// PuzzleItem is the item that shows a piece of a puzzle.
func PuzzleItem(tile maze.Tile) (item world.Item, isItem bool) {
	item.Number = Unpaired
	switch tile {
	case puzzle.Burrow:
		item.Kind = OpenBurrow
	case puzzle.Apple:
		item.Kind = world.Apple
	case puzzle.FlipFruit:
		item.Kind = FlipFruit
	case puzzle.Key:
		item.Kind = world.Key
	case puzzle.Lock:
		item.Kind = Lock
	case puzzle.Boulder:
		item.Kind = Boulder
	default:
		return item, false
	}
	return item, true
}
