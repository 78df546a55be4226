package puzzle

import (
	"context"
	"slices"

	"snake/internal/world"
)

// graph is every state that a puzzle can reach, numbered breadth first from the start.
type graph []links

// links says where each of world.Dirs leads from a state: to a state's number, or else to refused or won.
type links [4]int32

const (
	refused = -1
	won     = -2
)

// explore makes the graph of a puzzle. It gives up if there are too many states, or if it is cancelled.
func explore(ctx context.Context, p *Puzzle, maxStates int) (g graph, ok bool) {
	start := p.Start()
	seen := newStateSet(start)
	maxStates = min(maxStates, MaxMemory/seen.recordSize)
	seen.add(&start, 0, world.None)

	var current, next State
	for number := 0; number < seen.count; number++ {
		if seen.count > maxStates || number%cancelCheckInterval == 0 && ctx.Err() != nil {
			return nil, false
		}
		seen.load(number, &current)
		var leads links
		for i, dir := range world.Dirs() {
			step := current.planStep(dir)
			switch {
			case step.refusal != NotRefused:
				leads[i] = refused
			case step.tile == Burrow:
				leads[i] = won
			default:
				next.copyFrom(&current)
				next.takeStep(step)
				leads[i] = int32(seen.add(&next, number, dir))
			}
		}
		g = append(g, leads)
	}
	return g, true
}

// countMoves counts the moves that the rules allow.
func (l links) countMoves() (moves int) {
	for _, to := range l {
		if to != refused {
			moves++
		}
	}
	return moves
}

// movesToWin gives the fewest moves that win from each state, or 0 for a state that is lost.
func (g graph) movesToWin() []int32 {
	moves := make([]int32, len(g))
	var queue []int32
	for state, leads := range g {
		if slices.Contains(leads[:], won) {
			moves[state] = 1
			queue = append(queue, int32(state))
		}
	}
	parents := g.parents()
	for i := 0; i < len(queue); i++ {
		state := queue[i]
		for _, parent := range parents[state] {
			if moves[parent] == 0 {
				moves[parent] = moves[state] + 1
				queue = append(queue, parent)
			}
		}
	}
	return moves
}

// parents lists the states that lead to each state. The lists share one array, to spare the collector.
func (g graph) parents() [][]int32 {
	counts := make([]int, len(g))
	total := 0
	for _, child := range g.moves {
		counts[child]++
		total++
	}
	parents := make([][]int32, len(g))
	room := make([]int32, total)
	for state, count := range counts {
		parents[state] = room[:0:count]
		room = room[count:]
	}
	for parent, child := range g.moves {
		parents[child] = append(parents[child], parent)
	}
	return parents
}

// moves yields the two ends of each move from one state to another.
func (g graph) moves(yield func(from, to int32) bool) {
	for from, leads := range g {
		for _, to := range leads {
			if to >= 0 && !yield(int32(from), to) {
				return
			}
		}
	}
}

// allowsMoves reports whether some series of that many moves can be made from a lost state.
func (g graph) allowsMoves(state int32, moves int) bool {
	if moves == 0 {
		return true
	}
	for _, next := range g[state] {
		if next != refused && g.allowsMoves(next, moves-1) {
			return true
		}
	}
	return false
}
