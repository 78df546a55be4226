package play

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"snake/internal/sfx"
	"snake/internal/world"
)

func TestEachEventHasItsOwnSoundOnlyInARichLook(t *testing.T) {
	for _, tc := range []struct {
		event       world.Event
		plain, rich []sfx.Sound
	}{
		{world.Event{Bonus: 1}, []sfx.Sound{sfx.Crunch}, []sfx.Sound{sfx.Bonus}},
		{world.Event{Poisoned: true}, []sfx.Sound{sfx.Beep}, []sfx.Sound{sfx.Yuck}},
		{world.Event{Unlocked: true}, []sfx.Sound{sfx.Crunch}, []sfx.Sound{sfx.Unlock}},
		{world.Event{Warped: true}, nil, []sfx.Sound{sfx.Portal}},
	} {
		plain := soundsOf(tc.event, false)
		rich := soundsOf(tc.event, true)
		if !slices.Equal(plain, tc.plain) || !slices.Equal(rich, tc.rich) {
			t.Errorf("%+v sounds as %v, and as %v in a rich look", tc.event, plain, rich)
		}
	}
}

func TestEveryEventIsHeardOrIsListedAsSilent(t *testing.T) {
	// These have no sound of their own, because the board shows them plainly.
	silent := []string{"Wasted", "Flipped", "Respawned"}
	for _, kind := range world.EventKinds() {
		without := kind.Event
		reflect.ValueOf(&without).Elem().FieldByName(kind.Name).SetZero()
		heard := !slices.Equal(soundsOf(kind.Event, true), soundsOf(without, true))
		if heard == slices.Contains(silent, kind.Name) {
			t.Errorf("%s needs either a sound in soundsOf, or a place in this test's list of silent events", kind.Name)
		}
	}
}

func TestQuickBitesClimbUntilAGapOrARewind(t *testing.T) {
	var bites quickBites
	var heard []sfx.Sound
	for _, second := range []time.Duration{1, 2, 3, 5, 6, 4} {
		heard = append(heard, bites.next(second*time.Second))
	}
	want := []sfx.Sound{
		sfx.Bite, sfx.QuickBite1, sfx.QuickBite2, sfx.Bite, sfx.QuickBite1, sfx.Bite,
	}
	if !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}
