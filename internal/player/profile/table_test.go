package profile

import (
	"testing"
	"time"

	"snake/internal/modes/match"
)

func TestRecordsAreNamed(t *testing.T) {
	variant, _ := match.ParseVariant("small", 3, "flip,wrap")
	day := time.Date(2026, 12, 25, 23, 0, 0, 0, time.UTC)
	daily := match.Setup{Mode: match.Arcade, Speed: 8, Variant: variant, Day: "2026-12-25", Started: day}
	playedLater := daily
	playedLater.Day = "2026-12-24"
	pair := []match.Seat{match.Arrows, match.WASD}
	for want, setup := range map[string]match.Setup{
		"record-walls-6":                    {Mode: match.Walls, Speed: 6},
		"record-arcade-8-medium-3":          {Mode: match.Arcade, Speed: 8, Variant: match.DefaultVariant()},
		"record-daily-2026-12-25":           daily,
		"record-arcade-8-small-3-wrap-flip": playedLater,
		"record-feast-6-2-players":          {Mode: match.Feast, Speed: 6, Seats: pair},
	} {
		if name := RecordName(TableOf(setup)); name != want {
			t.Errorf("got %s, want %s", name, want)
		}
	}
}
