// Package world is the rules of Snake. It has no clock, no I/O and no floats:
// equal rules, seed and turns give an equal game on every platform.
package world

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
	w.dropApple()
	return w
}

// Board is the board being played on.
func (w *World) Board() *Board { return &w.rules.Board }

// Snakes is the number of snakes, dead or alive.
func (w *World) Snakes() int { return len(w.snakes) }

// Snake is the snake with that number, from 0.
func (w *World) Snake(i int) *Snake { return &w.snakes[i] }

// Steps is the number of steps taken.
func (w *World) Steps() int { return w.steps }

// Apple is where the apple lies. There is none once the last has been eaten.
func (w *World) Apple() (c Cell, ok bool) { return w.apple, w.hasApple }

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

// Blocked reports whether a snake's next step would be a hit, going that way.
func (w *World) Blocked(snake int, d Dir) bool {
	to, open := w.rules.Board.Ahead(w.snakes[snake].Head(), d)
	return !open || w.Held(to)
}

// Outcome reports whether the game has ended, and which snake won it: -1 if
// none did.
func (w *World) Outcome() (winner int, over bool) {
	alive := 0
	winner = -1
	for i := range w.snakes {
		if w.snakes[i].Alive() {
			alive++
			winner = i
		}
	}
	switch {
	case alive == 0:
		return -1, true
	case alive == 1 && (!w.hasApple || len(w.snakes) > 1):
		return winner, true
	case !w.hasApple:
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
