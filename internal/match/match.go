// Package match is one game in progress: a world, and who steers in it.
package match

import "snake/internal/world"

// Match is one game.
type Match struct {
	Setup
	World *world.World

	queue world.Queue
}

// New begins a game.
func New(setup Setup) *Match {
	return &Match{Setup: setup, World: world.New(setup.rules(), setup.Seed)}
}

// Steer queues a turn.
func (m *Match) Steer(d world.Dir) { m.queue.Push(d, m.World.Snake(0).Heading()) }

// Step takes one step.
func (m *Match) Step() world.Events { return m.World.Step(world.Turns{m.queue.Pop()}) }

// Steps is the number of steps taken.
func (m *Match) Steps() int { return m.World.Steps() }

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.World.Over() }

// Score is what the game would enter in its table.
func (m *Match) Score() int {
	if m.Mode == Classic {
		return m.World.Snake(0).Peak()
	}
	return m.World.Snake(0).Apples()
}
