package play

import (
	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/world"
)

func (s *Screen) steer(action control.Action) {
	if s.followMidnight() {
		return // the key was meant for another board
	}
	s.takeOverUnsteered()
	snake, seated := s.board.SnakeOf(s.ui.Devices.SeatIn(s.board.Seats))
	// People try their keys during a countdown, and only the last key should count.
	if seated && s.countdown > 0 {
		s.board.Unsteer(snake)
	}
	firstMove := s.phase == screen.Waiting
	dir := world.None
	if seated {
		dir = s.direction(snake, action)
	}
	switch {
	case s.inGrace:
		s.dodge(dir)
		return
	case firstMove && !s.board.hasRivals() && s.board.World.Blocked(0, dir):
		return // nobody means to crash with the first key
	case seated:
		s.board.Steer(snake, dir)
	}
	s.opening = false
	s.Start()
	switch {
	case s.board.TurnBased:
		s.moveOnce(dir)
	case firstMove && s.phase == screen.Running:
		s.step()
	}
}

// direction is where an action sends a snake. With two buttons, left and right are the snake's own.
func (s *Screen) direction(snake int, action control.Action) world.Dir {
	course := s.board.Course(snake)
	if s.inGrace {
		course = s.board.World.Snake(snake).Heading()
	}
	if !s.games.Settings.TwoButtons || course == world.None {
		return s.board.rotation.ToWorld(action.Dir())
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
func (s *Screen) dodge(dir world.Dir) {
	w := s.board.World
	if dir == w.Snake(0).Heading().Reverse() || w.Blocked(0, dir) {
		return
	}
	s.board.Unsteer(0)
	s.board.Steer(0, dir)
	s.step()
}

// moveOnce moves a turn-based snake by one cell, unless that would be backwards.
func (s *Screen) moveOnce(dir world.Dir) {
	snake := s.board.World.Snake(0)
	if dir == snake.Heading().Reverse() {
		return
	}
	s.ui.Notices.Age(s.board.presentSpeed())
	// The steps that a twist makes the snake wait cost no keys.
	for snake.Resting() && !dir.Turns(snake.Heading()) && s.phase == screen.Running {
		s.step()
	}
	if s.phase == screen.Running {
		s.step()
	}
}
