package control

import (
	"slices"
	"unicode"
)

// Layout is what is printed on a keyboard's keys. Its zero value is a US keyboard.
type Layout struct {
	Caps [256]rune // by Key; zero where the key types nothing
}

// Labelled is the key that says what k says on a US keyboard. If none does, as
// on a Greek layout, it is k itself.
func (l *Layout) Labelled(k Key) Key {
	name := k.String()
	if len(name) != 1 {
		return k
	}
	label := unicode.ToLower(rune(name[0]))
	place := slices.Index(l.Caps[:], label)
	if place < 0 || l.Caps[k] == label {
		return k
	}
	return Key(place)
}

// Name is what the player's keycap says. Keyboards for other scripts have the
// Latin letters on them too.
func (l *Layout) Name(k Key) string {
	printed := l.Caps[k]
	switch {
	case printed == 'ß' || printed == 'µ' || printed == 'ı': // Their capitals look like other keys.
		return string(printed)
	case unicode.In(printed, unicode.Latin, unicode.Common) && unicode.IsGraphic(printed) && printed != ' ':
		return string(unicode.ToUpper(printed))
	}
	return k.String()
}
