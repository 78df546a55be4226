package world

func mirror() Twist {
	return Twist{
		Name:  "mirror",
		Title: translatable("Mirror"),
		Blurb: translatable("a second, solid snake copies you"),
		Sketch: []string{
			"v......",
			">>E..a.",
			".......",
			"....W<<",
			"......^",
		},
		Version: 2,
		hooks:   &mirrorHooks{},
	}
}

type mirrorHooks struct{ noHooks }

func (h mirrorHooks) clone() hooks { return &h }

func (mirrorHooks) changeRules(r *Rules) {
	r.Mirrored = true
	r.Starts = append(r.Starts, Start{Cell: r.Board.Opposite(r.Starts[0].Cell)})
}

func (mirrorHooks) afterMove(w *World, event Event) Event {
	w.updateMirror()
	return event
}

// updateMirror makes the mirror snake, if there is one, the image of the player's.
// The image takes nothing that it passes over, so only the player's own moves change the game.
// On a board of even sides the two heads can never meet.
func (w *World) updateMirror() {
	if !w.rules.Mirrored {
		return
	}
	player := &w.snakes[0]
	image := &w.snakes[1]
	image.moves = player.moves
	image.length = player.length
	image.limit = player.limit
	image.heading = player.heading.Reverse()
	image.rest = player.rest
	for i := range player.length + 1 {
		segment := player.Segment(i)
		segment.Cell = w.rules.Board.Opposite(segment.Cell)
		segment.Heading = segment.Heading.Reverse()
		image.setSegment(i, segment)
	}
}

// addWithImage places an obstacle. With a mirror snake it places the obstacle's
// image too, so that both snakes meet the same things.
func (w *World) addWithImage(item Item) {
	item.blockStep = w.steps
	w.items.add(item)
	item.Cell = w.rules.Board.Opposite(item.Cell)
	if w.rules.Mirrored && w.isEmpty(item.Cell) {
		w.items.add(item)
	}
}
