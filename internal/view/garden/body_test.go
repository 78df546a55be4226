package garden

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"snake/internal/modes/maze"
	"snake/internal/view/look"
	"snake/internal/view/scene/scenetest"
	"snake/internal/world"
)

// wander mostly turns towards the first item, and avoids a crash if it can.
func wander(w *world.World, random *rand.Rand) world.Dir {
	snake := w.Snake(0)
	best, leastCost := world.None, 1000
	for _, dir := range world.Dirs() {
		cost := random.IntN(4)
		if items := w.Items(); len(items) > 0 {
			way := image.Point(items[0].Cell).Sub(image.Point(snake.Head().Toward(dir)))
			cost += max(way.X, -way.X) + max(way.Y, -way.Y)
		}
		if !w.Blocked(0, dir) && dir != snake.Heading().Reverse() && cost < leastCost {
			best, leastCost = dir, cost
		}
	}
	return best
}

func TestOnlyWarpFruitMakesHoles(t *testing.T) {
	games := map[string]world.Rules{"classic": world.Classic(12, 12), "walls": world.Walls(12, 12)}
	for _, level := range maze.Levels() {
		games[level.Name] = level.Rules()
	}
	twists := slices.DeleteFunc(world.AllTwists(), func(twist world.Twist) bool { return twist.Name == "warp" })
	for i, first := range twists {
		for _, second := range twists[i:] {
			games[first.Name+" and "+second.Name] = world.Arcade(12, 10, 1, first.Bit|second.Bit)
		}
	}
	c := scenetest.Begin(scenetest.UsualView())
	for name, rules := range games {
		w := world.New(rules, 1)
		random := rand.New(rand.NewPCG(1, 2))
		p := &painter{layout: layoutIn(c.Window(), w.Board()), board: w.Board()}
		for step := 0; step < 300 && !w.Over(); step++ {
			w.Step(world.Turns{wander(w, random)})
			board := look.SnapshotOf(w)
			for i := range board.Snakes {
				s := newSnake(board, i, courseOf(board, i, world.Turns{}))
				if holes := p.holesOf(&s); len(holes) > 0 {
					t.Fatalf("%s, step %d: snake %d has holes: %v", name, step, i, s.cells)
				}
			}
		}
	}
}
