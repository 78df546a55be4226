package match

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"snake/internal/world"
)

func TestChoicesAreReadAsPeopleWriteThem(t *testing.T) {
	v, err := ParseVariant(" Small ", 1, "FLIP, wrap+flip,")
	if err != nil || v.String() != "small, 1 apple, wrap + flip" || FormatTwists(v.Twists) != "wrap,flip" {
		t.Errorf("got %v, %v", v, err)
	}
	if twists, err := ParseTwists("none"); twists != 0 || err != nil {
		t.Errorf("got %v, %v", twists, err)
	}
	if seats, err := ParseSeats("Arrows, easy,easy"); fmt.Sprint(seats) != "[arrows easy easy]" || err != nil {
		t.Errorf("got %v, %v", seats, err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestBadChoicesAreExplained(t *testing.T) {
	for want, err := range map[string]error{
		`board "huge": choose from small, medium, large`: errorOf(ParseBoard("huge")),
		`1, 3 or 5 apples, not "2"`:                      errorOf(ParseApples("2")),
		`twist "molt": choose from wrap,`:                errorOf(ParseTwists("wrap,molt")),
		`arena "moon"`:                                   errorOf(ParseArena("moon")),
		"wasd cannot steer two":                          errorOf(ParseSeats("wasd,wasd")),
		"2 to 4 seats, not 1":                            errorOf(ParseSeats("wasd")),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestSplitsAreTakenInSteps(t *testing.T) {
	peaceful, _ := ParseTwists("peaceful,mirror")
	m := New(Setup{Mode: Arcade, Speed: 8, Variant: Variant{Small, 5, peaceful}})
	random := world.NewRandom(1)
	var want Splits
	for !m.Over() {
		m.Steer(0, world.Dirs()[random.Below(4)])
		if m.Step()[0].Ate && m.Score() == 10 {
			want[0] = m.Steps()
		} else if want[1] == 0 && m.Score() == 25 {
			want[1] = m.Steps()
		}
	}
	if last, _ := m.LastSplit(); m.Splits() != want || last != 1 || m.Players() != 1 || m.World.Snakes() != 2 {
		t.Errorf("got %v, want %v", m.Splits(), want)
	}
	if got := Clock(m.Time(8*83 + 4)); got != "1:23.5" {
		t.Errorf("the clock shows %s", got)
	}
}

func TestNobodySitsOutAFeast(t *testing.T) {
	m := New(Setup{Mode: Feast, Speed: 6, Arena: "burrows", Seats: []Seat{Arrows, MediumBot}})
	returns := 0
	for !m.Over() {
		if m.Step()[0].Respawned {
			returns++
		}
		if m.OnlyBotsAreLeft() || m.BetweenRounds() {
			t.Fatal("the person is out at step", m.Steps())
		}
	}
	if scores := m.Scores(); m.Time(m.Steps()) != FeastSeconds*time.Second || returns < 10 || scores[1] <= scores[0] {
		t.Errorf("%v after %d steps and %d returns", scores, m.Steps(), returns)
	}
}

func TestEverySketchIsFiveBySeven(t *testing.T) {
	sketches := map[string][]string{}
	for _, twist := range world.AllTwists() {
		sketches[twist.Name] = twist.Sketch
	}
	for name, rows := range sketches {
		if len(rows) != 5 {
			t.Errorf("the Sketch of %s has %d rows, want 5", name, len(rows))
		}
		for _, row := range rows {
			if len(row) != 7 || strings.Trim(row, ".#1^>v<NESWa$wxklos~") != "" {
				t.Errorf("%s has the row %q", name, row)
			}
		}
	}
}

func TestGraceIsDueOnlyBeforeAFatalStep(t *testing.T) {
	for names, want := range map[string]bool{"": true, "peaceful": false} {
		twists, _ := ParseTwists(names)
		m := New(Setup{Mode: Arcade, Speed: 8, Variant: Variant{Small, 1, twists}})
		for range 3 {
			if m.GraceIsDue() {
				t.Errorf("%q: due at step %d", names, m.Steps())
			}
			m.Apply(world.Turns{world.North})
		}
		if m.GraceIsDue() != want {
			t.Errorf("%q: at the wall, want %v", names, want)
		}
		m.Steer(0, world.East)
		if m.GraceIsDue() {
			t.Errorf("%q: due after a turn that saves it", names)
		}
	}
}

func TestAFlipForgetsQueuedTurns(t *testing.T) {
	flip, _ := ParseTwists("flip")
	m := New(Setup{Mode: Arcade, Speed: 8, Variant: Variant{Small, 1, flip}})
	for range 3 {
		m.Apply(world.Turns{world.East})
	}
	m.Steer(0, world.North)
	if !m.Apply(world.Turns{})[0].Flipped || m.NextTurn(0) != world.None {
		t.Errorf("it will turn %v", m.NextTurn(0))
	}
}
