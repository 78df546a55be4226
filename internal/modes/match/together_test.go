package match

import (
	"slices"
	"testing"
	"time"
)

func TestATeamSharesAScoreThatNeverFalls(t *testing.T) {
	for _, speed := range []int{MinSpeed, 6} {
		m := New(Setup{Mode: Together, Speed: speed, Arena: "pillars", Seats: []Seat{Arrows, EasyBot, MediumBot}})
		eaten := 0
		for !m.Over() {
			for _, event := range m.Step() {
				if event.Ate {
					eaten++
				}
			}
			if m.Score() != eaten || m.BetweenRounds() || m.OnlyBotsAreLeft() {
				t.Fatalf("at step %d the score is %d, after %d apples", m.Steps(), m.Score(), eaten)
			}
		}
		scores := m.Scores()
		if m.Elapsed() != TogetherSeconds*time.Second || scores[0]+scores[1]+scores[2] != eaten || scores[1] == 0 {
			t.Errorf("speed %d: %v after %v", speed, scores, m.Elapsed())
		}
		if got := m.Places(); !slices.Equal(got, []int{1, 1, 1}) {
			t.Errorf("the places are %v", got)
		}
	}
}

func TestAssistedSnakesNeverCrashAndTheirGamesEnd(t *testing.T) {
	for _, mode := range []Mode{Versus, Feast, Together} {
		for seed, arena := range Arenas() {
			m := New(Setup{
				Mode: mode, Speed: 6, Seed: uint64(seed), Arena: arena,
				Seats: []Seat{EasyBot, EasyBot, Arrows, MediumBot}, Assisted: Assists{true, true, true, false},
			})
			for !m.World.Over() && m.Steps() < 3000 {
				m.Step()
				for i := range 3 {
					if !m.World.Snake(i).Alive() {
						t.Fatalf("%s in %s: snake %d crashed at step %d", mode, arena, i, m.Steps())
					}
				}
			}
			if !m.World.Over() {
				t.Errorf("%s in %s does not end", mode, arena)
			}
		}
	}
}

func TestEqualScoresShareAPlace(t *testing.T) {
	m := between(Arrows, WASD, IJKL, Keypad)
	m.wins = [4]int{1, 3, 0, 1}
	if got := m.Places(); !slices.Equal(got, []int{2, 1, 4, 2}) {
		t.Errorf("got %v", got)
	}
}
