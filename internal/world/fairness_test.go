package world

import (
	"slices"
	"testing"
)

// lookAhead is how many steps the test searches, with and without a block.
const lookAhead = 16

// survives plays every course on copies of the world, so it shares no code with HasWayOut.
func survives(w *World, steps int) bool {
	s := w.Snake(0)
	if steps == 0 || w.Over() {
		return s.Alive()
	}
	for _, d := range Dirs() {
		if d == s.Heading().Reverse() || w.Blocked(0, d) {
			continue
		}
		next := w.Clone()
		next.snakes[0].rest = 0 // waiting would only use up the search's steps
		next.Step(Turns{d})
		if survives(next, steps-1) {
			return true
		}
	}
	return false
}

// withoutNewBlocks is a copy of the world that lacks the obstacles which are not in
// an earlier list of items. It is nil if there are no such obstacles.
func withoutNewBlocks(w *World, before []Item) (without *World) {
	for _, item := range w.Items() {
		isSame := func(old Item) bool { return old.Cell == item.Cell && old.Kind == item.Kind }
		if item.Kind.Obstacle() == Nothing || slices.ContainsFunc(before, isSame) {
			continue
		}
		if without == nil {
			without = w.Clone()
		}
		without.items.remove(item.Cell)
	}
	return without
}

// carefulTurn goes for fruit, unless that is fatal within a few steps. It plans
// with the twists turned off, so that it cannot foresee a block.
func carefulTurn(w *World) Dir {
	sameTies := NewRandom(1) // like a player with habits, it then keeps to walls and to its own side
	wanted := forage(w, &sameTies)
	for _, d := range []Dir{wanted, North, East, South, West} {
		next := w.Clone()
		next.twists = nil
		next.Step(Turns{d})
		if d != w.Snake(0).Heading().Reverse() && next.HasWayOut(8) {
			return d
		}
	}
	return wanted
}

// fairnessTally is what some games came to.
type fairnessTally struct {
	traps  int // games in which a new block left no way to survive, where there had been one
	blocks int // steps in which a block appeared
	apples int
}

func playForTraps(rules Rules, games int) (tally fairnessTally) {
	for seed := range uint64(games) {
		w := New(rules, seed)
		for !w.Over() && w.Steps() < 2000 {
			before := w.Items()
			w.Step(Turns{carefulTurn(w)})
			without := withoutNewBlocks(w, before)
			if without == nil {
				continue
			}
			tally.blocks++
			if !survives(w, lookAhead) && survives(without, lookAhead) {
				tally.traps++
				break
			}
		}
		tally.apples += w.Snake(0).Apples()
	}
	return tally
}

func TestNoBlockTakesTheLastWayOut(t *testing.T) {
	for _, names := range [][]string{
		{"keys"}, {"rubble"}, {"moult"},
		{"keys", "warp", "poison"}, {"rubble", "mirror", "moult"}, {"keys", "rubble", "flip", "wrap"},
	} {
		tally := playForTraps(Arcade(10, 10, 3, mix(names...)), 20)
		if tally.traps > 0 || tally.blocks < 100 {
			t.Errorf("%v: %+v", names, tally)
		}
	}
}

// This shows that the test above can fail, and that old replays keep the old rule.
func TestWithoutTheFairRuleBlocksDoTrap(t *testing.T) {
	rules := Arcade(10, 10, 3, mix("keys"))
	rules.FairBlocks = false
	if tally := playForTraps(rules, 20); tally.traps == 0 {
		t.Errorf("got %+v", tally)
	}
}

// inALane has the snake between its own body and the top wall, heading east.
func inALane(twists Twists) *World {
	w := arcadeWith(twists)
	body := []Cell{{1, 0}, {0, 0}}
	for x := range 9 {
		body = append(body, Cell{x, 1})
	}
	placeSnake(w, 0, East, 30, body...)
	w.steps = 1
	return w
}

func TestABlockIsTakenBackOnlyIfItPlugsTheLane(t *testing.T) {
	for at, stays := range map[Cell]bool{{7, 0}: false, {7, 5}: true} {
		w := inALane(mix("keys"))
		w.items.add(Item{Kind: LockedApple, Cell: at})
		w.items.add(Item{Kind: Key, Cell: Cell{3, 7}, blockStep: w.steps})
		w.takeBackUnfairBlocks()
		want := []Item{{Kind: Apple, Cell: at}}
		if stays {
			want = []Item{{Kind: LockedApple, Cell: at}, {Kind: Key, Cell: Cell{3, 7}, blockStep: 1}}
		}
		if got := w.Items(); !slices.Equal(got, want) {
			t.Errorf("with a lock at %v, got %+v", at, got)
		}
	}
}

// BenchmarkTraps counts the traps in 1,000 games on the small board, under the old rule and the fair one.
func BenchmarkTraps(b *testing.B) {
	for _, name := range []string{"keys", "rubble", "moult"} {
		for _, rule := range []string{"old", "fair"} {
			b.Run(name+"/"+rule, func(b *testing.B) {
				rules := Arcade(10, 10, 3, mix(name))
				rules.FairBlocks = rule == "fair"
				for b.Loop() {
					tally := playForTraps(rules, 1000)
					b.ReportMetric(float64(tally.traps), "traps")
					b.ReportMetric(float64(tally.blocks)/float64(tally.apples), "blocks/apple")
				}
			})
		}
	}
}

// BenchmarkHasWayOut has the usual search, and one that uses up all its tries.
func BenchmarkHasWayOut(b *testing.B) {
	w := New(Arcade(30, 16, 1, 0), 1)
	w.snakes[0].limit = 1000
	for name, steps := range map[string]int{"usual": 30 + 16, "worst": 1000} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				w.HasWayOut(steps)
			}
		})
	}
}
