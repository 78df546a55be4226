package play

import (
	"testing"

	"snake/internal/game/words"
	"snake/internal/world"
)

func TestEveryObstacleHasItsWords(t *testing.T) {
	for _, obstacle := range world.Obstacles() {
		if causeOf(obstacle, words.New(nil, nil)) == "" {
			t.Errorf("causeOf has no words for obstacle %d", obstacle)
		}
	}
}
