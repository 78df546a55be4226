package control

import "slices"

// Keyboard is the bindings on the player's layout. Here every key is a place,
// whether it is being matched or checked for a clash.
type Keyboard struct {
	layout *Layout
	keys   [byRebindable][Slots]Key
}

// Cluster is a group of four keys that steer. Each player at a shared keyboard has one.
type Cluster uint8

// The clusters. The first two are the slots of the bindings.
const (
	FirstKeys Cluster = iota
	SecondKeys
	IJKL
	Keypad
)

// NewKeyboard finds where the bindings are on a layout, which may be nil for a US one.
func NewKeyboard(bindings Bindings, layout *Layout) Keyboard {
	if layout == nil {
		layout = &Layout{}
	}
	k := Keyboard{layout: layout}
	for _, action := range Rebindable() { // The directions come first, so they win a clash.
		for slot, binding := range bindings[action] {
			key := binding.Key
			if labelled := layout.Labelled(key); binding.ByLabel && !k.bound(labelled) {
				key = labelled
			}
			k.keys[action][slot] = key
		}
	}
	return k
}

// Lookup says what a keystroke means, and which cluster a direction belongs to. The
// fixed keys come first, so no binding can take them away.
func (k *Keyboard) Lookup(stroke Keystroke) (Action, Cluster) {
	if action, found := k.shortcut(stroke); found {
		return action, FirstKeys
	}
	key := stroke.Position
	switch {
	case key == KeyF11, stroke.Alt && key == KeyEnter:
		return Fullscreen, FirstKeys
	case key == KeyEnter:
		return Confirm, FirstKeys
	case key == KeyEscape:
		return Back, FirstKeys
	}
	if action, slot := k.find(key); action != None {
		return action, Cluster(slot)
	}
	if action := direction(k.cluster(IJKL), key); action != None {
		return action, IJKL
	}
	for _, action := range []Action{Rewind, StepBack, StepOn} {
		if key == seekKey(action) {
			return action, FirstKeys
		}
	}
	if k.HasLabel(key, KeyR) && !stroke.Ctrl {
		return Restart, FirstKeys
	}
	if action := keypadDirection(key); action != None {
		return action, Keypad
	}
	return None, FirstKeys
}

// IsFree reports whether the player has left unbound the key with a label.
func (k *Keyboard) IsFree(label Key) bool { return !k.bound(k.layout.Labelled(label)) }

// shortcuts is what keys do with Ctrl, by their labels. Ctrl+S does nothing, because the game saves by itself.
func shortcuts() map[Key]Action {
	return map[Key]Action{KeyQ: Quit, KeyC: Copy, KeyV: Paste, KeyZ: Undo, KeyY: Redo, KeyS: None}
}

// shortcut is what a keystroke does, if it is one of the shortcuts.
func (k *Keyboard) shortcut(stroke Keystroke) (action Action, found bool) {
	if !stroke.Ctrl {
		return None, false
	}
	if stroke.Shift && k.HasLabel(stroke.Position, KeyZ) {
		return Redo, true
	}
	for label, action := range shortcuts() {
		if k.HasLabel(stroke.Position, label) {
			return action, true
		}
	}
	return None, false
}

// HasLabel reports whether a key has the label that another has on a US keyboard.
func (k *Keyboard) HasLabel(key, label Key) bool { return key == k.layout.Labelled(label) }

// seekKey is the key that moves through a replay, unless it is bound to something else.
func seekKey(action Action) Key {
	return map[Action]Key{Rewind: KeyBackspace, StepBack: KeyComma, StepOn: KeyStop}[action]
}

// SeekName is what the key for Rewind, StepBack or StepOn says.
func (k *Keyboard) SeekName(action Action) string { return k.layout.Name(seekKey(action)) }

// Arrow is the direction printed on a key, or None. These work in menus
// whatever they are bound to.
func Arrow(key Key) Action {
	if action := direction([4]Key{KeyUp, KeyDown, KeyLeft, KeyRight}, key); action != None {
		return action
	}
	return keypadDirection(key)
}

func keypadDirection(key Key) Action {
	if key == KeyPad5 { // With 8, 4 and 6, it makes the same shape as the arrows.
		return Down
	}
	return direction([4]Key{KeyPad8, KeyPad2, KeyPad4, KeyPad6}, key)
}

func direction(cluster [4]Key, key Key) Action {
	if i := slices.Index(cluster[:], key); i >= 0 {
		return Directions()[i]
	}
	return None
}

func (k *Keyboard) find(key Key) (action Action, slot int) {
	for _, action := range Rebindable() {
		if slot := slices.Index(k.keys[action][:], key); slot >= 0 && key != 0 {
			return action, slot
		}
	}
	return None, 0
}

func (k *Keyboard) bound(key Key) bool {
	action, _ := k.find(key)
	return action != None
}

// cluster lists its keys in the order of Directions.
func (k *Keyboard) cluster(c Cluster) [4]Key {
	switch c {
	case IJKL:
		return [4]Key{KeyI, KeyK, KeyJ, KeyL}
	case Keypad:
		return [4]Key{KeyPad8, KeyPad2, KeyPad4, KeyPad6}
	}
	return [4]Key{k.keys[Up][c], k.keys[Down][c], k.keys[Left][c], k.keys[Right][c]}
}

// Whole reports whether all four keys of a cluster are bound, and none has another use.
func (k *Keyboard) Whole(c Cluster) bool {
	if c == Keypad && k.bound(KeyPad5) {
		return false
	}
	for i, key := range k.cluster(c) {
		if action, owner := k.Lookup(Keystroke{Position: key}); action != Directions()[i] || owner != c {
			return false
		}
	}
	return true
}

// Name is what the key in a slot says, or "" if the slot is empty.
func (k *Keyboard) Name(action Action, slot int) string { return k.layout.Name(k.keys[action][slot]) }

// ClusterName is what players call a cluster: "Arrows", or its keycaps, such as "ZQSD".
func (k *Keyboard) ClusterName(c Cluster) (name string) {
	keys := k.cluster(c)
	switch keys {
	case [4]Key{KeyUp, KeyDown, KeyLeft, KeyRight}:
		return "Arrows"
	case k.cluster(Keypad):
		return "Keypad"
	}
	up, down, left, right := keys[0], keys[1], keys[2], keys[3]
	var letters, words string
	for _, key := range []Key{up, left, down, right} {
		letters += k.layout.Name(key)
		words += " " + k.layout.Name(key)
	}
	if len([]rune(letters)) == len(keys) {
		return letters
	}
	return words[1:]
}

// UpName is what the upward key of a cluster says.
func (k *Keyboard) UpName(c Cluster) string { return k.layout.Name(k.cluster(c)[0]) }

// Rebind gives the bindings with a key put in a slot. If the key was in use, its old slot
// gets the key that it displaces. It refuses to leave an action without a key.
func (k *Keyboard) Rebind(action Action, slot int, key Key) (bindings Bindings, ok bool) {
	keys := k.keys
	if other, otherSlot := k.find(key); other != None {
		keys[other][otherSlot] = keys[action][slot]
	}
	keys[action][slot] = key
	for _, action := range Rebindable() {
		slots := slices.DeleteFunc(keys[action][:], func(key Key) bool { return key == 0 })
		for slot, key := range slots {
			// Where place and label differ, the place is what the player pressed.
			bindings[action][slot] = Binding{key, !action.Steers() && k.layout.Labelled(key) == key}
		}
	}
	return bindings, key.Bindable() && bindings.Valid()
}
