package game

import (
	"snake/internal/control"
	"snake/internal/world"
)

func (p *playing) steer(action control.Action) {
	snake, seated := p.steeredSnake()
	if seated && p.countdown > 0 {
		p.game.Unsteer(snake) // people try their keys while they wait, and only the last should count
	}
	first, d := p.phase == waiting, world.None
	if seated {
		d = p.direction(snake, action)
	}
	switch {
	case p.inGrace:
		p.swerve(d)
		return
	case first && !p.game.hasRivals() && p.game.World.Blocked(0, d):
		return // nobody means to crash with the first key
	case seated:
		p.game.Steer(snake, d)
	}
	p.opening = false
	p.start()
	switch {
	case p.game.TurnBased:
		p.moveOnce(d)
	case first && p.phase == running:
		p.step()
	}
}

// direction is where an action sends a snake. With two buttons it goes by the
// snake's own left and right, and up is straight on.
func (p *playing) direction(snake int, action control.Action) world.Dir {
	course := p.game.Course(snake)
	if p.inGrace {
		course = p.game.World.Snake(snake).Heading()
	}
	if !p.settings.TwoButtons || course == world.None {
		return action.Dir()
	}
	return map[control.Action]world.Dir{
		control.Up: course, control.Down: course.Reverse(),
		control.Right: course.Clockwise(), control.Left: course.Clockwise().Reverse(),
	}[action]
}

// moveOnce goes one cell, unless that would be backwards. A twist's wait takes no key.
func (p *playing) moveOnce(d world.Dir) {
	snake := p.game.World.Snake(0)
	if d == snake.Heading().Reverse() {
		return
	}
	p.notices.age(p.game.Speed)
	for snake.Resting() && !d.Turns(snake.Heading()) && p.phase == running {
		p.step()
	}
	if p.phase == running {
		p.step()
	}
}
