package puzzle

import (
	"context"
	"math"
	"slices"

	"snake/internal/text/locale"
	"snake/internal/world"
)

// MaxMeasuredStates bounds Measure. It is below the solver's limit, because every state must be visited.
const MaxMeasuredStates = 300_000

// hiddenFor is how many moves must be possible after a mistake, for it not to show at once.
const hiddenFor = 5

// Difficulty is how hard a puzzle is. Either measure alone can mislead: an open
// room has many bits and nothing to get wrong.
type Difficulty struct {
	Solution // the measures are 0 unless the verdict is Solvable

	// Bits is -log2 of the chance that a player who moves at random plays a shortest solution.
	Bits float64
	// Forks counts the states along the solution that offer a losing move which does not show at once.
	Forks int
}

// Measure finds the difficulty of a puzzle. It can take a moment, so the game calls it off the loop.
func Measure(ctx context.Context, p *Puzzle) Difficulty {
	return MeasureWithin(ctx, p, MaxMeasuredStates)
}

// MeasureWithin is Measure with a smaller limit on the states.
func MeasureWithin(ctx context.Context, p *Puzzle, maxStates int) Difficulty {
	g, ok := explore(ctx, p, min(maxStates, MaxMeasuredStates))
	if !ok {
		return Difficulty{Solution: Solution{Verdict: Unknown}}
	}
	ways := waysToWin{graph: g, movesLeft: g.movesToWin()}
	if ways.isLost(0) {
		return Difficulty{Solution: Solution{Verdict: Unsolvable, States: len(g)}}
	}
	d := Difficulty{Solution: Solution{Verdict: Solvable, States: len(g)}, Bits: ways.bits()}
	for state := int32(0); state != won; {
		if ways.isFork(state) {
			d.Forks++
		}
		i := slices.IndexFunc(g[state][:], func(next int32) bool { return ways.isShortest(state, next) })
		d.Moves = append(d.Moves, world.Dirs()[i])
		state = g[state][i]
	}
	return d
}

// Depth puts the two measures together, for ordering puzzles.
func (d Difficulty) Depth() float64 { return d.Bits + float64(d.Forks) }

// Word is the difficulty as a player is told it. It is in English; show it through the catalogue's T.
func (d Difficulty) Word() string {
	switch {
	case d.Verdict == Unknown:
		return locale.Mark("Too large to tell")
	case d.Verdict == Unsolvable:
		return locale.Mark("Impossible")
	case d.Bits >= 30 && d.Forks >= 9:
		return locale.Mark("Fiendish")
	case d.Bits >= 22 && d.Forks >= 6:
		return locale.Mark("Hard")
	case d.Bits >= 14 && d.Forks >= 3:
		return locale.Mark("Tricky")
	case d.Bits >= 8 && d.Forks >= 1:
		return locale.Mark("Moderate")
	}
	return locale.Mark("Easy")
}

// waysToWin is a graph, and the fewest moves that win from each of its states.
type waysToWin struct {
	graph     graph
	movesLeft []int32
}

func (w waysToWin) isLost(state int32) bool { return w.movesLeft[state] == 0 }

// isShortest reports whether a move begins a shortest way to win.
func (w waysToWin) isShortest(state, next int32) bool {
	return next == won || next != refused && !w.isLost(next) && w.movesLeft[next] == w.movesLeft[state]-1
}

func (w waysToWin) isFork(state int32) bool {
	for _, next := range w.graph[state] {
		if next >= 0 && w.isLost(next) && w.graph.allowsMoves(next, hiddenFor) {
			return true
		}
	}
	return false
}

// bits follows a random player along all the shortest solutions at once. The chances
// are scaled back to a total of 1 after each move, so that they never round to 0.
func (w waysToWin) bits() (bits float64) {
	chances := make([]float64, len(w.graph))
	chances[0] = 1
	reached := make([]bool, len(w.graph))
	states := []int32{0}
	for len(states) > 0 {
		var following []int32
		var onCourse float64
		for _, state := range states {
			share := chances[state] / float64(w.graph[state].countMoves())
			for _, next := range w.graph[state] {
				if !w.isShortest(state, next) {
					continue
				}
				onCourse += share
				if next == won {
					continue
				}
				if !reached[next] {
					reached[next] = true
					following = append(following, next)
				}
				chances[next] += share
			}
		}
		for _, state := range following {
			chances[state] /= onCourse
		}
		bits -= math.Log2(onCourse)
		states = following
	}
	return bits
}
