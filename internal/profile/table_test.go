package profile

import (
	"testing"
	"time"

	"snake/internal/match"
	"snake/internal/scores"
)

func TestTablesAndTheirRecordsAreNamed(t *testing.T) {
	variant, _ := match.ParseVariant("small", 3, "flip,wrap")
	day := time.Date(2026, 12, 25, 23, 0, 0, 0, time.UTC)
	for _, tc := range []struct {
		name, record string
		setup        match.Setup
	}{
		{"Walls", "record-walls-6", match.Setup{Mode: match.Walls, Speed: 6}},
		{"Arcade: medium, 3 apples", "record-arcade-8-medium-3", match.Setup{Mode: match.Arcade, Speed: 8, Variant: match.DefaultVariant()}},
		{"Daily 2026-12-25", "record-daily-2026-12-25", match.Setup{Mode: match.Arcade, Speed: 8, Variant: variant, Day: "2026-12-25", Started: day}},
		{"Arcade: small, 3 apples, wrap + flip", "record-arcade-8-small-3-wrap-flip", match.Setup{Mode: match.Arcade, Speed: 8, Variant: variant, Day: "2026-12-24", Started: day}},
	} {
		table := TableOf(tc.setup)
		if name := TableName(scores.Entry{Table: table}); name != tc.name || RecordName(table) != tc.record {
			t.Errorf("got %s and %s, want %s", name, RecordName(table), tc.name)
		}
	}
}
