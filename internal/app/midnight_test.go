package app

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func TestEachNewDateIsNoticedAsItBegins(t *testing.T) {
	// The clocks of Santiago change at midnight.
	for _, name := range []string{"UTC", "Europe/Berlin", "America/Santiago"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		var m midnight
		now := time.Date(2024, 1, 1, 15, 0, 0, 0, zone)
		m.due(now)
		dates := 0
		for wakes := 0; now.Year() == 2024; wakes++ {
			now = now.Add(m.remaining(now))
			if !m.due(now) || m.due(now) || wakes > 370 {
				t.Fatalf("%s: want exactly one wake at %v", name, now)
			}
			if now.Add(-time.Second).Day() != now.Day() {
				dates++
			}
		}
		if dates != 366 {
			t.Errorf("%s: %d dates were noticed", name, dates)
		}
	}
}
