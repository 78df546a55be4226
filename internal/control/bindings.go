package control

// Slots is how many keys an action can have.
const Slots = 2

// Bindings gives the keys of each action that can be rebound.
type Bindings [Mute + 1][Slots]Key

// DefaultBindings is the arrows and WASD, Space and P, and M.
func DefaultBindings() Bindings {
	return Bindings{
		Up:    {KeyUp, KeyW},
		Down:  {KeyDown, KeyS},
		Left:  {KeyLeft, KeyA},
		Right: {KeyRight, KeyD},
		Pause: {KeySpace, KeyP},
		Mute:  {KeyM},
	}
}

// For is the key that a keystroke counts as for an action. Steering goes by
// position, so WASD keeps its shape on any layout; the rest goes by label, so
// M is the key that says M.
func (k Keystroke) For(a Action) Key {
	if a <= Right {
		return k.Position
	}
	return k.Label
}

// Lookup says what a keystroke means, and which of the action's slots holds it.
// The fixed keys come first, so no binding can take them away.
func (b *Bindings) Lookup(k Keystroke) (action Action, slot int) {
	switch {
	case k.Ctrl && k.Label == KeyQ:
		return Quit, 0
	case k.Position == KeyF11, k.Alt && k.Position == KeyEnter:
		return Fullscreen, 0
	case k.Position == KeyEnter:
		return Confirm, 0
	case k.Position == KeyEscape, k.Label == KeyEscape:
		return Back, 0
	}
	for action := Up; action <= Mute; action++ {
		for slot, key := range b[action] {
			if key != 0 && key == k.For(action) {
				return action, slot
			}
		}
	}
	return None, 0
}

// Bindable reports whether a key can be given to an action. Enter, Escape and
// F11 cannot, so the menu is always within reach.
func (k Key) Bindable() bool {
	return k.String() != "" && k != KeyEnter && k != KeyEscape && k != KeyF11
}

// Bind puts a key in a slot. If it was in use, its old slot gets the key that
// it displaces. Bind refuses to leave any action without a key.
func (b *Bindings) Bind(action Action, slot int, key Key) bool {
	next := *b
	for a := range next {
		for s := range next[a] {
			if next[a][s] == key {
				next[a][s] = b[action][slot]
			}
		}
	}
	next[action][slot] = key
	for a := range next {
		if next[a][0] == 0 {
			next[a] = [Slots]Key{next[a][1]}
		}
	}
	if !key.Bindable() || !next.Valid() {
		return false
	}
	*b = next
	return true
}

// Valid reports whether every action has a key, and no key is used twice.
func (b *Bindings) Valid() bool {
	used := map[Key]bool{}
	for _, keys := range b {
		for slot, key := range keys {
			if key == 0 && slot == 0 || key != 0 && used[key] {
				return false
			}
			used[key] = true
		}
	}
	return true
}
