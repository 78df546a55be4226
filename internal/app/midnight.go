package app

import "time"

// midnight wakes the loop when the date changes, since a screen at rest may show today's game.
// It reads the wall clock, so it notices a date that changed during a suspend too.
type midnight struct{ next time.Time }

func (m *midnight) remaining(now time.Time) time.Duration { return m.next.Sub(now) }

// due reports whether the date or the time zone has changed since the last call.
func (m *midnight) due(now time.Time) bool {
	if now.Before(m.next) && now.Location() == m.next.Location() {
		return false
	}
	year, month, day := now.Date()
	m.next = time.Date(year, month, day+1, 0, 0, 0, 0, now.Location())
	// Where summer time skips midnight, that time may come out as the evening before.
	if !m.next.After(now) {
		m.next = m.next.Add(time.Hour)
	}
	return true
}
