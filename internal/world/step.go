package world

// Turns holds one turn for each snake; None goes straight on.
type Turns [MaxSnakes]Dir

// move is where a snake is about to go, and what is in the way.
type move struct {
	moving bool
	warps  bool // the move goes through a portal
	into   Obstacle
	to     Cell
}

// Step moves every snake by one cell. All are judged against the board as it
// was and only then moved, so their order gives no snake an advantage. A turn that
// would reverse a snake is ignored.
func (w *World) Step(turns Turns) (events Events) {
	if w.Over() {
		return events
	}
	w.removeDeadSnakes()

	var moves [MaxSnakes]move
	for i := range w.Players() {
		moves[i] = w.plan(i, turns[i])
	}
	if w.Players() > 1 && !w.rules.Team {
		moves = w.collideHeads(moves)
	}
	ate := false
	for i := range w.Players() {
		if moves[i].moving {
			w.advance(i, moves[i], &events[i])
			ate = ate || events[i].Ate
		}
	}
	w.steps++

	for _, twist := range w.twists {
		events[0] = twist.afterMove(w, events[0])
	}
	if w.rules.RespawnSteps > 0 {
		w.respawn(&events)
	}
	w.food.afterMove(w, ate)
	if w.rules.FairBlocks {
		w.takeBackUnfairBlocks()
	}
	return events
}

// removeDeadSnakes takes dead snakes off the board. Their bodies could block the way to an apple for ever.
func (w *World) removeDeadSnakes() {
	for i := range w.snakes {
		if !w.snakes[i].Alive() {
			w.snakes[i].length = 0
		}
	}
}

// plan turns a snake, and finds the move that it will make.
func (w *World) plan(i int, turn Dir) move {
	s := &w.snakes[i]
	if !s.Alive() {
		return move{}
	}
	if turn.Turns(s.heading) {
		s.heading = turn
		s.rest = 0
	}
	if s.heading == None {
		return move{}
	}
	if s.Resting() {
		s.rest--
		return move{}
	}
	to, into := w.look(i, s.head, s.heading)
	warps := len(w.rules.Board.Portals) > 0 && to != w.rules.Board.Adjacent(s.head, s.heading)
	return move{moving: true, warps: warps, into: into, to: to}
}

// look finds where a move from a cell leads, and what a snake would hit there.
func (w *World) look(i int, from Cell, d Dir) (to Cell, into Obstacle) {
	to, open := w.rules.Board.Ahead(from, d)
	switch {
	case !open:
		return to, Wall
	case w.isInTheWay(i, to):
		return to, Itself
	case w.rules.Team:
		return to, w.items.obstacleAt(to)
	}
	for other := range w.snakes {
		if other == i || !w.isInTheWay(other, to) {
			continue
		}
		if w.rules.Mirrored {
			return to, Reflection
		}
		return to, Rival
	}
	return to, w.items.obstacleAt(to)
}

// isInTheWay reports whether a head that enters a cell hits that snake.
func (w *World) isInTheWay(snake int, c Cell) bool {
	s := &w.snakes[snake]
	behind, held := s.find(c)
	if !held || !w.rules.TailIsSafe {
		return held
	}
	// A mirror snake's tail can lie on an apple. Eating that apple makes the tail stay.
	tailLeaves := behind == s.limit-1 && !w.items.hasAppleAt(c)
	return !tailLeaves
}

// collideHeads makes heads that want the same free cell hit each other.
func (w *World) collideHeads(moves [MaxSnakes]move) [MaxSnakes]move {
	for i, own := range moves {
		for j, other := range moves {
			contested := i != j && own.moving && other.moving && own.to == other.to
			if contested && own.into == Nothing && !w.givesWay(j, i) {
				moves[i].into = Rival
			}
		}
	}
	return moves
}

// givesWay reports whether a snake waits, and lets another have a cell that both want.
// An assisted snake does. If both are assisted, the step decides which of them waits.
func (w *World) givesWay(snake, other int) bool {
	if w.snakes[snake].assisted && w.snakes[other].assisted {
		return (snake+w.steps)%len(w.snakes) > (other+w.steps)%len(w.snakes)
	}
	return w.snakes[snake].assisted
}

// advance carries out a snake's move.
func (w *World) advance(i int, m move, event *Event) {
	s := &w.snakes[i]
	event.Hit = m.into != Nothing
	switch {
	case !event.Hit:
	case s.assisted:
		event.Stalled = w.stall(i)
		return
	case m.into == Itself && !w.rules.HitsKill:
		s.cutAt(m.to)
	default:
		s.crash = Crash{Into: m.into, At: m.to}
		return
	}
	event.Warped = m.warps
	if w.items.isEmptyAt(m.to) {
		s.pushHead(m.to)
	} else {
		*event = w.takeItem(s, m.to, *event)
	}
	s.trimTail()
}

// takeItem moves a head on to an item, and gives the snake what the item is worth.
func (w *World) takeItem(s *Snake, at Cell, event Event) Event {
	item := w.items.remove(at)
	event.Ate = item.Kind.IsApple()
	if item.Kind == BonusFruit {
		event.Bonus = int32(item.Number)
	}
	taken := bite{item: item, to: at, event: event}
	for _, twist := range w.twists {
		taken = twist.onBite(w, taken)
	}
	s.pushHead(taken.to)
	s.eat(taken.event)
	return taken.event
}
