package world

import "slices"

// skinCells is how many of the cells that the tail leaves next become skin.
const skinCells = 4

func moult() Twist {
	return Twist{
		Name: "moult", Title: translatable("Moult"), Blurb: translatable("each apple sheds a skin that blocks for a while"),
		Sketch: []string{
			".......",
			".s...a.",
			".s.....",
			".ss>>E.",
			".......",
		},
		stepped: shedSkin,
	}
}

func shedSkin(w *World, event Event) Event {
	w.crumble()
	s := &w.snakes[0]
	if left := s.At(s.length); w.shedding > 0 && s.moves > s.length && w.isBare(left) {
		w.shedding--
		if w.takesHazard(left) {
			w.addBlock(Item{Kind: ShedSkin, Cell: left, Number: w.rules.Board.Columns + w.rules.Board.Rows})
		}
	}
	if event.Ate {
		w.shedding = skinCells
	}
	return event
}

func (w *World) crumble() {
	for i, item := range slices.Backward(w.floor.items) {
		if item.Kind != ShedSkin {
			continue
		}
		w.floor.items[i].Number--
		if item.Number == 1 {
			w.floor.remove(item.Cell)
		}
	}
}
