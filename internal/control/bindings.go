package control

// Slots is how many keys an action can have.
const Slots = 2

// Binding is a key as the settings hold it: by its place, so that WASD keeps
// its shape on any layout, or by its label, so that M is the key that says M.
type Binding struct {
	Key     Key
	ByLabel bool
}

// Bindings gives the keys of each action that can be rebound.
type Bindings [byRebindable][Slots]Binding

// DefaultBindings is the arrows and WASD, Space and P, and M.
func DefaultBindings() Bindings {
	return Bindings{
		Up:    {{Key: KeyUp}, {Key: KeyW}},
		Down:  {{Key: KeyDown}, {Key: KeyS}},
		Left:  {{Key: KeyLeft}, {Key: KeyA}},
		Right: {{Key: KeyRight}, {Key: KeyD}},
		Pause: {{KeySpace, true}, {KeyP, true}},
		Mute:  {{KeyM, true}},
	}
}

// Valid reports whether every action has a key, and no key is named twice.
func (b *Bindings) Valid() bool {
	used := map[Key]bool{}
	for _, action := range Rebindable() {
		slots := b[action]
		if slots[0].Key == 0 {
			return false
		}
		for _, binding := range slots {
			if binding.Key != 0 && used[binding.Key] {
				return false
			}
			used[binding.Key] = true
		}
	}
	return true
}
