package profile

import "snake/internal/player/scores"

// TableSpeed is the speed whose score table a new game would enter.
func (s *Settings) TableSpeed() int {
	if s.TurnBased {
		return scores.TurnBased
	}
	return s.Speed
}
