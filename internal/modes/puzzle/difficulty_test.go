package puzzle

import (
	"context"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"snake/internal/world"
)

func TestBitsAndForksOfPuzzlesWorkedOutByHand(t *testing.T) {
	for _, c := range []struct {
		why, rows string
		bits      float64
		forks     int
	}{
		{"a corridor has no choice", "S..aE", 0, 0},
		{"both ways round a square are shortest", "S. .E", 0, 0},
		{"a wrong turn with four moves after it shows at once", ".....SE", 1, 0},
		{"a wrong turn with five moves after it is a fork", "......SE", 1, 1},
		{"two wrong turns from one cell are one fork", "......S...... ######E######", math.Log2(3), 1},
		{"a detour that still wins is no fork", "SE.. .##. ....", 1, 0},
	} {
		d := Measure(t.Context(), yard(t, 3, c.rows))
		if d.Verdict != Solvable || math.Abs(d.Bits-c.bits) > 1e-9 || d.Forks != c.forks {
			t.Errorf("%s: got %+v", c.why, d)
		}
	}
}

// plainChance is the chance of winning in exactly that many random moves.
func plainChance(s State, moves int) float64 {
	if s.Won() {
		return 1
	}
	var allowed, chance float64
	for _, dir := range world.Dirs() {
		next, outcome := s.Move(dir)
		if moves > 0 && !outcome.Refused() {
			allowed++
			chance += plainChance(next, moves-1)
		}
	}
	return chance / max(allowed, 1)
}

func plainAllowsMoves(s State, moves int) bool {
	for _, dir := range world.Dirs() {
		next, outcome := s.Move(dir)
		if !outcome.Refused() && (moves == 1 || plainAllowsMoves(next, moves-1)) {
			return true
		}
	}
	return false
}

func plainForks(s State, solution Moves) (forks int) {
	for _, played := range solution {
		for _, dir := range world.Dirs() {
			next, outcome := s.Move(dir)
			isHidden := !outcome.Refused() && plainAllowsMoves(next, 5)
			if isHidden && Solve(context.Background(), next).Verdict == Unsolvable {
				forks++
				break
			}
		}
		s, _ = s.Move(played)
	}
	return forks
}

func TestMeasureAgreesWithTheSolverAndWithPlainCounts(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	forks := 0
	for range 300 {
		p, ok := randomPuzzle(random)
		if !ok {
			continue
		}
		d := Measure(t.Context(), p)
		solution := Solve(t.Context(), p.Start())
		if d.Verdict != solution.Verdict || d.Moves.String() != solution.Moves.String() {
			t.Fatalf("got %+v, but the solver gives %+v for\n%s", d, solution, p.Draft().Text())
		}
		if d.Verdict != Solvable {
			continue
		}
		wantBits := -math.Log2(plainChance(p.Start(), len(d.Moves)))
		wantForks := plainForks(p.Start(), d.Moves)
		if math.Abs(d.Bits-wantBits) > 1e-9 || d.Forks != wantForks {
			t.Fatalf("got %+v, want %v bits and %d forks for\n%s", d, wantBits, wantForks, p.Draft().Text())
		}
		forks += d.Forks
	}
	if forks == 0 {
		t.Error("no puzzle had a fork")
	}
}

func TestMeasureStopsAtItsLimitOrWhenCancelled(t *testing.T) {
	p := yard(t, 4, "S... .a.. ...E")
	states := Measure(t.Context(), p).States
	if d := MeasureWithin(t.Context(), p, states); d.Verdict != Solvable {
		t.Errorf("with room for every state, got %+v", d)
	}
	if d := MeasureWithin(t.Context(), p, states-1); d.Verdict != Unknown {
		t.Errorf("with room for one state too few, got %+v", d)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if d := Measure(ctx, p); d.Verdict != Unknown {
		t.Errorf("when cancelled, got %+v", d)
	}
}

func TestAWordNeedsBothMeasures(t *testing.T) {
	for _, c := range []struct {
		verdict Verdict
		bits    float64
		forks   int
		want    string
	}{
		{Unknown, 0, 0, "Too large to tell"},
		{Unsolvable, 0, 0, "Impossible"},
		{Solvable, 40, 0, "Easy"},
		{Solvable, 7, 12, "Easy"},
		{Solvable, 8, 1, "Moderate"},
		{Solvable, 14, 3, "Tricky"},
		{Solvable, 22, 6, "Hard"},
		{Solvable, 30, 8, "Hard"},
		{Solvable, 30, 9, "Fiendish"},
	} {
		d := Difficulty{Solution: Solution{Verdict: c.verdict}, Bits: c.bits, Forks: c.forks}
		if got := d.Word(); got != c.want {
			t.Errorf("%+v is %q, want %q", d, got, c.want)
		}
	}
}

func BenchmarkMeasureUpToTheLimit(b *testing.B) {
	p := yard(b, MaxLength, "S........ "+strings.Repeat("......... ", 7)+"a.......E")
	b.ReportAllocs()
	for b.Loop() {
		Measure(b.Context(), p)
	}
}
