package look

import (
	"testing"

	"snake/internal/world"
)

func TestEveryKindOfItemHasARowOfItsOwn(t *testing.T) {
	kinds := append(world.ItemKinds(), FlipFruit, Boulder, Lock, ClosedBurrow, OpenBurrow)
	for _, kind := range kinds {
		char := TypeOf(kind).Char
		if char == 0 {
			t.Errorf("item kind %d has no row in ItemTypes", kind)
			continue
		}
		items := Sketch([]string{string(char)}).Items
		if len(items) != 1 || items[0].Kind != kind {
			t.Errorf("%c should stand for kind %d in a sketch, but gives %+v", char, kind, items)
		}
	}
}
