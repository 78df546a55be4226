package world

// nobody is the winner of a game that is drawn, lost or still going on.
const nobody = -1

// Over reports whether the game has ended.
func (w *World) Over() bool {
	_, over := w.Outcome()
	return over
}

// Outcome reports whether the game has ended, and which snake won it: -1 if
// none did.
func (w *World) Outcome() (winner int, over bool) {
	if w.rules.TimeLimit > 0 {
		return w.timedOutcome()
	}
	alive := 0
	survivor := nobody
	for i := range w.Players() {
		if w.snakes[i].Alive() {
			alive++
			survivor = i
		}
	}
	switch {
	case alive == 0:
		return nobody, true
	case alive == 1 && w.Players() > 1:
		return survivor, true
	case !w.food.hasRunOut():
		return nobody, false
	case alive == 1:
		return survivor, true
	}
	return w.quotaWinner(), true
}

// quotaWinner is the snake that has met the quota, or nobody.
func (w *World) quotaWinner() int {
	for i := range w.snakes {
		if w.rules.Quota > 0 && w.snakes[i].apples >= w.rules.Quota {
			return i
		}
	}
	return nobody
}

// StepsLeft is the time that a timed game has to run. It is 0 in any other game.
func (w *World) StepsLeft() int { return max(0, w.rules.TimeLimit-w.steps) }

// timedOutcome gives the game to the longest snake, and a tie to nobody.
func (w *World) timedOutcome() (winner int, over bool) {
	if w.StepsLeft() > 0 {
		return nobody, false
	}
	if w.rules.Team {
		return nobody, true
	}
	longest := 0
	for i := range w.snakes {
		limit := w.snakes[i].limit
		if limit > longest {
			winner = i
			longest = limit
		} else if limit == longest {
			winner = nobody
		}
	}
	return winner, true
}
