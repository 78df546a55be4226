package control

import (
	"math/rand/v2"
	"testing"
)

const keySemicolon Key = 51

func french() *Layout {
	return &Layout{Caps: [256]rune{
		KeyQ: 'a', KeyA: 'q', KeyW: 'z', KeyZ: 'w', keySemicolon: 'm', KeyM: ',', 54: ';', 52: 'ù', KeyISO: '<',
	}}
}

func greek() *Layout {
	return &Layout{Caps: [256]rune{KeyQ: ';', KeyW: 'ς', KeyA: 'α', KeyM: 'μ', KeyP: 'π'}}
}

func wantActions(t *testing.T, k Keyboard, want map[Keystroke]Action) {
	t.Helper()
	for stroke, want := range want {
		if got, _ := k.Lookup(stroke); got != want {
			t.Errorf("%+v is %v, want %v", stroke, got, want)
		}
	}
}

func rebound(t *testing.T, layout *Layout, action Action, slot int, key Key) Keyboard {
	t.Helper()
	k := NewKeyboard(DefaultBindings(), layout)
	bindings, ok := k.Rebind(action, slot, key)
	if !ok {
		t.Fatalf("%v was refused for %v", key, action)
	}
	return NewKeyboard(bindings, layout)
}

func TestDefaultsSteerByPlaceAndDoTheRestByLabel(t *testing.T) {
	wantActions(t, NewKeyboard(DefaultBindings(), french()), map[Keystroke]Action{
		{Position: KeyW}: Up, {Position: KeyZ}: None, {Position: keySemicolon}: Mute, {Position: KeyM}: None,
		{Position: KeyA, Ctrl: true}: Quit, {Position: KeyQ, Ctrl: true}: None,
	})
	wantActions(t, NewKeyboard(DefaultBindings(), greek()), map[Keystroke]Action{
		{Position: KeyM}: Mute, {Position: KeyP}: Pause, {Position: KeyQ, Ctrl: true}: Quit,
	})
}

func TestFixedKeys(t *testing.T) {
	wantActions(t, NewKeyboard(DefaultBindings(), nil), map[Keystroke]Action{
		{Position: KeyF11}: Fullscreen, {Position: KeyEnter, Alt: true}: Fullscreen, {Position: KeyW, Alt: true}: Up,
		{Position: KeyEnter}: Confirm, {Position: KeyEscape}: Back,
	})
}

func TestLettersWithMisleadingCapitalsStaySmall(t *testing.T) {
	for _, letter := range "ßµı" {
		layout := Layout{Caps: [256]rune{KeyI: letter}}
		if got := layout.Name(KeyI); got != string(letter) {
			t.Errorf("%c is called %q", letter, got)
		}
	}
}

func TestAKeyThatSteersForAnotherSeatBreaksItsCluster(t *testing.T) {
	if k := rebound(t, nil, Up, 0, KeyI); k.Whole(IJKL) {
		t.Error("I steers two snakes")
	}
}

func TestKeysAreNamedAsTheirCapsAre(t *testing.T) {
	for want, layout := range map[string]*Layout{"ZQSD M": french(), "WASD M": greek()} {
		k := NewKeyboard(DefaultBindings(), layout)
		if got := k.ClusterName(SecondKeys) + " " + k.Name(Mute, 0); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFreeKeyClashesWithNothing(t *testing.T) {
	for key, name := range map[Key]string{KeyM: ",", KeyISO: "<", 52: "Ù"} {
		for _, action := range []Action{Up, Pause} {
			k := rebound(t, french(), action, 1, key)
			wantActions(t, k, map[Keystroke]Action{{Position: key}: action, {Position: keySemicolon}: Mute})
			if got := k.Name(action, 1); got != name {
				t.Errorf("%v is called %q", key, got)
			}
		}
	}
}

func TestATakenKeyIsSwapped(t *testing.T) {
	wantActions(t, rebound(t, french(), Pause, 1, KeyW), map[Keystroke]Action{
		{Position: KeyW}: Pause, {Position: KeyP}: Up,
	})
}

func TestALabelOnASteeringKeyFallsBackOnItsPlace(t *testing.T) {
	bindings := DefaultBindings()
	bindings[Mute][0] = Binding{KeyZ, true}
	wantActions(t, NewKeyboard(bindings, french()), map[Keystroke]Action{{Position: KeyW}: Up, {Position: KeyZ}: Mute})
}

func TestKeypadSteersUnlessItIsBound(t *testing.T) {
	wantActions(t, rebound(t, nil, Pause, 0, KeyPad4), map[Keystroke]Action{
		{Position: KeyPad8}: Up, {Position: KeyPad2}: Down, {Position: KeyPad5}: Down,
		{Position: KeyPad6}: Right, {Position: KeyPad4}: Pause,
	})
}

func TestAClusterWithAKeyThatDoesSomethingElseIsNotWhole(t *testing.T) {
	for key, broken := range map[Key]Cluster{KeyK: IJKL, KeyPad5: Keypad, KeyPad8: Keypad, KeyD: SecondKeys} {
		k := rebound(t, nil, Mute, 1, key)
		for _, cluster := range []Cluster{FirstKeys, SecondKeys, IJKL, Keypad} {
			if k.Whole(cluster) == (cluster == broken) {
				t.Errorf("with %v bound, cluster %d is whole: %v", key, cluster, k.Whole(cluster))
			}
		}
	}
}

func TestNoRebindingLocksThePlayerOutOrMovesAnotherKey(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, layout := range []*Layout{nil, french(), greek()} {
		k := NewKeyboard(DefaultBindings(), layout)
		for range 5000 {
			action, key := Rebindable()[random.IntN(rebindable)], Key(random.IntN(102))
			bindings, ok := k.Rebind(action, random.IntN(Slots), key)
			if !ok {
				continue
			}
			k = NewKeyboard(bindings, layout)
			wantActions(t, k, map[Keystroke]Action{{Position: key}: action})
			for _, action := range Rebindable() {
				wantActions(t, k, map[Keystroke]Action{{Position: bindings[action][0].Key}: action})
			}
		}
	}
}
