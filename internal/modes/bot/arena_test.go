package bot

import (
	"fmt"
	"slices"
	"testing"

	"snake/internal/world"
)

// contest is a round or a feast in some arena.
type contest struct {
	name  string
	rules func(snakes, seed int) world.Rules
}

func contests(feastSteps int) (all []contest) {
	for _, arena := range world.Arenas() {
		feast := func(snakes, seed int) world.Rules { return world.Feast(arena.Round(snakes, seed), feastSteps, 6) }
		all = append(all, contest{arena.Name, arena.Round}, contest{arena.Name + "-feast", feast})
	}
	return all
}

func (c contest) wins(tb testing.TB, games int, makers ...maker) []int {
	tb.Helper()
	wins := make([]int, len(makers))
	for seed := range games {
		var bots []Bot
		for seat, newBot := range makers {
			bots = append(bots, newBot(uint64(seed<<8+seat+1)))
		}
		if winner, _ := round(tb, c.rules(len(bots), seed), seed, bots...); winner >= 0 {
			wins[winner]++
		}
	}
	return wins
}

func TestTheOrderOfStrengthHoldsInEveryArena(t *testing.T) {
	for _, c := range contests(200) {
		for name, pair := range map[string][]maker{"hard": {hard, medium}, "medium": {medium, easy}} {
			if wins := c.wins(t, 8, pair...); wins[0] < 6 {
				t.Errorf("%s: %s won %d of 8", c.name, name, wins[0])
			}
		}
	}
}

// BenchmarkArenas logs the wins of unequal bots in 40 games, and of equal ones in 600.
func BenchmarkArenas(b *testing.B) {
	for _, c := range contests(540) {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				line := fmt.Sprint("hard:medium ", c.wins(b, 40, hard, medium))
				line += fmt.Sprint(" medium:easy ", c.wins(b, 40, medium, easy), " seats")
				for snakes := 2; snakes <= world.MaxSnakes; snakes++ {
					line += fmt.Sprint(" ", c.wins(b, 600, slices.Repeat([]maker{easy}, snakes)...))
				}
				b.Log(line)
			}
		})
	}
}
