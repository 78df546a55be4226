package game

import (
	"time"

	"snake/internal/player/effect"
	"snake/internal/view/garden"
	"snake/internal/world"
)

// motion is a board's animation, and what that has been told so far.
type motion struct {
	show    garden.Show
	world   *world.World // nil while the board is not animated
	pace    int
	stepped bool // since it was last told, with these events
	events  world.Events
}

func (b *board) animated() bool { return b.inGarden() && b.shared.settings.Motion }

// show is nil for a board that does not move between steps.
func (b *board) show() *garden.Show {
	if b.motion.world != b.World {
		return nil
	}
	return &b.motion.show
}

func (b *board) stepped(events world.Events) { b.motion.stepped, b.motion.events = true, events }

// follow tells the animation of a step, a turn or a change of pace.
func (b *board) follow(pace int, turns world.Turns) {
	m, now := &b.motion, b.shared.clock
	switch {
	case !b.animated():
		m.world = nil
	case m.world != b.World:
		m.world = b.World
		m.show.Begin(b.World, turns)
	case m.stepped: // after the last one it still glides to the end of its cell
		m.show.Step(b.World, m.events, turns, now, interval(max(pace, b.Speed)))
	default:
		if pace != m.pace {
			m.show.Pace(now, interval(pace))
		}
		m.show.Steer(b.World, turns, now)
	}
	m.pace, m.stepped = pace, false
}

// interval is the time between ticks, or 0 if there are none.
func interval(pace int) time.Duration {
	if pace == 0 {
		return 0
	}
	return time.Second / time.Duration(pace)
}

// sound plays what a step calls for. The blocks look has two sounds, and so has Classic in any.
func (b *board) sound(events world.Events) {
	event, plain := events.Any(), !b.inGarden() || b.Kind().Endless
	for _, cue := range []struct {
		happened    bool
		plain, rich effect.Sound
	}{
		{event.Hit && !event.Stalled, effect.Beep, effect.Thud},
		{event.Ate, effect.Crunch, effect.Bite},
		{event.Bonus > 0, effect.Crunch, effect.Bonus},
		{event.Poisoned, effect.Beep, effect.Yuck},
		{event.Unlocked, effect.Crunch, effect.Unlock},
		{event.Warped && !plain, 0, effect.Portal},
	} {
		if cue.happened && plain {
			b.shared.play(cue.plain)
		} else if cue.happened {
			b.shared.play(cue.rich)
		}
	}
}
