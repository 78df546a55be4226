package trial

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"snake/internal/modes/maze"
)

func draw(t *testing.T, apples string, rows ...string) *maze.Level {
	t.Helper()
	level, err := maze.Parse([]byte("apples: "+apples+"\n"+strings.Join(rows, "\n")), "")
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestTheBotTakesEdgesAndPortals(t *testing.T) {
	// Each half of this lane is a dead end without them.
	wall := "###############"
	level := draw(t, "4", wall, wall, "..S..1###1.....", wall, wall)
	if result, err := Run(t.Context(), level, Games); err != nil || result.Cleared() != Games {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestTheBotGoesThroughNarrowDoors(t *testing.T) {
	room := "#.....#.....#.....#"
	door := "#S................#"
	wall := "###################"
	level := draw(t, "10", wall, room, room, door, room, room, wall)
	if result, err := Run(t.Context(), level, Games); err != nil || result.Cleared() < Games*3/4 {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestAHopelessMazeIsGivenUp(t *testing.T) {
	// Every loop is shorter than the snake must get.
	level := draw(t, "18", "#########", "#S......#", "#.#####.#", "#.......#", "#.#####.#", "#.......#", "#########")
	result, err := Run(t.Context(), level, Games)
	if _, hasMedals := result.Medals(level); err != nil || result.String() != "cleared 0 of 20 games" || hasMedals {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestATrialComesOutTheSameEveryTime(t *testing.T) {
	level := maze.Levels()[11]
	first, _ := Run(t.Context(), level, 3)
	second, _ := Run(t.Context(), level, 3)
	if first.Cleared() == 0 || !reflect.DeepEqual(first, second) {
		t.Errorf("got %v and then %v", first.Scores, second.Scores)
	}
}

func TestATrialCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result, err := Run(ctx, maze.Levels()[0], Games); !errors.Is(err, context.Canceled) || result.Games != 0 {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestAHugeLevelGetsFewerGames(t *testing.T) {
	draft := maze.NewDraft("", maze.MaxSide, maze.MaxSide)
	result, err := run(t.Context(), draft.Check().Level, Games, 500_000)
	if err != nil || result.Cleared() == 0 || result.Games == Games {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestMedals(t *testing.T) {
	level := maze.Levels()[0]
	medals, ok := Result{Games: 3, Scores: []int{200, 60, 160}}.Medals(level)
	if !ok || medals != (Medals{60, 95, 135}) {
		t.Fatalf("got %v", medals)
	}
	for score, want := range map[int]Medal{60: Bronze, 94: Bronze, 95: Silver, 134: Silver, 135: Gold} {
		if got := medals.For(score, true); got != want || medals.For(score, false) != NoMedal {
			t.Errorf("%d earns %v", score, got)
		}
	}
}

func BenchmarkLargestMaze(b *testing.B) {
	draft := maze.NewDraft("", maze.MaxSide, maze.MaxSide)
	draft.Apples = maze.MaxApples
	level := draft.Check().Level
	for b.Loop() {
		if result, err := Run(b.Context(), level, Games); err != nil || result.Cleared() == 0 {
			b.Fatal(result, err)
		}
	}
}
