package play

import (
	"snake/internal/control"
	"snake/internal/view/look"
	"snake/internal/world"
)

// gracePace makes the wait before a fatal step one tick, of 100 ms.
const gracePace = 10

// pace is how many ticks a second the game wants.
func (g *Game) pace() float64 {
	switch {
	case g.TurnBased:
		return 0
	case g.inGrace:
		return gracePace
	}
	return g.PresentSpeed()
}

func (g *Game) tick() {
	if !g.inGrace && g.GraceIsDue() {
		g.setGrace(true)
		return
	}
	g.TakeStep()
}

// setGrace also restarts the wait for the next tick, so that the step after a saving turn gets its whole interval.
func (g *Game) setGrace(on bool) {
	if on != g.inGrace {
		g.inGrace = on
		g.graces++
	}
}

// TakeStep moves the snakes, with the sounds of what happens.
func (g *Game) TakeStep() {
	g.setGrace(false)
	g.copied = false
	g.arrow = world.None
	before := g.standing()
	events := g.Step()
	g.news = look.Update{Stepped: true, Events: events}
	g.playSounds(events)
	g.answerStep(before, events)
}

func (g *Game) act(action control.Action) {
	switch {
	case action.Steers():
		g.steer(g.Direction(0, action))
	case action == control.Confirm && g.arrow != world.None:
		g.steer(g.arrow)
	}
}

// steer turns a lone snake. The first move is made at once.
func (g *Game) steer(dir world.Dir) {
	firstMove := !g.hasBegun()
	switch {
	case g.inGrace:
		g.dodge(dir)
		return
	case firstMove && (g.World.Blocked(0, dir) || dir == g.World.Snake(0).Heading().Reverse()):
		return // Nobody means to crash with the first key.
	}

	g.IsOpening = false
	g.Turn(0, dir)
	switch {
	case g.TurnBased:
		g.moveOnce(dir)
	case firstMove:
		g.TakeStep()
	}
}

// Direction is where an action sends a snake. With two buttons, left and right are the snake's own.
func (g *Game) Direction(snake int, action control.Action) world.Dir {
	course := g.Course(snake)
	if g.inGrace {
		course = g.World.Snake(snake).Heading()
	}
	if !g.Settings.TwoButtons || course == world.None {
		return g.rotation.ToWorld(action.Dir())
	}
	switch action {
	case control.Right:
		return course.Clockwise()
	case control.Left:
		return course.Clockwise().Reverse()
	case control.Down:
		return course.Reverse()
	}
	return course
}

// dodge takes an overdue fatal step at once in another direction, if that direction is safe.
func (g *Game) dodge(dir world.Dir) {
	if dir == g.World.Snake(0).Heading().Reverse() || g.World.Blocked(0, dir) {
		return
	}
	g.Unsteer(0)
	g.Steer(0, dir)
	g.TakeStep()
	g.answerEscape()
}

// moveOnce moves a turn-based snake by one cell, unless that would be backwards.
func (g *Game) moveOnce(dir world.Dir) {
	snake := g.World.Snake(0)
	if dir == snake.Heading().Reverse() {
		return
	}
	g.UI.Notices.Age(g.PresentSpeed())
	// The steps that a twist makes the snake wait cost no keys.
	for snake.Resting() && !dir.Turns(snake.Heading()) && !g.Over() {
		g.TakeStep()
	}
	if !g.Over() {
		g.TakeStep()
	}
}
