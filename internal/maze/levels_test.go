package maze

import (
	"testing"

	"snake/internal/world"
)

// toApple is the first move of a shortest way to the apple round the snake as
// it lies, or else of the longest way anywhere.
func toApple(w *world.World) world.Dir {
	type reached struct {
		at    world.Cell
		first world.Dir
	}
	apple, _ := w.Apple()
	queue, seen := []reached{{at: w.Snake(0).Head()}}, map[world.Cell]bool{}
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		if from.at == apple {
			return from.first
		}
		for _, dir := range world.Dirs() {
			if to, open := w.Board().Ahead(from.at, dir); open && !seen[to] && !w.Held(to) {
				next := reached{to, from.first}
				if i == 0 {
					next.first = dir
				}
				seen[to], queue = true, append(queue, next)
			}
		}
	}
	return queue[len(queue)-1].first
}

func TestEveryLevelCanBeCleared(t *testing.T) {
	levels, quota := Levels(), 0
	if len(levels) < 10 {
		t.Fatalf("only %d levels", len(levels))
	}
	for _, level := range levels {
		cleared := 0
		for seed := range uint64(8) {
			w := world.New(level.Rules(), seed)
			for !w.Over() && w.Steps() < 5000 {
				w.Step(world.Turns{toApple(w)})
			}
			if w.Snake(0).Apples() == level.Apples {
				cleared++
			}
		}
		if cleared == 0 || level.Apples <= quota {
			t.Errorf("%s: %d apples after %d, cleared %d times", level.Name, level.Apples, quota, cleared)
		}
		quota = level.Apples
	}
}
