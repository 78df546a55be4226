package game

import "snake/internal/world"

// gracePace makes a fatal step's wait one tick, of at most 100 ms. It is never
// the game's own pace: only a change restarts the clock, and so gives the step
// after a saving turn its whole interval.
func gracePace(speed int) int {
	const pace = 10
	if speed == pace {
		return pace + 1
	}
	return pace
}

// swerve takes the overdue step at once, if that way is safe.
func (p *playing) swerve(d world.Dir) {
	w := p.game.World
	if d == w.Snake(0).Heading().Reverse() || w.Blocked(0, d) {
		return
	}
	p.game.Unsteer(0)
	p.game.Steer(0, d)
	p.step()
}
