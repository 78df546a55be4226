package world

import "slices"

// skinCells is how many of the cells that the tail leaves after an apple become skin.
const skinCells = 4

func moult() Twist {
	return Twist{
		Name:  "moult",
		Title: translatable("Moult"),
		Blurb: translatable("each apple sheds a skin that blocks for a while"),
		Sketch: []string{
			".......",
			".s...a.",
			".s.....",
			".ss>>E.",
			".......",
		},
		Version:     2,
		dropsBlocks: true,
		hooks:       &moultHooks{},
	}
}

type moultHooks struct {
	noHooks
	cellsToShed int // the cells of skin that the tail has yet to leave
}

func (h moultHooks) clone() hooks { return &h }

func (h *moultHooks) afterMove(w *World, event Event) Event {
	ageSkins(w)
	h.shed(w)
	if event.Ate {
		h.cellsToShed = skinCells
	}
	return event
}

// shed puts a skin on the cell that the tail has left, if one is due and fits there.
func (h *moultHooks) shed(w *World) {
	s := &w.snakes[0]
	tailHasMoved := s.moves > s.length
	left := s.At(s.length)
	if h.cellsToShed == 0 || !tailHasMoved || !w.isEmpty(left) {
		return
	}
	h.cellsToShed--
	if w.hazardFits(left) {
		life := w.rules.Board.Columns + w.rules.Board.Rows
		w.addWithImage(Item{Kind: ShedSkin, Cell: left, Number: life})
	}
}

// ageSkins takes a step off the life of each skin, and removes those that have none left.
func ageSkins(w *World) {
	for i, item := range slices.Backward(w.items.list) {
		if item.Kind != ShedSkin {
			continue
		}
		w.items.list[i].Number--
		if w.items.list[i].Number == 0 {
			w.items.remove(item.Cell)
		}
	}
}
