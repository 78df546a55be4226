package world

func mirror() Twist {
	return Twist{
		Name: "mirror", Title: translatable("Mirror"), Blurb: translatable("a second, solid snake copies you"),
		Sketch: []string{
			"v......",
			">>E..a.",
			".......",
			"....W<<",
			"......^",
		},
		amend: addReflection,
		stepped: func(w *World, event Event) Event {
			w.reflect()
			return event
		},
	}
}

func addReflection(r *Rules) {
	r.Mirrored = true
	r.Starts = append(r.Starts, Start{Cell: r.Board.Opposite(r.Starts[0].Cell)})
}

// reflect makes the mirror snake, if there is one, the image of the player's.
// It takes nothing that it passes over, so all that befalls the player is their
// own doing. On a board of even sides the two heads can never meet.
func (w *World) reflect() {
	if !w.rules.Mirrored {
		return
	}
	player, image := &w.snakes[0], &w.snakes[1]
	image.moves, image.length, image.limit = player.moves, player.length, player.limit
	image.heading, image.rest = player.heading.Reverse(), player.rest
	for i := range player.length + 1 {
		segment := player.Segment(i)
		segment.Cell = w.rules.Board.Opposite(segment.Cell)
		segment.Heading = segment.Heading.Reverse()
		image.setSegment(i, segment)
	}
	w.markBody(1)
}

// markBody makes the board agree with a snake whose segments have been rewritten.
func (w *World) markBody(i int) {
	s := &w.snakes[i]
	for behind := range s.length {
		w.visits[w.rules.Board.Index(s.At(behind))] = visit{s.moves - behind, uint8(i)}
	}
}

// addBlock lays an obstacle, and its image, so that the mirror snake meets what
// the player does.
func (w *World) addBlock(item Item) {
	w.floor.add(item)
	item.Cell = w.rules.Board.Opposite(item.Cell)
	if w.rules.Mirrored && w.isBare(item.Cell) {
		w.floor.add(item)
	}
}
