// Package world is the rules of Snake. It has no clock, no I/O and no floats:
// equal rules, seed and turns give an equal game on every platform.
package world

import "slices"

// MaxSnakes is the most snakes that can share a board.
const MaxSnakes = 4

// World is one board with its snakes and food.
type World struct {
	rules    Rules
	snakes   []Snake
	visits   []visit // by board index
	apple    Cell
	hasApple bool // false once the board is full or the quota is met
	bonus    bonus
	steps    int
	random   Random

	// The rest is for games with several servings.
	floor    floor
	twists   []Twist
	seed     uint64
	served   int  // how many servings have fallen
	full     bool // there is no room left to grow
	shedding int  // the cells of skin that the tail has yet to leave
}

// visit records the last time a head entered a cell. The cell is held for as
// long as that move is among the snake's last Len, so shortening a snake frees
// any number of cells without touching them.
type visit struct {
	move  int
	snake uint8
}

// New sets up a game. The seed decides where all its food falls.
func New(rules Rules, seed uint64) *World {
	area := rules.Board.Area()
	w := &World{
		rules:  rules,
		snakes: make([]Snake, len(rules.Starts)),
		visits: make([]visit, area),
		random: NewRandom(seed),
		seed:   seed,
	}
	for i, start := range rules.Starts {
		w.snakes[i] = Snake{
			trail:   make([]footprint, area+1),
			columns: rules.Board.Columns,
			limit:   rules.Limit,
			heading: start.Heading,
		}
		w.pushHead(i, start.Cell)
		w.snakes[i].peak = 1
	}
	if rules.Servings > 0 {
		w.layTable()
	} else {
		w.dropApple()
	}
	return w
}

// Clone is a copy that can be played on without changing the original.
func (w *World) Clone() *World {
	clone := *w
	clone.visits = slices.Clone(w.visits)
	clone.floor.items = slices.Clone(w.floor.items)
	clone.floor.places = slices.Clone(w.floor.places)
	clone.snakes = slices.Clone(w.snakes)
	for i := range clone.snakes {
		clone.snakes[i].trail = slices.Clone(w.snakes[i].trail)
	}
	return &clone
}

// Board is the board being played on.
func (w *World) Board() *Board { return &w.rules.Board }

// Snakes is the number of snakes, dead or alive.
func (w *World) Snakes() int { return len(w.snakes) }

// Players is the number of snakes that somebody steers. They come first, and a
// mirror snake after them.
func (w *World) Players() int {
	if w.rules.Mirrored {
		return 1
	}
	return len(w.snakes)
}

// Snake is the snake with that number, from 0.
func (w *World) Snake(i int) *Snake { return &w.snakes[i] }

// Steps is the number of steps taken.
func (w *World) Steps() int { return w.steps }

// Apple is where the apple lies, or one of several. There is none once the last has been eaten.
func (w *World) Apple() (c Cell, ok bool) {
	for _, item := range w.floor.items {
		if item.Kind.feeds() {
			return item.Cell, true
		}
	}
	return w.apple, w.hasApple
}

// Holder names the snake on a cell, and how far behind its head the cell is.
func (w *World) Holder(c Cell) (snake, behind int, held bool) {
	v := w.visits[w.rules.Board.Index(c)]
	s := &w.snakes[v.snake]
	behind = s.moves - v.move
	return int(v.snake), behind, behind < s.length
}

// Held reports whether a snake is on a cell.
func (w *World) Held(c Cell) bool {
	_, _, held := w.Holder(c)
	return held
}

// HitsKill reports whether a hit is a crash.
func (w *World) HitsKill() bool { return w.rules.HitsKill }

// Blocked reports whether a snake's next step would be a hit, going that way.
func (w *World) Blocked(snake int, d Dir) bool {
	s := &w.snakes[snake]
	if s.Resting() && !d.Turns(s.heading) {
		return false
	}
	_, into := w.look(snake, s.Head(), d)
	return into != Nothing
}

// Outcome reports whether the game has ended, and which snake won it: -1 if
// none did.
func (w *World) Outcome() (winner int, over bool) {
	if w.rules.TimeLimit > 0 {
		return w.timedOutcome()
	}
	eatenUp := w.full || w.rules.Servings == 0 && !w.hasApple
	alive := 0
	winner = -1
	for i := range w.Players() {
		if w.snakes[i].Alive() {
			alive++
			winner = i
		}
	}
	switch {
	case alive == 0:
		return -1, true
	case alive == 1 && (eatenUp || w.Players() > 1):
		return winner, true
	case eatenUp:
		return w.quotaWinner(), true
	}
	return -1, false
}

// quotaWinner is the snake that has met the quota, or -1.
func (w *World) quotaWinner() int {
	for i := range w.snakes {
		if w.rules.Quota > 0 && w.snakes[i].apples >= w.rules.Quota {
			return i
		}
	}
	return -1
}

// Over reports whether the game has ended.
func (w *World) Over() bool {
	_, over := w.Outcome()
	return over
}
