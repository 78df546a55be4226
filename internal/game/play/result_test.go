package play

import (
	"testing"

	"snake/internal/game/words"
	"snake/internal/world"
)

func TestEveryObstacleHasItsWords(t *testing.T) {
	for _, obstacle := range []world.Obstacle{world.Wall, world.Itself, world.Reflection, world.Rock, world.Skin, world.Lock} {
		if causeOf(obstacle, words.New(nil, nil)) == "" {
			t.Errorf("none for %d", obstacle)
		}
	}
}
