// Package world is the rules of Snake. It has no clock, no I/O and no floats:
// equal rules, seed and turns give an equal game on every platform.
//
// Start with step.go. The apples come from one of the two kinds of food in
// food.go, and each twist of Arcade is a file of its own.
package world

import "slices"

// MaxSnakes is the most snakes that can share a board.
const MaxSnakes = 4

// World is one board with its snakes and food.
type World struct {
	rules  Rules
	seed   uint64
	steps  int
	snakes []Snake
	items  itemGrid
	food   food
	twists []hooks // the hooks of the twists in play, in the order of the table
}

// New sets up a game. The seed decides where all its food falls.
func New(rules Rules, seed uint64) *World {
	w := &World{
		rules: rules,
		seed:  seed,
		items: newItemGrid(&rules.Board),
	}
	for _, start := range rules.Starts {
		w.snakes = append(w.snakes, newSnake(&rules.Board, start, rules.Limit))
	}
	for _, twist := range rules.Twists.List() {
		w.twists = append(w.twists, twist.hooks)
	}
	w.food = newFood(&rules, seed)
	w.food.start(w)
	return w
}

// Clone is a copy that can be played on without changing the original.
func (w *World) Clone() *World {
	clone := *w
	clone.items = w.items.clone()
	clone.food = w.food.clone()
	clone.snakes = slices.Clone(w.snakes)
	for i := range w.snakes {
		clone.snakes[i] = w.snakes[i].clone()
	}
	clone.twists = slices.Clone(w.twists)
	for i, twist := range w.twists {
		clone.twists[i] = twist.clone()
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

// SpeedPercent is how fast the steps should now come, in per cent of the starting speed.
func (w *World) SpeedPercent() int {
	percent := 100
	for _, twist := range w.twists {
		percent = twist.changeSpeed(w, percent)
	}
	return percent
}

// Holder names the first snake on a cell, and how far behind its head the cell is.
func (w *World) Holder(c Cell) (snake, behind int, held bool) {
	for i := range w.snakes {
		if behind, held := w.snakes[i].find(c); held {
			return i, behind, true
		}
	}
	return 0, 0, false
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
