package world

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"testing"
)

func mix(names ...string) (twists Twists) {
	for _, twist := range AllTwists() {
		if slices.Contains(names, twist.Name) {
			twists |= twist.Bit
		}
	}
	return twists
}

// forage takes the shortest free way to something good, or else any safe step.
func forage(w *World, random *Random) Dir {
	s := w.Snake(0)
	first := make([]Dir, w.Board().Area())
	queue := []Cell{s.Head()}
	fallback := None
	for i := 0; i < len(queue); i++ {
		dirs := Dirs()
		shift := random.Below(4)
		for n := range dirs {
			d := dirs[(n+shift)%4]
			to, into := w.look(0, queue[i], d)
			if into != Nothing || first[w.Board().Index(to)] != None || i == 0 && d == s.Heading().Reverse() {
				continue
			}
			if i > 0 {
				d = first[w.Board().Index(queue[i])]
			}
			first[w.Board().Index(to)], fallback = d, d
			item, found := w.items.at(to)
			if !found {
				queue = append(queue, to)
			} else if item.Kind != BadFruit {
				return d
			}
		}
	}
	return fallback
}

// playChecked plays a game to its end, and checks every step. One turn in so many is at random.
func playChecked(t *testing.T, rules Rules, seed uint64, slips int) *World {
	t.Helper()
	w := New(rules, seed)
	random := NewRandom(seed)
	for !w.Over() {
		turn := forage(w, &random)
		s := w.Snake(0)
		if random.Below(slips) == 0 {
			turn = Dirs()[random.Below(4)]
		}
		if !turn.Turns(s.Heading()) {
			turn = s.Heading()
		}
		before := w.Items()
		blocked := w.Blocked(0, turn)
		events := w.Step(Turns{turn})
		fault := cmp.Or(faultInSnakes(w), faultInItems(w, before))
		switch {
		case events[0].Hit != blocked:
			fault = "Blocked was wrong"
		case events[0].Ate:
			fault = cmp.Or(fault, faultInWays(w))
		case w.Steps() > 50_000:
			fault = "no end"
		}
		if fault != "" {
			t.Fatalf("%v, seed %d, step %d: %s", rules.Twists.Names(), seed, w.Steps(), fault)
		}
	}
	return w
}

func faultInSnakes(w *World) string {
	board := w.Board()
	cells := 0
	for i := range w.Snakes() {
		s := w.Snake(i)
		cells += s.Len()
		facesAway := s.Alive() && w.Snake(0).Alive() && s.Heading() != s.Segment(0).Heading
		if s.Len() < 1 || s.Len() > s.Limit() || facesAway {
			return fmt.Sprintf("snake %d has length %d of %d, heading %v", i, s.Len(), s.Limit(), s.Heading())
		}
		for n := range s.Len() {
			if holder, behind, held := w.Holder(s.At(n)); !held || holder != i || behind != n {
				return fmt.Sprintf("snake %d does not hold segment %d", i, n)
			}
			joined := n == s.Len()-1 || board.Adjacent(s.At(n+1), s.Segment(n).Heading) == s.At(n)
			if !joined && !s.Segment(n).Ate && !s.Segment(n+1).Ate {
				return fmt.Sprintf("snake %d breaks at %d", i, n)
			}
			if i == 1 && s.At(n) != board.Opposite(w.Snake(0).At(n)) {
				return "the mirror is out of true"
			}
		}
	}
	for i := range board.Area() {
		if w.Held(board.CellAt(i)) {
			cells--
		}
	}
	if cells != 0 {
		return "a cell is held by no segment"
	}
	return ""
}

func faultInItems(w *World, before []Item) string {
	for _, item := range w.Items() {
		if there, _ := w.items.at(item.Cell); there != item {
			return fmt.Sprintf("%+v shares its cell", item)
		}
		if holder, _, held := w.Holder(item.Cell); held && holder == 0 {
			return fmt.Sprintf("%+v is under the player", item)
		}
		wasThere := func(old Item) bool { return old.Cell == item.Cell }
		if item.Dir != None || slices.ContainsFunc(before, wasThere) {
			continue
		}
		for i := range w.Snakes() {
			s := w.Snake(i)
			if w.Held(item.Cell) || s.Alive() && w.Board().Adjacent(s.Head(), s.Heading()) == item.Cell {
				return fmt.Sprintf("%+v appeared on a snake or ahead of it", item)
			}
		}
	}
	return ""
}

