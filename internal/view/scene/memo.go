package scene

// Memo remembers what was made for each key, so that a value keeps its
// address from frame to frame. Its zero value is empty.
type Memo[Key comparable, Value *Drawing | *Mosaic | *Preload] struct{ made map[Key]Value }

// Get gives what was made for a key, or makes it. Past so many keys it starts afresh.
func (m *Memo[Key, Value]) Get(key Key, most int, build func(Key) Value) Value {
	value, found := m.made[key]
	if !found {
		if m.made == nil || len(m.made) >= most {
			m.made = map[Key]Value{}
		}
		value = build(key)
		m.made[key] = value
	}
	return value
}
