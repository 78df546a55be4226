package replay

import (
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/internal/modes/match"
	"snake/internal/world"
)

// wander plays on for up to so many steps. The first snake turns at random, and mostly safely.
func wander(setup match.Setup, steps int) *match.Match {
	m := match.New(setup)
	random := world.NewRandom(setup.Seed)
	m.Steer(0, world.East)
	for m.Steps() < steps && !m.Over() {
		if m.BetweenRounds() {
			m.NextRound()
		}
		for range 8 {
			if d := world.Dirs()[random.Below(4)]; m.NextTurn(0) == world.None && !m.World.Blocked(0, d) {
				m.Steer(0, d)
			}
		}
		m.Step()
	}
	return m
}

func state(m *match.Match) string {
	text := fmt.Sprintln(m.Steps(), m.Round(), m.Scores(), m.Splits(), m.World.Items(), len(m.Turns()))
	text += fmt.Sprintln(m.Version, m.Assisted, m.Friend)
	for i := range m.World.Snakes() {
		s := m.World.Snake(i)
		text += fmt.Sprintln(s.Head(), s.Heading(), s.Len(), s.Crash())
	}
	return text
}

func survivesItsFile(t *testing.T, m *match.Match) {
	t.Helper()
	data, _ := Of(m).Format()
	if r, err := Parse(data); err != nil || state(r.Match()) != state(m) || r.Variant != m.Variant {
		t.Fatalf("%v in %s", err, data)
	}
}

func TestEveryPairAndLargerMixesSurviveTheirFiles(t *testing.T) {
	random := world.NewRandom(1)
	for twists := range world.Twists(1) << len(world.AllTwists()) {
		if bits.OnesCount32(uint32(twists)) <= 2 || random.Below(10) == 0 {
			variant := match.Variant{Board: match.Boards()[random.Below(2)], Apples: 5, Twists: twists}
			setup := match.Setup{Mode: match.Arcade, Speed: 6, Seed: random.Next(), Variant: variant}
			setup.Started = time.Unix(1e9, 7)
			survivesItsFile(t, wander(setup, 600))
		}
	}
}

func TestEveryArenaSurvivesItsFile(t *testing.T) {
	seats := []match.Seat{match.Arrows, match.EasyBot, match.MediumBot, match.EasyBot}
	for i, arena := range match.Arenas() {
		for _, mode := range []match.Mode{match.Versus, match.Feast} {
			setup := match.Setup{Mode: mode, Speed: 6, Seed: uint64(i), Arena: arena, Seats: seats[:2+i%3]}
			survivesItsFile(t, wander(setup, 600))
		}
	}
}

func readSample(t *testing.T, name string) (*Replay, string) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".replay")
	if err != nil {
		t.Fatal(err)
	}
	r, err := Parse(data)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return r, string(data)
}

// As with version 1, the samples must never be made anew.
func TestVersion2SamplesPlayTheSame(t *testing.T) {
	for name, want := range map[string][]int{
		"daily":      {9},
		"turn-based": {1},
		"all-twists": {19},
		"full-board": {35},
		"burrows":    {3, 0, 0},
		"meadow":     {3, 0},
		"feast":      {62, 28, 8},
	} {
		r, text := readSample(t, "v2-"+name)
		if got := r.Match().Scores(); !slices.Equal(got, want) {
			t.Errorf("%s scores %v", name, got)
		}
		if again, err := r.Format(); err != nil || string(again) != text {
			t.Errorf("%s: written back as %s, %v", name, again, err)
		}
	}
}

func TestAnEditedVersion2FileIsRefused(t *testing.T) {
	_, text := readSample(t, "v2-daily")
	if _, err := Parse([]byte(strings.Replace(text, `"day": "2026-12-25"`, `"day": "2026-12-26"`, 1))); err == nil {
		t.Error("its day can be changed")
	}
}

func TestASeekerFindsAnyStep(t *testing.T) {
	for _, name := range []string{"all-twists", "burrows"} {
		r, _ := readSample(t, "v2-"+name)
		seeker := NewSeeker(r)
		random := world.NewRandom(1)
		seeker.gap = 50
		for range 12 {
			cut := *r
			cut.Steps = random.Below(r.Steps + 1)
			m := seeker.Seek(cut.Steps)
			if got, want := state(m), state(cut.Match()); got != want {
				t.Fatalf("%s: got %s, want %s", name, got, want)
			}
			m.Apply(world.Turns{world.North}) // which must not disturb the seeker
		}
		endsAreRight := seeker.Seek(-1).Steps() == 0 && state(seeker.Seek(r.Steps+9)) == state(r.Match())
		if !endsAreRight || len(seeker.snapshots) < 2 {
			t.Errorf("%s: the ends are wrong, with %d snapshots", name, len(seeker.snapshots))
		}
	}
}