// faultInWays floods the board round its stones and locks.
func faultInWays(w *World) string {
	board := w.Board()
	reached := make([]bool, w.Board().Area())
	queue := []Cell{w.Snake(0).Head()}
	for i := 0; i < len(queue); i++ {
		if w.exits(queue[i]) < 2 {
			return fmt.Sprint("a dead end at ", queue[i])
		}
		for _, d := range Dirs() {
			if next, open := board.Ahead(queue[i], d); open && !w.hasLastingBlock(next) && !reached[board.Index(next)] {
				reached[board.Index(next)] = true
				queue = append(queue, next)
			}
		}
	}
	if len(queue)-1+w.items.count(Stone)+w.items.count(LockedApple) != board.Area() {
		return "part of the board is walled off"
	}
	return ""
}

func TestEveryPairAndLargerMixesKeepTheRules(t *testing.T) {
	all := Twists(1)<<len(AllTwists()) - 1
	random := NewRandom(1)
	for twists := range all + 1 {
		if bits.OnesCount32(uint32(twists)) > 2 && twists != all && random.Below(12) != 0 {
			continue
		}
		w := playChecked(t, Arcade(10, 10, 1+2*random.Below(3), twists), random.Next(), 30)
		if winner, _ := w.Outcome(); !w.HitsKill() && winner != 0 {
			t.Errorf("%v ended in %+v", twists.Names(), w.Snake(0).Crash())
		}
	}
}

func TestLargerBoardsKeepTheRules(t *testing.T) {
	random := NewRandom(2)
	for range 6 {
		twists := Twists(random.Below(1<<len(AllTwists()))) &^ mix("peaceful")
		playChecked(t, Arcade(18, 14, 3, twists), random.Next(), 200)
		playChecked(t, Arcade(30, 16, 5, twists), random.Next(), 200)
	}
}

func TestGoingEastGivesTheFirstBiteInEveryMix(t *testing.T) {
	for twists := range Twists(1) << len(AllTwists()) {
		w := New(Arcade(10, 10, 5, twists), uint64(twists))
		for w.Steps() < firstAppleDistance && w.Snake(0).Apples() == 0 && !w.Over() {
			w.Step(Turns{East})
		}
		if s := w.Snake(0); !s.Alive() || s.GoodApples() == 0 {
			t.Fatalf("%v: %d apples, %+v", twists.Names(), s.GoodApples(), s.Crash())
		}
	}
}

func TestFruitFallsAlikeWhateverCameBefore(t *testing.T) {
	falls := func(route uint64) (cells []Cell) {
		w := New(Arcade(30, 16, 1, mix("peaceful")), 7)
		random := NewRandom(route)
		for len(cells) < 60 {
			if w.Step(Turns{forage(w, &random)})[0].Ate {
				cells = append(cells, w.Items()[0].Cell)
			}
		}
		return cells
	}
	a := falls(1)
	b := falls(2)
	differ := 0
	for i := range a {
		if a[i] != b[i] {
			differ++
		}
	}
	if differ == 0 || differ > 10 {
		t.Errorf("%d of 60 apples fell differently; only the few with a snake in the way should", differ)
	}
}

// arcadeWith is an Arcade game with nothing on the floor but the given items.
func arcadeWith(twists Twists, items ...Item) *World {
	w := New(Arcade(10, 10, 1, twists), 1)
	replaceItems(w, items...)
	return w
}

func TestTheTailIsSafeOnlyWhenItIsLeaving(t *testing.T) {
	for limit, hit := range map[int]bool{4: false, 5: true} {
		w := arcadeWith(0)
		placeSnake(w, 0, North, limit, Cell{1, 1}, Cell{1, 2}, Cell{2, 2}, Cell{2, 1})
		if got := w.Step(Turns{East})[0].Hit; got != hit {
			t.Errorf("with a limit of %d, hit: %v", limit, got)
		}
	}
}

func TestAFlipTowardsAWallWaitsForATurn(t *testing.T) {
	w := arcadeWith(mix("flip"), Item{Cell: Cell{3, 5}})
	placeSnake(w, 0, East, 3, Cell{2, 5}, Cell{1, 5}, Cell{0, 5})
	if s := w.Snake(0); !w.Step(Turns{})[0].Flipped || s.Head() != (Cell{0, 5}) || s.Heading() != West {
		t.Fatalf("it heads %v from %v", s.Heading(), s.Head())
	}
	for range longRest - 1 {
		w.Step(Turns{})
	}
	w.Step(Turns{North})
	if s := w.Snake(0); !s.Alive() || s.Head() != (Cell{0, 4}) {
		t.Errorf("at %v, %+v", s.Head(), s.Crash())
	}
}

