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
