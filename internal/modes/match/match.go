// Package match is one game in progress: a world, who steers in it, and the
// record of their turns.
package match

import (
	"slices"

	"snake/internal/modes/bot"
	"snake/internal/world"
)

// Match is one game.
type Match struct {
	Setup
	World *world.World // of the present round

	kind       Kind
	steps      int
	microsteps int64 // the time that the steps have taken; see clock.go
	eaten      int
	splits     Splits
	scoreTime  int
	round      int // from 0
	wins       [world.MaxSnakes]int
	turns      []Turn
	queues     [world.MaxSnakes]world.Queue
	bots       [world.MaxSnakes]bot.Bot

	botTurns  world.Turns // for the next step
	botsAsked bool
}

// Turn is a change of course.
type Turn struct {
	Step  int32 // how many came before it, in all rounds
	Snake uint8
	Dir   world.Dir
}

// New begins a game.
func New(setup Setup) *Match {
	m := &Match{Setup: setup.withDefaults(), kind: setup.Mode.Kind()}
	m.World = m.newWorld()
	// Bots have streams of their own, which tell them nothing of the food.
	seeds := world.NewRandom(^setup.Seed)
	for i, seat := range setup.Seats {
		m.bots[i] = seat.newBot(m.World.Board(), world.NewRandom(seeds.Next()))
	}
	return m
}

func (m *Match) newWorld() *world.World {
	return world.New(m.kind.rules(m.Setup, m.round), m.Seed+uint64(m.round)<<32)
}

// Clone is a copy that Apply can take further without changing the original. It
// shares the bots, so only one of the two may Step.
func (m *Match) Clone() *Match {
	clone := *m
	clone.World = m.World.Clone()
	clone.turns = m.Turns()
	return &clone
}

// Players is the number of snakes that somebody steers: more than one means
// rivals or a team. They come first in the world, and a mirror snake after them.
func (m *Match) Players() int { return m.World.Players() }

// Kind is the match's mode.
func (m *Match) Kind() *Kind { return &m.kind }

// Steer queues a turn for a snake.
func (m *Match) Steer(snake int, d world.Dir) {
	m.queues[snake].Push(d, m.World.Snake(snake).Heading())
}

// Course is a snake's heading once it has taken the turns that are queued.
func (m *Match) Course(snake int) world.Dir {
	return m.queues[snake].Last(m.World.Snake(snake).Heading())
}

// Unsteer forgets the turns that are queued for a snake.
func (m *Match) Unsteer(snake int) { m.queues[snake] = world.Queue{} }

// Step takes one step, as the people and the bots choose.
func (m *Match) Step() world.Events {
	m.askBots()
	var turns world.Turns
	for i := range m.Players() {
		turns[i] = m.NextTurn(i)
		m.queues[i].Pop()
	}
	events := m.Apply(turns)
	m.askBots() // for the next step, so that their heads can be shown turning
	return events
}

// askBots has each bot choose its next turn, once for each step.
func (m *Match) askBots() {
	if m.botsAsked || m.World.Over() {
		return
	}
	m.botsAsked = true
	for i := range m.Players() {
		if m.bots[i] != nil && m.World.Snake(i).Alive() {
			m.botTurns[i] = m.bots[i].Turn(m.World, i)
		}
	}
}

// NextTurn is what a snake will be told at the next step, as far as is known, or None.
func (m *Match) NextTurn(snake int) world.Dir {
	if m.bots[snake] != nil {
		return m.botTurns[snake]
	}
	return m.queues[snake].Peek()
}

// GraceIsDue reports whether the next step would be fatal, in a mode where such
// a step waits a moment for a turn.
func (m *Match) GraceIsDue() bool {
	heading := m.World.Snake(0).Heading()
	if turn := m.NextTurn(0); turn.Turns(heading) {
		heading = turn
	}
	return m.kind.Grace && m.World.HitsKill() && heading != world.None && m.World.Blocked(0, heading)
}

// Apply takes one step with the given turns. The round must not be over.
func (m *Match) Apply(turns world.Turns) world.Events {
	for i := range m.Players() {
		if s := m.World.Snake(i); s.Alive() && turns[i].Turns(s.Heading()) {
			m.turns = append(m.turns, Turn{int32(m.steps), uint8(i), turns[i]})
		}
	}
	m.steps++
	m.microsteps += m.nextStepLength()
	m.botTurns = world.Turns{}
	m.botsAsked = false
	events := m.World.Step(turns)
	if events.Any().Ate {
		m.eaten++
		m.takeSplits()
	}
	for i := range m.Players() {
		if events[i].Flipped || events[i].Respawned {
			m.Unsteer(i) // the queued turns were meant for where the snake was before
		}
	}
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
	m.World = m.newWorld()
	clear(m.queues[:])
}

// Over reports whether the game has ended.
func (m *Match) Over() bool {
	if !m.World.Over() {
		return false
	}
	hasOneRound := m.kind.Ranked() || m.kind.Timed
	return hasOneRound || slices.Max(m.wins[:]) == RoundsToWin || m.Round() == MostRounds
}

// Round is the number of the present round, from 1.
func (m *Match) Round() int { return m.round + 1 }

// Steps is the number of steps taken, in all rounds.
func (m *Match) Steps() int { return m.steps }

// Eaten is the number of steps in which an apple was eaten, in all rounds.
func (m *Match) Eaten() int { return m.eaten }

// Turns is the record so far. Later steps only add to it.
func (m *Match) Turns() []Turn { return slices.Clip(m.turns) }

// RecordedTurns is the turns of the next step, from a record that the match has followed so far.
func (m *Match) RecordedTurns(record []Turn) (turns world.Turns) {
	for _, turn := range record[len(m.turns):] {
		if int(turn.Step) != m.steps {
			break
		}
		turns[turn.Snake] = turn.Dir
	}
	return turns
}
