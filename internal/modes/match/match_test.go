package match

import (
	"slices"
	"testing"

	"snake/internal/world"
)

func alone(mode Mode) *Match { return New(Setup{Mode: mode, Speed: 6, Seed: 1, Columns: 16, Rows: 12}) }

func between(seats ...Seat) *Match { return New(Setup{Mode: Versus, Speed: 6, Seed: 1, Seats: seats}) }

// finishRound holds the same turns until the round ends.
func finishRound(m *Match, turns world.Turns) {
	for !m.World.Over() {
		m.Apply(turns)
	}
}

// eat steers a lone snake over open ground until it has had so many apples.
func eat(t *testing.T, m *Match, apples int) {
	t.Helper()
	snake := m.World.Snake(0)
	for snake.Apples() < apples {
		if m.Over() || m.Steps() > 1000 {
			t.Fatalf("only %d apples in %d steps", snake.Apples(), m.Steps())
		}
		// Each row is swept in turn, which never crosses a short body.
		turn := world.East
		if m.Steps()%m.World.Board().Columns == 0 {
			turn = world.South
		}
		m.Apply(world.Turns{turn})
	}
}

func TestSteeringIsTakenAStepAtATime(t *testing.T) {
	m := alone(Classic)
	m.Steer(0, world.East)
	m.Steer(0, world.South)
	for range 3 {
		m.Step()
	}
	want := []Turn{{0, 0, world.East}, {1, 0, world.South}}
	head := m.World.Snake(0).Head()
	if head != (world.Cell{X: 5, Y: 6}) || m.Steps() != 3 || !slices.Equal(m.Turns(), want) {
		t.Errorf("at %v after %d steps, by %v", head, m.Steps(), m.Turns())
	}
}

func TestUnsteerForgetsOneSnakesTurns(t *testing.T) {
	m := between(Arrows, WASD)
	m.Steer(0, world.South)
	m.Steer(1, world.North)
	m.Unsteer(0)
	m.Step()
	if want := []Turn{{0, 1, world.North}}; !slices.Equal(m.Turns(), want) {
		t.Errorf("got %v, want %v", m.Turns(), want)
	}
}

func TestOnlyChangesOfCourseAreRecorded(t *testing.T) {
	m := alone(Classic)
	for _, turn := range []world.Dir{world.East, world.East, world.West, world.None, world.North} {
		m.Apply(world.Turns{turn})
	}
	if want := []Turn{{0, 0, world.East}, {4, 0, world.North}}; !slices.Equal(m.Turns(), want) {
		t.Errorf("got %v, want %v", m.Turns(), want)
	}
}

func TestAGameAloneIsOneRound(t *testing.T) {
	m := alone(Walls)
	if m.Over() {
		t.Fatal("over before it began")
	}
	finishRound(m, world.Turns{world.North})
	if !m.Over() || m.BetweenRounds() || m.Round() != 1 {
		t.Errorf("in round %d, over: %v, between rounds: %v", m.Round(), m.Over(), m.BetweenRounds())
	}
}

func TestANewGameTakesItsModesVersion(t *testing.T) {
	for _, version := range []int{0, 7} {
		m := New(Setup{Mode: Walls, Version: version, Columns: 10, Rows: 10})
		if want := max(version, m.Kind().Version); m.Version != want || want == 0 {
			t.Errorf("version %d became %d", version, m.Version)
		}
	}
}
