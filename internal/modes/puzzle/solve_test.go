package puzzle

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

// plainPar searches with Move and a map, to check the solver against. It gives -1 for none.
func plainPar(start State) int {
	seen := map[string]bool{}
	states := []State{start}
	for moves := 1; len(states) > 0; moves++ {
		var following []State
		for _, s := range states {
			for _, dir := range world.Dirs() {
				next, outcome := s.Move(dir)
				if outcome.Won {
					return moves
				}
				key := fmt.Sprintf("%v %v %v", next.body, next.boulders, next.taken)
				if !seen[key] {
					seen[key] = true
					following = append(following, next)
				}
			}
		}
		states = following
	}
	return -1
}

func randomPuzzle(random *rand.Rand) (*Puzzle, bool) {
	draft := NewDraft("", 6, 6)
	draft.Length = 2 + random.IntN(4)
	inside := func() world.Cell { return world.Cell{X: 1 + random.IntN(4), Y: 1 + random.IntN(4)} }
	for range 7 {
		draft.Set(inside(), maze.Tile("##aafkLo"[random.IntN(8)]))
	}
	if random.IntN(3) == 0 {
		draft.Set(inside(), maze.PortalTile(1))
		draft.Set(inside(), maze.PortalTile(1))
	}
	p, _ := Check(draft)
	return p, p != nil
}

func TestTheSolverAgreesWithAPlainSearchFromAnyState(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	verdicts := map[Verdict]int{}
	for range 600 {
		p, ok := randomPuzzle(random)
		if !ok {
			continue
		}
		from := p.Start()
		for range random.IntN(6) {
			from, _ = from.Move(world.Dirs()[random.IntN(4)])
		}
		if from.Won() {
			continue
		}
		solution := Solve(context.Background(), from)
		verdicts[solution.Verdict]++
		par := plainPar(from)
		wins := play(t, from, solution.Moves.String()).Won()
		if wins != (par > 0) || wins != (solution.Verdict == Solvable) || len(solution.Moves) != max(par, 0) {
			t.Fatalf("got %+v, want %d moves from %q", solution, par, picture(from))
		}
	}
	if verdicts[Solvable] < 30 || verdicts[Unsolvable] < 30 || verdicts[Unknown] > 0 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

func TestAWonStateNeedsNoMoves(t *testing.T) {
	got := Solve(context.Background(), play(t, yard(t, 2, "SE").Start(), "R"))
	if got.Verdict != Solvable || len(got.Moves) != 0 {
		t.Errorf("got %+v", got)
	}
}

// sealedField is an open field whose burrow is walled in, so every state must be tried.
func sealedField(tb testing.TB, side, length int, filling maze.Tile) *Puzzle {
	tb.Helper()
	draft := NewDraft("", side, side)
	draft.Length = length
	for _, cell := range draft.Find(maze.Floor) {
		if filling != Boulder || cell.X%2 == 1 && cell.Y%2 == 1 {
			draft.Set(cell, filling)
		}
	}
	draft.Set(world.Cell{X: side - 3, Y: side - 2}, maze.Wall)
	draft.Set(world.Cell{X: side - 2, Y: side - 3}, maze.Wall)
	p, faults := Check(draft)
	if p == nil {
		tb.Fatal(faults)
	}
	return p
}

func TestPastItsBoundTheSolverSaysUnknown(t *testing.T) {
	start := sealedField(t, 7, 5, maze.Floor).Start()
	all := Solve(context.Background(), start)
	if all.Verdict != Unsolvable {
		t.Fatalf("got %+v", all)
	}
	got := SolveWithin(context.Background(), start, all.States-1)
	if got.Verdict != Unknown || got.States != all.States-1 {
		t.Errorf("got %+v with a bound of %d", got, all.States-1)
	}
}

func TestACancelledSearchSaysUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if got := Solve(ctx, yard(t, 2, "S..E").Start()); got.Verdict != Unknown {
		t.Errorf("got %+v", got)
	}
}

func TestTheLargestBoardStaysWithinTheMemoryBound(t *testing.T) {
	for _, filling := range []maze.Tile{Apple, Boulder} {
		start := sealedField(t, maze.MaxSide, MaxLength, filling).Start()
		got := Solve(context.Background(), start)
		if got.Verdict != Unknown || got.States*newStateSet(start).recordSize > MaxMemory {
			t.Errorf("full of %c: got %+v", filling, got)
		}
	}
}

func TestTheLastCellOfTheLargestBoardCanBeReached(t *testing.T) {
	rows := strings.Repeat(strings.Repeat(".", maze.MaxSide)+" ", maze.MaxSide)
	p := draw(t, 3, "S"+rows[1:len(rows)-3]+"Ea")
	if got := Solve(context.Background(), p.Start()).Moves.String(); got != "ULL" {
		t.Errorf("got %q", got)
	}
}

func TestALightSearchStaysWithinItsMemory(t *testing.T) {
	start := sealedField(t, maze.MaxSide, 20, Apple).Start()
	got := SolveLightly(context.Background(), start)
	stored := got.States * newStateSet(start).recordSize
	if got.Verdict != Unknown || stored > lightMemory || stored < lightMemory/2 {
		t.Errorf("the verdict is %v, after %d bytes of states", got.Verdict, stored)
	}
}

// The bytes that each search allocates are an upper bound on its memory.
func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		name   string
		puzzle *Puzzle
		states int
	}{
		{"a million states of length 8", sealedField(b, 40, 8, maze.Floor), 1_000_000},
		{"a million states of length 20", sealedField(b, 20, 20, maze.Floor), 1_000_000},
		{"a million states with boulders", sealedField(b, 11, 6, Boulder), 1_000_000},
		{"to the bound of states", sealedField(b, 20, 20, maze.Floor), MaxStates},
		{"largest board full of apples", sealedField(b, maze.MaxSide, 20, Apple), MaxStates},
		{"largest board full of keys", sealedField(b, maze.MaxSide, 20, Key), MaxStates},
		{"largest board with boulders", sealedField(b, maze.MaxSide, 20, Boulder), MaxStates},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			var solution Solution
			for b.Loop() {
				solution = SolveWithin(context.Background(), c.puzzle.Start(), c.states)
			}
			b.ReportMetric(float64(solution.States), "states")
		})
	}
}
