package garden

import "time"

// moment is a short stretch of time in which an effect shows. Its zero value is over.
type moment struct{ since, length time.Duration }

func (m moment) lasts(now time.Duration) bool { return m.length > 0 && now < m.since+m.length }

// progress is how far through the moment it is, from 0 to 1.
func (m moment) progress(now time.Duration) float64 { return progress(now, m.since, m.length) }
