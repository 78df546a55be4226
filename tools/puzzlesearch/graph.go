package main

import (
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

// graph is every state of a puzzle, in the order of their distance from the start.
type graph []node

type node struct {
	state    puzzle.State
	depth    int // the fewest moves from the start
	ways     int // how many series of that many moves lead here
	children []int
}

// explore makes the graph of a puzzle, unless it has too many states.
func explore(p *puzzle.Puzzle, maxStates int) (g graph, ok bool) {
	g = graph{{state: p.Start(), ways: 1}}
	numbers := map[string]int{p.Start().Signature(): 0}
	for i := 0; i < len(g); i++ {
		if len(g) > maxStates {
			return nil, false
		}
		for _, dir := range world.Dirs() {
			next, outcome := g[i].state.Move(dir)
			if outcome.Refused() {
				continue
			}
			signature := next.Signature()
			child, known := numbers[signature]
			if !known {
				child = len(g)
				numbers[signature] = child
				g = append(g, node{state: next, depth: g[i].depth + 1})
			}
			g.link(i, child)
		}
	}
	return g, true
}

func (g graph) link(parent, child int) {
	g[parent].children = append(g[parent].children, child)
	if g[child].depth == g[parent].depth+1 {
		g[child].ways += g[parent].ways
	}
}

// shortestWins counts the solutions that take par moves.
func (g graph) shortestWins(par int) (ways int) {
	for _, n := range g {
		if n.depth == par && n.state.Won() {
			ways += n.ways
		}
	}
	return ways
}

// greedyChance is how often a player wins who never plans. That player takes a
// shortest way to some fruit, key or open burrow, and prefers the nearer ones.
// known holds the chances that have been worked out, by node.
func (g graph) greedyChance(from int, known map[int]float64) float64 {
	if g[from].state.Won() {
		return 1
	}
	if chance, found := known[from]; found {
		return chance
	}
	var wins, total float64
	for _, goal := range g.nearestGoals(from) {
		weight := 1 / float64(goal.moves*goal.moves)
		total += weight
		for _, arrival := range goal.arrivals {
			wins += weight * g.greedyChance(arrival, known) / float64(len(goal.arrivals))
		}
	}
	if total > 0 {
		wins /= total
	}
	known[from] = wins
	return wins
}

// goal is a fruit, a key or the burrow, and the shortest ways to it.
type goal struct {
	cell     world.Cell
	moves    int
	arrivals []int // the nodes that those ways end in
}

// nearestGoals lists the goals that can be reached without passing another.
func (g graph) nearestGoals(from int) (goals []goal) {
	left := goalsLeft(g[from].state)
	seen := map[int]bool{from: true}
	frontier := []int{from}
	for moves := 1; len(frontier) > 0 && len(goals) < left; moves++ {
		var following []int
		for _, parent := range frontier {
			for _, child := range g[parent].children {
				if seen[child] {
					continue
				}
				seen[child] = true
				if goalsLeft(g[child].state) == left {
					following = append(following, child)
				} else {
					goals = addArrival(goals, enteredCell(g[parent].state, g[child].state), moves, child)
				}
			}
		}
		frontier = following
	}
	return goals
}

func addArrival(goals []goal, cell world.Cell, moves, arrival int) []goal {
	for i := range goals {
		if goals[i].cell == cell {
			if goals[i].moves == moves {
				goals[i].arrivals = append(goals[i].arrivals, arrival)
			}
			return goals
		}
	}
	return append(goals, goal{cell: cell, moves: moves, arrivals: []int{arrival}})
}

func goalsLeft(s puzzle.State) int {
	if s.Won() {
		return 0
	}
	return s.FruitLeft() + s.KeysLeft() + 1
}

// enteredCell is where the head went. After a flip, that is the tail's cell.
func enteredCell(before, after puzzle.State) world.Cell {
	body := after.Body()
	if tail := body[len(body)-1]; before.At(tail) == puzzle.FlipFruit {
		return tail
	}
	return body[0]
}
