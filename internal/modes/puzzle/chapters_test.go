package puzzle

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"snake/internal/modes/maze"
)

func allLevels() (levels []Level) {
	for _, chapter := range Chapters() {
		levels = append(levels, chapter.Levels...)
	}
	return levels
}

func TestEveryParIsTheShortestSolution(t *testing.T) {
	for _, level := range allLevels() {
		moves := Solve(context.Background(), level.Start()).Moves
		wins := play(t, level.Start(), moves.String()).Won()
		if !wins || len(moves) != level.Par || plainPar(level.Start()) != level.Par {
			t.Errorf("%s has par %d, but the solver found %q", level.Name, level.Par, moves)
		}
	}
}

func TestEveryPieceMatters(t *testing.T) {
	for _, level := range allLevels() {
		pieces := 0
		for cell, simpler := range level.WithoutEachPiece() {
			pieces++
			solution := Solve(context.Background(), simpler.Start())
			if solution.Verdict == Unknown || len(solution.Moves) == level.Par {
				t.Errorf("%s does not need the piece at %v", level.Name, cell)
			}
		}
		if pieces == 0 {
			t.Errorf("%s has no pieces", level.Name)
		}
	}
}

func TestWithoutEachPiece(t *testing.T) {
	var got []string
	for _, simpler := range yard(t, 2, "Sa1#1fkLoE").WithoutEachPiece() {
		got = append(got, simpler.Draft().RowTexts()[1])
	}
	want := []string{"#S.1#1fkLoE#", "#Sa.#.fkLoE#", "#Sa1#1.kLoE#", "#Sa1#1f.LoE#", "#Sa1#1fk.oE#", "#Sa1#1fkL.E#"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// teachingChapters is how many chapters teach a piece. Each later one explores an idea.
const teachingChapters = 5

func TestEachEarlyChapterTeachesItsPiece(t *testing.T) {
	pieces := [teachingChapters]maze.Tile{Apple, Key, Boulder, FlipFruit, maze.PortalTile(1)}
	for c, chapter := range Chapters()[:teachingChapters] {
		if lesson := chapter.Levels[0]; lesson.Par >= 10 {
			t.Errorf("%s opens with par %d", chapter.Name, lesson.Par)
		}
		for _, level := range chapter.Levels {
			has := func(tile maze.Tile) bool { return slices.Contains(level.draft.Tiles, tile) }
			if !has(pieces[c]) || slices.ContainsFunc(pieces[c+1:], has) {
				t.Errorf("%s lacks its chapter's piece, or has a later one", level.Name)
			}
		}
	}
}

func measureLevels(t *testing.T, chapters ...Chapter) (all []Difficulty) {
	for _, chapter := range chapters {
		for _, level := range chapter.Levels {
			all = append(all, Measure(t.Context(), level.Puzzle))
		}
	}
	return all
}

func TestTenChaptersOfEightAreEachInOrderOfDifficulty(t *testing.T) {
	chapters := Chapters()
	if len(chapters) != 10 {
		t.Errorf("%d chapters", len(chapters))
	}
	for c, chapter := range chapters {
		if len(chapter.Levels) != 8 {
			t.Errorf("%s has %d levels", chapter.Name, len(chapter.Levels))
		}
		var depths []float64
		for _, d := range measureLevels(t, chapter) {
			depths = append(depths, math.Round(10*d.Depth())/10)
		}
		if c < teachingChapters {
			depths = depths[1:] // the lesson comes first, whatever its depth
		}
		if !slices.IsSorted(depths) {
			t.Errorf("%s has the depths %v", chapter.Name, depths)
		}
	}
}

// medians takes the lower of the two in the middle.
func medians(all []Difficulty) (bits float64, forks int) {
	middle := (len(all) - 1) / 2
	byBits := func(a, b Difficulty) int { return cmp.Compare(a.Bits, b.Bits) }
	byForks := func(a, b Difficulty) int { return cmp.Compare(a.Forks, b.Forks) }
	bits = slices.SortedFunc(slices.Values(all), byBits)[middle].Bits
	forks = slices.SortedFunc(slices.Values(all), byForks)[middle].Forks
	return bits, forks
}

func TestTheLaterChaptersAreDeep(t *testing.T) {
	later := Chapters()[teachingChapters:]
	if bits, forks := medians(measureLevels(t, later...)); bits < 24 || forks < 6 {
		t.Errorf("the medians are %.1f bits and %d forks", bits, forks)
	}
	previousBits := 0.0
	for c, chapter := range later {
		leastBits, leastForks := 14.0, 3
		if c == len(later)-1 {
			leastBits, leastForks = 30, 9
		}
		all := measureLevels(t, chapter)
		for i, d := range all {
			if d.Bits < leastBits || d.Forks < leastForks {
				t.Errorf("%s has %.1f bits and %d forks", chapter.Levels[i].Name, d.Bits, d.Forks)
			}
		}
		bits, _ := medians(all)
		if bits <= previousBits {
			t.Errorf("%s has a median of %.1f bits, after %.1f", chapter.Name, bits, previousBits)
		}
		previousBits = bits
	}
}

func TestTheLaterChaptersRiseWithNoCliff(t *testing.T) {
	const steepestRise = 4
	deepest := 15.0 // the first may have about 14 bits and 3 forks
	for _, chapter := range Chapters()[teachingChapters:] {
		for i, d := range measureLevels(t, chapter) {
			if d.Depth() > deepest+steepestRise {
				t.Errorf("%s has a depth of %.1f, after at most %.1f", chapter.Levels[i].Name, d.Depth(), deepest)
			}
			deepest = max(deepest, d.Depth())
		}
	}
}

func TestEachLaterPuzzleSaysItsIdea(t *testing.T) {
	for _, chapter := range Chapters()[teachingChapters:] {
		for _, level := range chapter.Levels {
			if !strings.Contains(level.Draft().Text(), "\n; ") {
				t.Errorf("%s has no comment", level.Name)
			}
		}
	}
}

// A hint searches from wherever the player stands, so it can meet any state that the start leads to.
func TestAHintIsWellWithinTheSolversLimitInEveryPuzzle(t *testing.T) {
	for _, level := range allLevels() {
		if d := MeasureWithin(t.Context(), level.Puzzle, MaxStates/100); d.Verdict != Solvable {
			t.Errorf("%s: %s", level.Name, d.Word())
		}
	}
}

// A record belongs to a puzzle's ID, so a released puzzle's drawing and length never change.
func TestReleasedPuzzlesKeepTheirIDs(t *testing.T) {
	released := []string{
		"6595fa26 a05cc203 e9899ccf 71071aea 49a2fc35 e0fb17e8 8daab019 2329161a",
		"09cbb2a8 11dbd0fc 38a86d3f e6f40916 eec9dd90 2ca06d43 eebd3bb2 5f389357",
		"a87c9650 511725e3 e2459297 3608dc54 5ea7ec7d 62c8568b 88a7303e 8e355208",
		"f75da764 ee5a2181 57f66243 7cda964b 55788489 84cd96d0 a8b23346 856e09b5",
		"9879372f 00ae58c5 b282572f 606d6da2 76f07f94 c9f3e417 b995236b 0cf0c337",
	}
	chapters := Chapters()
	for c, ids := range released {
		for id := range strings.FieldsSeq(ids) {
			if !slices.ContainsFunc(chapters[c].Levels, func(level Level) bool { return level.ID() == id }) {
				t.Errorf("chapter %d has lost the puzzle %s", c+1, id)
			}
		}
	}
}

func TestLevelsAreDistinctAndFitTheSmallestWindow(t *testing.T) {
	seen := map[string]bool{}
	for _, level := range allLevels() {
		if seen[level.Name] || seen[level.ID()] {
			t.Errorf("%s repeats a name or a drawing", level.Name)
		}
		seen[level.Name] = true
		seen[level.ID()] = true
		if board := level.Board(); board.Columns > 11 || board.Rows > 9 {
			t.Errorf("%s is %dx%d", level.Name, board.Columns, board.Rows)
		}
	}
}

func BenchmarkChapters(b *testing.B) {
	for b.Loop() {
		Chapters()
	}
}

func BenchmarkSolveLevels(b *testing.B) {
	for _, level := range allLevels() {
		b.Run(level.Name, func(b *testing.B) {
			for b.Loop() {
				Solve(context.Background(), level.Start())
			}
		})
	}
}
