package garden

import (
	"slices"
	"time"

	"snake/internal/view/look"
	"snake/internal/world"
)

// animation remembers what has lately happened on a board, and when. The rules
// know nothing of it. A frame is a pure function of a board, its animation and a time.
type animation struct {
	glide   glide
	stepped time.Duration // when the last step was taken
	snakes  [world.MaxSnakes]snakeMotion
	items   []world.Item // as of the last step
	effects []effect
	passed  moment // the score has passed a target
	jolted  moment // a crash has knocked the board
}

// glide is the movement from one step to the next.
type glide struct {
	left          float64 // the share of the way that is left at the start
	start, length time.Duration
}

// fraction is how far the step has come, from 0 to 1. A glide with no length stands still.
func (g glide) fraction(now time.Duration) float64 {
	if g.length == 0 {
		return 1 - g.left
	}
	return 1 - g.left*(1-progress(now, g.start, g.length))
}

func (g glide) moving(now time.Duration) bool { return g.left > 0 && now < g.start+g.length }

// snakeMotion is what an animation remembers of one snake.
type snakeMotion struct {
	path    headPath
	swerve  swerve
	bump    bump
	moves   int           // the snake's Moves, as of the last step
	moved   bool          // it went on by one cell in the last step
	tipFrom float64       // where the tail's tip is along the snake, as the glide starts
	tipTo   float64       // where the tip is as the glide ends
	crashed time.Duration // when it crashed
	escaped moment        // it has turned away from a crash just in time
}

// fraction is how far this snake has come in the glide.
func (m *snakeMotion) fraction(g glide, now time.Duration) float64 {
	if m.moved {
		return g.fraction(now)
	}
	return 1
}

func (m *snakeMotion) pose(g glide, now time.Duration) pose {
	return m.path.pose(m.path.neck(m.fraction(g, now))).plus(m.swerve.at(now))
}

// swerveFrom has the head carry on from a pose, unless it has been put somewhere else altogether.
func (m *snakeMotion) swerveFrom(before pose, g glide, now time.Duration) {
	m.swerve = swerve{since: now}
	offset := before.minus(m.pose(g, now))
	if offset.place.length() < 0.5 {
		m.swerve.offset = offset
	}
}

// startAnimation begins with a board that stands still, and whose snakes may have turns waiting.
func startAnimation(board look.Snapshot, turns world.Turns) animation {
	a := animation{items: board.Items}
	for i, s := range board.Snakes {
		view := newSnake(board, i, courseOf(board, i, turns))
		a.snakes[i] = snakeMotion{path: pathOf(&s, &view), moves: s.Moves, tipTo: tipOf(&s, &view), crashed: -time.Hour}
	}
	return a
}

// stillAnimation shows every living head in the middle of its cell.
func stillAnimation(board look.Snapshot) *animation {
	a := startAnimation(board, world.Turns{})
	for i := range board.Snakes {
		a.snakes[i].path.blocked = board.Snakes[i].Dead()
	}
	return &a
}

// step follows a step of the game. The next one is due after an interval.
func (a *animation) step(board look.Snapshot, events world.Events, turns world.Turns, now, interval time.Duration) {
	a.effects = slices.DeleteFunc(a.effects, func(e effect) bool { return e.over(now) })
	for i := range board.Snakes {
		s := &board.Snakes[i]
		event := events[i]
		if s.Mirror {
			event.Flipped = events[0].Flipped
		}
		view := newSnake(board, i, courseOf(board, i, turns))
		a.snakes[i].step(s, &view, event, now)
		a.addEffects(board.Board, s.Body, event, now)
	}
	a.glide = glide{left: 1, start: now, length: interval}
	a.stepped = now
	if !a.hasMovement(events) {
		a.glide = glide{}
	}
}

// react starts the effects that the game has asked for with a step.
func (a *animation) react(u look.Update) {
	if u.Escaped {
		a.snakes[0].escaped = moment{u.Now, startledTime}
	}
	if u.Passed {
		a.passed = moment{u.Now, flourishTime}
	}
	if u.Jolted {
		a.jolted = moment{u.Now, joltTime}
	}
}

// hasMovement reports whether the last step has left anything to glide. While every snake rests, no frames are needed.
func (a *animation) hasMovement(events world.Events) bool {
	return events != world.Events{} ||
		slices.ContainsFunc(a.snakes[:], func(m snakeMotion) bool { return m.moved }) ||
		slices.ContainsFunc(a.items, func(item world.Item) bool { return item.Dir != world.None })
}

func (m *snakeMotion) step(s *look.Snake, view *snake, event world.Event, now time.Duration) {
	before := m.path.pose(m.path.neck(1)).plus(m.swerve.at(now))
	jumped := event.Flipped || event.Respawned
	m.moved = s.Moves == m.moves+1 && !jumped
	m.moves = s.Moves
	m.path = pathOf(s, view)

	// Places count from the head's cell, which has moved on by one.
	tip := tipOf(s, view)
	m.tipFrom = max(m.tipTo-1, tip-1, view.earliestTip())
	m.tipTo = tip
	if m.moved {
		before.place = before.place.minus(vecOf(m.path.this.in))
	}
	m.swerveFrom(before, glide{left: 1}, now)
	if event.Hit && s.Dead() {
		m.crashed = now
	}
}

// steer follows a change in the turns that wait.
func (a *animation) steer(board look.Snapshot, turns world.Turns, now time.Duration) {
	for i := range board.Snakes {
		m := &a.snakes[i]
		view := newSnake(board, i, courseOf(board, i, turns))
		path := pathOf(&board.Snakes[i], &view)
		if path == m.path {
			continue
		}
		before := m.pose(a.glide, now)
		m.path = path
		m.swerveFrom(before, a.glide, now)
		m.swerve.offset.angle /= 2 // the head turns the other half at once, so that the key shows in the next frame
	}
}

// changePace makes the next step due after an interval, or never if that is 0.
func (a *animation) changePace(now, interval time.Duration) {
	a.glide = glide{left: 1 - a.glide.fraction(now), start: now, length: interval}
}
