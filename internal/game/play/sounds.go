package play

import (
	"time"

	"snake/internal/sfx"
	"snake/internal/world"
)

// playSounds plays what a step calls for. The blocks look has two sounds, and so has Classic in any look.
func (b *Board) playSounds(events world.Events) {
	rich := b.hasRichSounds()
	for _, sound := range soundsOf(events.Any(), rich) {
		if sound == sfx.Bite {
			sound = b.bites.next(b.Elapsed())
		}
		b.UI.PlaySound(sound)
	}
}

func (b *Board) hasRichSounds() bool { return b.look.Traits().RichSounds && !b.Kind().ClassicSounds }

// quickBiteGap is the most play between two bites for the second to sound higher.
const quickBiteGap = 1500 * time.Millisecond

// quickBites counts the bites that follow each other quickly.
type quickBites struct {
	count int
	last  time.Duration // on the game's clock
}

// next notes a bite, and returns its sound.
func (q *quickBites) next(now time.Duration) sfx.Sound {
	rewound := now < q.last
	if rewound || now-q.last > quickBiteGap {
		q.count = 0
	}
	sound := sfx.BiteInStreak(q.count)
	q.count++
	q.last = now
	return sound
}

// soundsOf lists the sounds of an event.
func soundsOf(event world.Event, rich bool) (sounds []sfx.Sound) {
	for _, cue := range []struct {
		happened    bool
		plain, rich sfx.Sound
	}{
		{event.Hit && !event.Stalled, sfx.Beep, sfx.Thud},
		{event.Ate, sfx.Crunch, sfx.Bite},
		{event.Bonus > 0, sfx.Crunch, sfx.Bonus},
		{event.Poisoned, sfx.Beep, sfx.Yuck},
		{event.Unlocked, sfx.Crunch, sfx.Unlock},
		{event.Warped && rich, 0, sfx.Portal},
	} {
		switch {
		case cue.happened && rich:
			sounds = append(sounds, cue.rich)
		case cue.happened:
			sounds = append(sounds, cue.plain)
		}
	}
	return sounds
}
