// Package match is one game in progress: a world, who steers in it, and the
// record of their turns.
package match

import (
	"slices"

	"snake/internal/bot"
	"snake/internal/world"
)

// The length of a versus match, in rounds. Rounds can be drawn, so it needs an end besides.
const (
	RoundsToWin = 3
	MostRounds  = 15
)

// pointsPerApple in a maze leaves room for a bonus that ticks down.
const pointsPerApple = 10

// Match is one game.
type Match struct {
	Setup
	World *world.World // of the present round

	steps  int
	round  int // from 0
	wins   [world.MaxSnakes]int
	turns  []Turn
	queues [world.MaxSnakes]world.Queue
	bots   [world.MaxSnakes]bot.Bot
}

// Turn is a change of course.
type Turn struct {
	Step  int32 // how many came before it, in all rounds
	Snake uint8
	Dir   world.Dir
}

// New begins a game.
func New(setup Setup) *Match {
	m := &Match{Setup: setup, World: setup.newWorld(0)}
	// Bots have streams of their own, which tell them nothing of the food.
	seeds := world.NewRandom(^setup.Seed)
	for i, seat := range setup.Seats {
		m.bots[i] = seat.newBot(m.World.Board(), world.NewRandom(seeds.Next()))
	}
	return m
}

// Steer queues a turn for a snake.
func (m *Match) Steer(snake int, d world.Dir) {
	m.queues[snake].Push(d, m.World.Snake(snake).Heading())
}

// Unsteer forgets the turns that are queued for a snake.
func (m *Match) Unsteer(snake int) { m.queues[snake] = world.Queue{} }

// Step takes one step, as the people and the bots choose.
func (m *Match) Step() world.Events {
	var turns world.Turns
	for i := range m.World.Snakes() {
		if turns[i] = m.queues[i].Pop(); m.bots[i] != nil && m.World.Snake(i).Alive() {
			turns[i] = m.bots[i].Turn(m.World, i)
		}
	}
	return m.Apply(turns)
}

// Apply takes one step with the given turns. The round must not be over.
func (m *Match) Apply(turns world.Turns) world.Events {
	for i := range m.World.Snakes() {
		if s := m.World.Snake(i); s.Alive() && turns[i].Turns(s.Heading()) {
			m.turns = append(m.turns, Turn{int32(m.steps), uint8(i), turns[i]})
		}
	}
	m.steps++
	events := m.World.Step(turns)
	if winner, _ := m.World.Outcome(); winner >= 0 {
		m.wins[winner]++
	}
	return events
}

// BetweenRounds reports whether NextRound is due.
func (m *Match) BetweenRounds() bool { return m.World.Over() && !m.Over() }

// NextRound sets up a new board.
func (m *Match) NextRound() {
	m.round++
	m.World, m.queues = m.newWorld(m.round), [world.MaxSnakes]world.Queue{}
}

// Over reports whether the game has ended.
func (m *Match) Over() bool {
	return m.World.Over() && (m.Mode != Versus || slices.Max(m.wins[:]) == RoundsToWin || m.Round() == MostRounds)
}

// Round is the number of the present round, from 1.
func (m *Match) Round() int { return m.round + 1 }

// Steps is the number of steps taken, in all rounds.
func (m *Match) Steps() int { return m.steps }

// Turns is the record so far. Later steps only add to it.
func (m *Match) Turns() []Turn { return slices.Clip(m.turns) }

// Scores has a figure for each snake: rounds won in Versus, and otherwise what
// the game would enter in its table.
func (m *Match) Scores() []int {
	if m.Mode == Versus {
		return slices.Clone(m.wins[:m.World.Snakes()])
	}
	return []int{m.Score()}
}

// Score is what the game would enter in its table. Versus has none.
func (m *Match) Score() int {
	switch s := m.World.Snake(0); m.Mode {
	case Classic:
		return s.Peak()
	case Walls:
		return s.Apples()
	case Maze:
		return s.Apples()*pointsPerApple + s.Bonuses()
	}
	return 0
}
