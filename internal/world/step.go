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
	for i := range w.snakes {
		moves[i] = w.plan(i, turns[i])
		for j := range i {
			meet(&moves[i], &moves[j])
		}
	}
	ate := false
	for i := range w.snakes {
		if moves[i].moving {
			events[i] = w.advance(i, moves[i])
			ate = ate || events[i].Ate
		}
	}
	w.steps++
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
	}
	if !s.Alive() || s.heading == None {
		return move{}
	}
	to, open := w.rules.Board.Ahead(s.Head(), s.heading)
	if !open {
		return move{true, to, Wall}
	}
	switch holder, _, held := w.Holder(to); {
	case !held:
		return move{true, to, Nothing}
	case holder == i:
		return move{true, to, Itself}
	}
	return move{true, to, Rival}
}

// meet makes two heads that want the same free cell hit each other.
func meet(a, b *move) {
	if a.moving && b.moving && a.to == b.to && a.into == Nothing {
		a.into = Rival
		b.into = Rival
	}
}

func (w *World) advance(i int, m move) (event Event) {
	s := &w.snakes[i]
	if m.into != Nothing {
		event.Hit = true
		if w.rules.HitsKill || m.into != Itself {
			s.crash = Crash{m.into, m.to}
			return event
		}
		_, behind, _ := w.Holder(m.to)
		s.length, s.limit = behind, behind
	}
	event.Warped = m.to != w.rules.Board.Adjacent(s.Head(), s.heading)
	w.pushHead(i, m.to)
	if m.to == w.apple {
		event.Ate, w.hasApple = true, false
		s.trail[s.moves%len(s.trail)].ate = true
		s.apples++
		s.limit++
	}
	if bonus, worth := w.Bonus(); worth > 0 && m.to == bonus {
		event.Bonus = int32(worth)
		s.bonuses += worth
		w.bonus.expires = 0
	}
	s.length = min(s.length, s.limit)
	s.peak = max(s.peak, s.length)
	return event
}

func (w *World) pushHead(i int, c Cell) {
	s := &w.snakes[i]
	index := w.rules.Board.Index(c)
	s.moves++
	s.length++
	s.trail[s.moves%len(s.trail)] = footprint{index: int32(index), heading: s.heading}
	w.visits[index] = visit{s.moves, uint8(i)}
}
