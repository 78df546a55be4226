package world

import (
	"reflect"
	"slices"
	"testing"
)

func TestEveryFieldOfAnEventIsListedAndMerged(t *testing.T) {
	for field := range reflect.TypeFor[Event]().Fields() {
		i := slices.IndexFunc(EventKinds(), func(kind EventKind) bool { return kind.Name == field.Name })
		if i < 0 {
			t.Errorf("EventKinds lacks %s", field.Name)
			continue
		}
		example := EventKinds()[i].Event
		if reflect.ValueOf(example).FieldByName(field.Name).IsZero() {
			t.Errorf("the example of %s does not have it", field.Name)
		}
		if merged := (Events{{}, example}).Any(); merged != example {
			t.Errorf("Events.Any drops %s", field.Name)
		}
	}
}

func TestEveryKindOfItemHasAName(t *testing.T) {
	for _, kind := range ItemKinds() {
		if kind.String() == "" {
			t.Errorf("kind %d has none", kind)
		}
	}
}

func TestEveryTwistIsComplete(t *testing.T) {
	version := 2
	for _, twist := range AllTwists() {
		if twist.Name == "" || twist.Title == "" || twist.Blurb == "" || twist.hooks == nil {
			t.Errorf("something is missing in %+v", twist)
		}
		if twist.Version < version {
			t.Errorf("%s has version %d, but comes after version %d", twist.Name, twist.Version, version)
		}
		version = twist.Version
	}
}

// Version 2 of the rules was released with ten twists. A new twist that claimed
// it would make replays which that release calls damaged.
func TestNoTwistJoinsAReleasedVersion(t *testing.T) {
	for _, twist := range AllTwists()[10:] {
		if twist.Version <= 2 {
			t.Errorf("%s needs a version that has not been released", twist.Name)
		}
	}
}

func TestACloneSharesNoState(t *testing.T) {
	games := []Rules{Classic(10, 10)}
	for _, twist := range AllTwists() {
		games = append(games, Arcade(18, 14, 3, twist.Bit))
	}
	for _, rules := range games {
		original := New(rules, 1)
		clone := original.Clone()
		random := NewRandom(1)
		for clone.Snake(0).Apples() < 5 && !clone.Over() {
			clone.Step(Turns{forage(clone, &random)})
		}
		if !reflect.DeepEqual(original, New(rules, 1)) {
			t.Errorf("%v: playing the clone changed the original", rules.Twists.Names())
		}
	}
}
