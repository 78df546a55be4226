package world

// Turns holds one turn for each snake; None goes straight on.
type Turns [MaxSnakes]Dir

// move is where a snake is about to go, and what is in the way.
type move struct {
	moving bool
	to     Cell
	into   Obstacle
}

// Step moves every snake by one cell. All are judged against the board as it
// was and only then moved, so their order gives none an edge. A turn that
// would reverse a snake is ignored.
func (w *World) Step(turns Turns) (events Events) {
	if w.Over() {
		return events
	}
	for i := range w.snakes {
		if !w.snakes[i].Alive() {
			w.snakes[i].length = 0 // or its body could fence an apple off for good
		}
	}

	var moves [MaxSnakes]move
	for i := range w.Players() {
		moves[i] = w.plan(i, turns[i])
		for j := range i {
			meet(&moves[i], &moves[j])
		}
	}
	ate := false
	for i := range w.snakes {
		if moves[i].moving {
			w.advance(i, moves[i], &events[i])
			ate = ate || events[i].Ate
		}
	}
	w.steps++
	if w.rules.Servings > 0 {
		return w.tend(events)
	}
	if ate && w.quotaWinner() < 0 {
		w.dropApple()
		w.offerBonus()
	}
	return events
}

func (w *World) plan(i int, turn Dir) move {
	s := &w.snakes[i]
	if s.Alive() && turn.Turns(s.heading) {
		s.heading = turn
		s.rest = 0
	}
	if !s.Alive() || s.heading == None {
		return move{}
	}
	if s.Resting() {
		s.rest--
		return move{}
	}
	to, into := w.look(i, s.Head(), s.heading)
	return move{true, to, into}
}

// look finds where a move from a cell leads, and what a snake would hit there.
func (w *World) look(i int, from Cell, d Dir) (to Cell, into Obstacle) {
	to, open := w.rules.Board.Ahead(from, d)
	if !open {
		return to, Wall
	}
	switch holder, behind, held := w.Holder(to); {
	case !held || w.rules.TailIsSafe && w.isLeaving(holder, behind):
		return to, w.floor.obstacle(to)
	case holder == i:
		return to, Itself
	case w.rules.Mirrored:
		return to, Reflection
	}
	return to, Rival
}

// isLeaving reports whether a segment is a tail that moves on in the next step.
// A mirror snake's can lie on an apple, and whoever eats that makes it stay.
func (w *World) isLeaving(snake, behind int) bool {
	s := &w.snakes[snake]
	item, found := w.floor.at(s.At(behind))
	return behind == s.limit-1 && (!found || !item.Kind.feeds())
}

// meet makes two heads that want the same free cell hit each other.
func meet(a, b *move) {
	if a.moving && b.moving && a.to == b.to && a.into == Nothing {
		a.into = Rival
		b.into = Rival
	}
}

func (w *World) advance(i int, m move, event *Event) {
	s := &w.snakes[i]
	if m.into != Nothing {
		if w.rules.HitsStall {
			*event = w.stall(i)
			return
		}
		event.Hit = true
		if w.rules.HitsKill || m.into != Itself {
			s.crash = Crash{m.into, m.to}
			return
		}
		_, behind, _ := w.Holder(m.to)
		s.length, s.limit = behind, behind
	}
	event.Warped = m.to != w.rules.Board.Adjacent(s.Head(), s.heading)
	if w.rules.Servings > 0 {
		*event = w.enter(i, m.to, *event)
	} else {
		w.enterPlain(i, m.to, event)
	}
	s.length = min(s.length, s.limit)
	s.peak = max(s.peak, s.length)
}

// enterPlain moves a head to a cell, and feeds it the one apple or the bonus.
func (w *World) enterPlain(i int, to Cell, event *Event) {
	s := &w.snakes[i]
	w.pushHead(i, to)
	if to == w.apple {
		event.Ate, w.hasApple = true, false
		s.grow()
	}
	if bonus, worth := w.Bonus(); worth > 0 && to == bonus {
		event.Bonus = int32(worth)
		s.bonuses += worth
		w.bonus.expires = 0
	}
}

func (w *World) pushHead(i int, c Cell) {
	s := &w.snakes[i]
	index := w.rules.Board.Index(c)
	s.moves++
	s.length++
	s.stalled = false
	s.trail[s.moves%len(s.trail)] = footprint{index: int32(index), heading: s.heading}
	w.visits[index] = visit{s.moves, uint8(i)}
}