func TestWarpFruitLeadsToItsTwin(t *testing.T) {
	w := arcadeWith(mix("warp"), Item{Kind: WarpFruit, Cell: Cell{4, 3}}, Item{Kind: WarpFruit, Cell: Cell{6, 7}})
	event := w.Step(Turns{East})[0]
	if s := w.Snake(0); event != (Event{Ate: true, Warped: true}) || s.Head() != (Cell{6, 7}) || s.Heading() != East {
		t.Errorf("%+v leaves it heading %v from %v", event, s.Heading(), s.Head())
	}
}

func TestAWarpTowardsAWallWaitsForATurn(t *testing.T) {
	w := arcadeWith(mix("warp"), Item{Kind: WarpFruit, Cell: Cell{4, 3}}, Item{Kind: WarpFruit, Cell: Cell{7, 7}})
	for range 1 + longRest {
		w.Step(Turns{East})
	}
	if s := w.Snake(0); s.Head() != (Cell{7, 7}) || s.Resting() {
		t.Errorf("at %v, resting: %v", s.Head(), s.Resting())
	}
}

func TestBadFruitSpoilsThreeApples(t *testing.T) {
	w := arcadeWith(mix("poison"), Item{Kind: BadFruit, Cell: Cell{4, 3}})
	for x := 5; x <= 8; x++ {
		w.items.add(Item{Cell: Cell{x, 3}})
	}
	for _, want := range []int{3, 2, 1, 0, 0} {
		w.Step(Turns{East})
		if w.Sick(0) != want {
			t.Errorf("after step %d, %d apples are spoilt", w.Steps(), w.Sick(0))
		}
	}
	if s := w.Snake(0); s.Apples() != 4 || s.GoodApples() != 1 {
		t.Errorf("%d of %d apples scored", s.GoodApples(), s.Apples())
	}
}

func TestSolidItemsKill(t *testing.T) {
	for kind, want := range map[ItemKind]Obstacle{Stone: Rock, ShedSkin: Skin, LockedApple: Lock} {
		w := arcadeWith(0, Item{Kind: kind, Cell: Cell{4, 3}})
		w.Step(Turns{East})
		if got := w.Snake(0).Crash().Into; got != want || !w.Over() {
			t.Errorf("item %d is obstacle %d", kind, got)
		}
	}
}

func TestEachTwistLeavesItsMark(t *testing.T) {
	for name, isMark := range map[string]func(Item) bool{
		"rubble": func(item Item) bool { return item.Kind == Stone },
		"moult":  func(item Item) bool { return item.Kind == ShedSkin && item.Number == 1 },
		"poison": func(item Item) bool { return item.Kind == BadFruit },
		"keys":   func(item Item) bool { return item.Kind == Key },
		"warp":   func(item Item) bool { return item.Kind == WarpFruit },
		"drift":  func(item Item) bool { return item.Dir != None },
	} {
		w := New(Arcade(18, 14, 1, mix(name, "peaceful")), 1)
		random := NewRandom(1)
		for w.Snake(0).Apples() < 2 || !slices.ContainsFunc(w.Items(), isMark) {
			w.Step(Turns{forage(w, &random)})
			if w.Steps() > 300 {
				t.Fatalf("%s does nothing", name)
			}
		}
	}
}

// BenchmarkTwists measures how hard each twist is for a player who looks no further than the next fruit.
func BenchmarkTwists(b *testing.B) {
	for _, twist := range append([]Twist{{Name: "none"}}, AllTwists()...) {
		b.Run(twist.Name, func(b *testing.B) {
			var apples []int
			steps := 0
			eaten := 0
			for b.Loop() {
				w := New(Arcade(18, 14, 3, twist.Bit), uint64(len(apples)))
				random := NewRandom(1)
				for !w.Over() {
					w.Step(Turns{forage(w, &random)})
				}
				apples = append(apples, w.Snake(0).GoodApples())
				steps += w.Steps()
				eaten += w.Snake(0).Apples()
			}
			slices.Sort(apples)
			b.ReportMetric(float64(apples[0]), "worst")
			b.ReportMetric(float64(apples[len(apples)/2]), "median")
			b.ReportMetric(float64(steps)/float64(eaten), "steps/apple")
		})
	}
}
