package main

import (
	"context"
	"fmt"
	"math"
	"slices"

	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

// review is the measures of a solvable puzzle.
type review struct {
	solution puzzle.Moves
	ways     int          // how many solutions take par moves
	greedy   float64      // how often a player wins who never plans
	tricks   int          // moves in the solution that use a piece or the body cleverly
	unused   int          // floor and pieces that the solution never touches
	choices  int          // moves in the solution where there was another way to go
	ragged   int          // walls that touch only by their corners
	states   int          // how many the puzzle has
	idle     []world.Cell // pieces that could be taken away
}

func (r review) String() string {
	return fmt.Sprintf("par %d, ways %d, greedy %.0f%%, tricks %d, unused %d, states %d, idle %v, %v",
		len(r.solution), r.ways, 100*r.greedy, r.tricks, r.unused, r.states, r.idle, r.solution)
}

// The weights of the score.
const (
	greedyFailsBonus = 6
	maxTricks        = 5
)

// score says how promising a candidate is. Only a reader can say whether it is good.
func (r review) score(wantedPar int) float64 {
	score := greedyFailsBonus*(1-math.Sqrt(r.greedy)) + float64(min(r.tricks, maxTricks))
	score -= parPenalty(len(r.solution), wantedPar)
	score -= math.Log2(float64(r.ways))
	score += 8 * min(float64(r.choices)/float64(len(r.solution)), 0.5)
	score -= 0.5 * float64(r.unused+r.ragged)
	return score - 3*float64(len(r.idle))
}

func parPenalty(par, wanted int) float64 { return 0.7 * math.Abs(float64(par-wanted)) }

// newReview takes the measures of the solution. The others start at their best.
func newReview(p *puzzle.Puzzle, solution puzzle.Moves) review {
	return review{
		solution: solution,
		ways:     1,
		tricks:   countTricks(p, solution),
		unused:   countUnused(p, solution),
		choices:  countChoices(p, solution),
		ragged:   countRagged(p.Draft()),
	}
}

// measureGraph takes the measures that need every state, unless there are too many.
func (r *review) measureGraph(p *puzzle.Puzzle, maxStates int) (ok bool) {
	g, ok := explore(p, maxStates)
	if !ok {
		return false
	}
	r.ways = g.shortestWins(len(r.solution))
	r.greedy = g.greedyChance(0, map[int]float64{})
	r.states = len(g)
	return true
}

// countTricks counts the surprising moves of a solution: following the tail
// closely, passing something that could be taken, pushing a boulder that has
// been pushed another way, and sending a boulder or a flipped snake through a portal.
func countTricks(p *puzzle.Puzzle, solution puzzle.Moves) (tricks int) {
	s := p.Start()
	lastPush := map[world.Cell]world.Dir{} // by where the boulder lies
	passed := map[world.Cell]bool{}
	chasedTail := false
	for _, dir := range solution {
		next, outcome := s.Move(dir)
		chasedTail = chasedTail || slices.Contains(s.Body(), outcome.Target)
		for _, other := range world.Dirs() {
			_, option := s.Move(other)
			if (option.Ate || option.TookKey) && !outcome.Ate && !outcome.TookKey {
				passed[option.Target] = true
			}
		}
		if outcome.Pushed {
			turned := lastPush[outcome.Target] != world.None && lastPush[outcome.Target] != dir
			if turned || outcome.BoulderTo != outcome.Target.Toward(dir) {
				tricks++
			}
			lastPush[outcome.BoulderTo] = dir
		}
		if outcome.Flipped && spansPortal(next) {
			tricks++
		}
		s = next
	}
	if chasedTail {
		tricks++
	}
	return tricks + len(passed)
}

func spansPortal(s puzzle.State) bool {
	body := s.Body()
	for i := range len(body) - 1 {
		if body[i+1].Toward(s.Heading(i)) != body[i] {
			return true
		}
	}
	return false
}

func countChoices(p *puzzle.Puzzle, solution puzzle.Moves) (choices int) {
	s := p.Start()
	for _, dir := range solution {
		for _, other := range world.Dirs() {
			_, outcome := s.Move(other)
			if other != dir && !outcome.Refused() {
				choices++
				break
			}
		}
		s, _ = s.Move(dir)
	}
	return choices
}

// countUnused weighs the cells that the solution never enters. A piece that it
// never touches is only a wall in disguise, and weighs more than floor does.
func countUnused(p *puzzle.Puzzle, solution puzzle.Moves) (unused int) {
	const pieceWeight = 6
	draft := p.Draft()
	s := p.Start()
	for _, dir := range solution {
		if entered := draft.At(p.Board().Adjacent(s.Head(), dir)); entered.Portal() > 0 {
			for _, end := range draft.Find(entered) {
				draft.Set(end, maze.Wall)
			}
		}
		var outcome puzzle.Outcome
		s, outcome = s.Move(dir)
		draft.Set(outcome.Target, maze.Wall)
	}
	for _, tile := range draft.Tiles {
		switch tile {
		case maze.Wall, maze.Start:
		case maze.Floor:
			unused++
		default:
			unused += pieceWeight
		}
	}
	return unused
}

// findIdlePieces lists the pieces that could be taken away with no change of par.
func (r *review) findIdlePieces(p *puzzle.Puzzle, maxStates int) {
	for cell, simpler := range p.WithoutEachPiece() {
		solution := puzzle.SolveWithin(context.Background(), simpler.Start(), 4*maxStates)
		if solution.Verdict == puzzle.Unknown || len(solution.Moves) == len(r.solution) {
			r.idle = append(r.idle, cell)
		}
	}
}
