// Package garden is the second look: joined snakes with faces, which glide on a
// chequered lawn. What it draws is a pure function of a game, its Show and a time.
package garden

import (
	"slices"
	"time"

	"snake/internal/world"
)

// Show is what has lately happened on a board, and when. The rules know nothing
// of it. Its zero value shows a game that stands still.
type Show struct {
	glide   glide
	stepped time.Duration // when it last did
	tracks  [world.MaxSnakes]track
	items   []world.Item // as of the last step
	moments []moment
}

// glide is how the way to the next step is crossed.
type glide struct {
	left        float64 // the share of the way that is left at the start
	start, span time.Duration
}

// fraction is how far the step has come, from 0 to 1. With no span it stands still.
func (g glide) fraction(now time.Duration) float64 {
	if g.span == 0 {
		return 1 - g.left
	}
	return 1 - g.left*(1-progress(now, g.start, g.span))
}

func (g glide) moving(now time.Duration) bool { return g.left > 0 && now < g.start+g.span }

// track is what a Show remembers of one snake.
type track struct {
	gait    gait
	swerve  swerve
	moves   int
	moved   bool    // in the last step
	tip     float64 // counted in moves, as the next step comes
	lastTip float64 // as the last one came
	crashed time.Duration
}

func (t *track) fraction(g glide, now time.Duration) float64 {
	if t.moved {
		return g.fraction(now)
	}
	return 1
}

func (t *track) pose(g glide, now time.Duration) pose {
	return t.gait.pose(t.gait.neck(t.fraction(g, now))).plus(t.swerve.at(now))
}

// Begin starts afresh with a world that stands still, and whose snakes have some turns waiting.
func (s *Show) Begin(w *world.World, turns world.Turns) {
	*s = Show{items: w.Items()}
	for i := range w.Snakes() {
		snake := w.Snake(i)
		s.tracks[i] = track{gait: gaitOf(w, i, turns[i]), moves: snake.Moves(), tip: tipOf(snake), crashed: -time.Hour}
	}
}

// Step follows a step of the world. The next is due after an interval.
func (s *Show) Step(w *world.World, events world.Events, turns world.Turns, now, interval time.Duration) {
	s.moments = slices.DeleteFunc(s.moments, func(m moment) bool { return m.over(now) })
	for i := range w.Snakes() {
		snake, t := w.Snake(i), &s.tracks[i]
		before, justOne := t.gait.pose(t.gait.neck(1)), snake.Moves() == t.moves+1 && !events[i].Flipped && !events[i].Respawned
		t.gait, t.moved, t.moves = gaitOf(w, i, turns[i]), justOne, snake.Moves()
		t.lastTip, t.tip = max(t.tip, tipOf(snake)-1), tipOf(snake)
		if justOne {
			before.place = before.place.minus(vecOf(t.gait.this.in))
		}
		t.swerveFrom(before.plus(t.swerve.at(now)), glide{left: 1}, now)
		if events[i].Hit && !snake.Alive() {
			t.crashed = now
		}
		s.noteEvent(w, i, events[i], now)
	}
	s.noteItems(w.Items(), now)
	s.glide, s.stepped = glide{1, now, interval}, now
}

// Steer follows a change in the turns that wait.
func (s *Show) Steer(w *world.World, turns world.Turns, now time.Duration) {
	for i := range w.Snakes() {
		t := &s.tracks[i]
		if next := gaitOf(w, i, turns[i]); next != t.gait {
			before := t.pose(s.glide, now)
			t.gait = next
			t.swerveFrom(before, s.glide, now)
			t.swerve.offset.angle /= 2 // the rest at once, so that the key shows in the next frame
		}
	}
}

// Pace follows a change of pace: the next step is due after an interval, or never if that is 0.
func (s *Show) Pace(now, interval time.Duration) {
	s.glide = glide{1 - s.glide.fraction(now), now, interval}
}

// swerveFrom has the head carry on from a pose, unless it has been put somewhere else altogether.
func (t *track) swerveFrom(before pose, g glide, now time.Duration) {
	t.swerve = swerve{since: now}
	if offset := before.minus(t.pose(g, now)); offset.place.length() < 0.5 {
		t.swerve.offset = offset
	}
}

func gaitOf(w *world.World, snake int, turn world.Dir) gait {
	s := w.Snake(snake)
	if !s.Alive() {
		turn = world.None
	}
	neck := serpent{course: courseOf(s.Heading(), turn)}
	if s.Len() == 0 {
		return gait{}
	}
	for i := range min(2, s.Moves()) {
		neck.cells = append(neck.cells, s.Segment(i))
	}
	if s.Moves() == 1 {
		neck.cells[0].Heading = world.None // it may set off any way
	}
	g := gait{this: neck.bendAt(0), blocked: !s.Alive() || s.Heading() != world.None && w.Blocked(snake, neck.course)}
	g.last = bend{g.this.in, g.this.in}
	if len(neck.cells) > 1 {
		g.last = neck.bendAt(1)
	}
	return g
}

func tipOf(s *world.Snake) float64 {
	tail := float64(s.Moves() - s.Len() + 1)
	if s.Len() < s.Limit() && s.Len() == s.Moves() {
		return tail + restingTip
	}
	return tail + leavingTip
}
