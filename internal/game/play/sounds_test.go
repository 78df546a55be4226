package play

import (
	"slices"
	"testing"

	"snake/internal/player/effect"
	"snake/internal/world"
)

func TestEachEventHasItsOwnSoundOnlyInARichLook(t *testing.T) {
	for _, tc := range []struct {
		event       world.Event
		plain, rich []effect.Sound
	}{
		{world.Event{Bonus: 1}, []effect.Sound{effect.Crunch}, []effect.Sound{effect.Bonus}},
		{world.Event{Poisoned: true}, []effect.Sound{effect.Beep}, []effect.Sound{effect.Yuck}},
		{world.Event{Unlocked: true}, []effect.Sound{effect.Crunch}, []effect.Sound{effect.Unlock}},
		{world.Event{Warped: true}, nil, []effect.Sound{effect.Portal}},
	} {
		plain := soundsOf(tc.event, false)
		rich := soundsOf(tc.event, true)
		if !slices.Equal(plain, tc.plain) || !slices.Equal(rich, tc.rich) {
			t.Errorf("%+v sounds as %v, and as %v in a rich look", tc.event, plain, rich)
		}
	}
}
