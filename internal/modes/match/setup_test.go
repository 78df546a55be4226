package match

import (
	"strings"
	"testing"

	"snake/internal/modes/maze"
)

func TestSetupsAtTheLimitsAreValid(t *testing.T) {
	for _, setup := range []Setup{
		{Mode: Classic, Speed: 2, Columns: 10, Rows: 10},
		{Mode: Walls, Speed: 30, Columns: 2000, Rows: 1000},
		{Mode: Maze, Speed: 6, Level: maze.Levels()[0]},
		{Mode: Versus, Speed: 6, Seats: []Seat{Arrows, HardBot}},
		{Mode: Versus, Speed: 6, Seats: []Seat{Pad1, Pad2, Pad3, Pad4}},
	} {
		if err := setup.Validate(); err != nil {
			t.Errorf("%+v: %v", setup, err)
		}
	}
}

func TestSetupsBeyondThemAreNot(t *testing.T) {
	pair := []Seat{Arrows, WASD}
	for _, tc := range []struct {
		says  string
		setup Setup
	}{
		{"a speed of 1", Setup{Mode: Classic, Speed: 1, Columns: 10, Rows: 10}},
		{"a speed of 31", Setup{Mode: Classic, Speed: 31, Columns: 10, Rows: 10}},
		{"unknown mode", Setup{Mode: "unheard-of", Speed: 6}},
		{"a board of 10x9", Setup{Mode: Classic, Speed: 6, Columns: 10, Rows: 9}},
		{"a board of 2001x1000", Setup{Mode: Walls, Speed: 6, Columns: 2001, Rows: 1000}},
		{"walls has no seats", Setup{Mode: Walls, Speed: 6, Columns: 10, Rows: 10, Seats: []Seat{FillerBot}}},
		{"there is no maze", Setup{Mode: Maze, Speed: 6}},
		{"versus takes 2 to 4", Setup{Mode: Versus, Speed: 6, Seats: []Seat{Arrows}}},
		{"versus takes 2 to 4", Setup{Mode: Versus, Speed: 6, Seats: []Seat{Arrows, Pad1, Pad2, Pad3, Pad4}}},
		{"versus takes 2 to 4", Setup{Mode: Versus, Speed: 6, Seats: []Seat{Arrows, FillerBot}}},
		{"a seed of 1000000", Setup{Mode: Arcade, Speed: 6, Seed: ArcadeSeeds, Variant: DefaultVariant()}},
		{"unknown board or twist", Setup{Mode: Arcade, Speed: 6, Variant: Variant{Small, 1, 1 << 30}}},
		{"is not a day", Setup{Mode: Arcade, Speed: 6, Variant: DefaultVariant(), Day: "../x"}},
		{"only arcade", Setup{Mode: Versus, Speed: 6, Seats: pair, Challenge: true}},
		{"has no arena", Setup{Mode: Versus, Speed: 6, Seats: pair, Arena: "moon"}},
		{"only arcade", Setup{Mode: Versus, Speed: 6, Seats: pair, Friend: Friend{Known: true}}},
		{"score of -1", Setup{Mode: Arcade, Speed: 6, Variant: DefaultVariant(), Friend: Friend{true, -1}}},
		{"only a seat can be assisted", Setup{Mode: Versus, Speed: 6, Seats: pair, Assisted: Assists{2: true}}},
		{"format 2 has no", Setup{Mode: Together, Version: 2, Speed: 6, Seats: pair}},
		{"format 1 has no", Setup{Mode: Feast, Version: 1, Speed: 6, Seats: pair}},
	} {
		if err := tc.setup.Validate(); err == nil || !strings.Contains(err.Error(), tc.says) {
			t.Errorf("got %v, want %s", err, tc.says)
		}
	}
}

func TestAModeThatOnlyAFileKnowsHasATitle(t *testing.T) {
	if kind := Mode("unheard-of").Kind(); kind.Title != "unheard-of" || kind.Ranked() {
		t.Errorf("got %+v", kind)
	}
}
