package bot

import (
	"slices"
	"testing"

	"snake/internal/world"
)

type maker func(seed uint64) Bot

func easy(seed uint64) Bot   { return &Easy{Random: world.NewRandom(seed)} }
func medium(seed uint64) Bot { return &Medium{Random: world.NewRandom(seed)} }
func hard(seed uint64) Bot   { return &Hard{Random: world.NewRandom(seed)} }

// round plays to the end, and returns the winner or -1.
func round(tb testing.TB, rules world.Rules, seed int, bots ...Bot) (winner, steps int) {
	tb.Helper()
	w := world.New(rules, uint64(seed))
	for !w.Over() {
		var turns world.Turns
		for i, bot := range bots {
			if w.Snake(i).Alive() {
				turns[i] = bot.Turn(w, i)
			}
		}
		w.Step(turns)
		if w.Steps() > 3000 {
			tb.Fatalf("round %d does not end", seed)
		}
	}
	winner, _ = w.Outcome()
	return winner, w.Steps()
}

// tally counts the rounds that each seat wins.
func tally(tb testing.TB, rounds int, makers ...maker) (wins [world.MaxSnakes]int, decisions int) {
	tb.Helper()
	for seed := range rounds {
		var bots []Bot
		for seat, newBot := range makers {
			bots = append(bots, newBot(uint64(seed<<8+seat+1)))
		}
		winner, steps := round(tb, world.Versus(len(bots), seed), seed, bots...)
		decisions += steps
		if winner >= 0 {
			wins[winner]++
		}
	}
	return wins, decisions
}

func TestEachStrengthBeatsTheOneBelow(t *testing.T) {
	for name, pair := range map[string][]maker{"hard": {hard, medium}, "medium": {medium, easy}} {
		if wins, _ := tally(t, 60, pair...); wins[0] < 45 {
			t.Errorf("%s won %d of 60", name, wins[0])
		}
	}
}

func TestMirroredSeatsGiveMirroredGames(t *testing.T) {
	for seed := range 30 {
		rules := world.Versus(2+seed%3, seed)
		makers := []maker{hard, easy, medium, easy}
		seat := func() (bots []Bot) {
			for i := range rules.Starts {
				bots = append(bots, makers[(seed+i)%4](uint64(i)))
			}
			return bots
		}
		winner, steps := round(t, rules, seed, seat()...)

		mirrored := seat()
		slices.Reverse(mirrored)
		slices.Reverse(rules.Starts)
		if winner >= 0 {
			winner = len(mirrored) - 1 - winner
		}
		if gotWinner, gotSteps := round(t, rules, seed, mirrored...); gotWinner != winner || gotSteps != steps {
			t.Errorf("seed %d: seat %d won in %d steps, want %d in %d", seed, gotWinner, gotSteps, winner, steps)
		}
	}
}

func TestNoStartHasAnEdge(t *testing.T) {
	for snakes := 2; snakes <= world.MaxSnakes; snakes++ {
		wins, _ := tally(t, 3000, slices.Repeat([]maker{easy}, snakes)...)
		if most, least := slices.Max(wins[:snakes]), slices.Min(wins[:snakes]); most > least*6/5 {
			t.Errorf("equal bots won %v", wins[:snakes])
		}
	}
}
