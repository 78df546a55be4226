package profile

import (
	"testing"
	"time"

	"snake/internal/modes/match"
)

func TestRecordsAreNamed(t *testing.T) {
	variant, _ := match.ParseVariant("small", 3, "flip,wrap")
	day := time.Date(2026, 12, 25, 23, 0, 0, 0, time.UTC)
	for _, tc := range []struct {
		record string
		setup  match.Setup
	}{
		{"record-walls-6", match.Setup{Mode: match.Walls, Speed: 6}},
		{"record-arcade-8-medium-3", match.Setup{Mode: match.Arcade, Speed: 8, Variant: match.DefaultVariant()}},
		{"record-daily-2026-12-25", match.Setup{Mode: match.Arcade, Speed: 8, Variant: variant, Day: "2026-12-25", Started: day}},
		{"record-arcade-8-small-3-wrap-flip", match.Setup{Mode: match.Arcade, Speed: 8, Variant: variant, Day: "2026-12-24", Started: day}},
	} {
		if name := RecordName(TableOf(tc.setup)); name != tc.record {
			t.Errorf("got %s, want %s", name, tc.record)
		}
	}
}
