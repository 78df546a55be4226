package game

import (
	"snake/internal/player/effect"
	"snake/internal/view/look"
	"snake/internal/world"
)

// sound plays what a step calls for. The blocks look has two sounds, and so has Classic in any.
func (b *board) sound(events world.Events) {
	event, plain := events.Any(), !b.look.Traits().RichSounds || b.Kind().Endless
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

func (b *board) stepped(events world.Events) { b.update = look.Update{Stepped: true, Events: events} }

// follow tells the look of a step, a turn or a change of pace.
func (b *board) follow(pace int, turns world.Turns) {
	b.chooseLook()
	b.look.Update(look.Update{
		World: b.World, Now: b.shared.clock, Turns: turns, Pace: pace, Speed: b.Speed,
		Stepped: b.update.Stepped, Events: b.update.Events,
	})
	b.update = look.Update{}
}

func (b *board) chooseLook() {
	choice := b.shared.lookFor(b.Setup)
	if b.look == nil || choice != b.lookChoice {
		b.look, b.lookChoice = b.shared.newLook(choice), choice
	}
}
