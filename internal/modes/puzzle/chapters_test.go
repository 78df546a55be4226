package puzzle

import (
	"context"
	"slices"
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

func TestEachChapterTeachesItsPieceAndRisesWithNoCliff(t *testing.T) {
	const steepestRise = 8
	pieces := []maze.Tile{Apple, Key, Boulder, FlipFruit, maze.PortalTile(1)}
	chapters := Chapters()
	if len(chapters) != len(pieces) {
		t.Fatalf("%d chapters", len(chapters))
	}
	for c, chapter := range chapters {
		if len(chapter.Levels) != 8 || chapter.Levels[0].Par >= 10 {
			t.Errorf("%s has %d levels, from par %d", chapter.Name, len(chapter.Levels), chapter.Levels[0].Par)
		}
		previousPar := chapter.Levels[0].Par
		for _, level := range chapter.Levels {
			has := func(tile maze.Tile) bool { return slices.Contains(level.draft.Tiles, tile) }
			if !has(pieces[c]) || slices.ContainsFunc(pieces[c+1:], has) {
				t.Errorf("%s lacks its chapter's piece, or has a later one", level.Name)
			}
			if level.Par < previousPar || level.Par > previousPar+steepestRise {
				t.Errorf("%s has par %d after %d", level.Name, level.Par, previousPar)
			}
			previousPar = level.Par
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
