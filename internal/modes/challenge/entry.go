package challenge

import "snake/internal/modes/match"

// Entry is what is known of a code that a player is still entering.
type Entry struct {
	Text    string      // what has been entered, in the characters of Alphabet, with the dash
	Missing int         // how many characters are still to come
	Err     error       // ErrMistyped or ErrNewer, once no further character could make it right
	Setup   match.Setup // the game, once the entry is Complete
}

// Complete reports whether the entry names a game.
func (e Entry) Complete() bool { return e.Missing == 0 && e.Err == nil }

// CheckEntry checks the start of a code. Letter case, spaces and dashes do not matter.
// The first character decides the length. Most typing mistakes show only at the last character.
func CheckEntry(text string) Entry {
	digits, ok := digitsOf(text)
	entry := Entry{Text: spell(digits), Missing: max(0, shortestCode-len(digits))}
	if len(digits) > 0 {
		entry.checkDigits(digits)
	}
	if !ok {
		entry.Err = ErrMistyped
	}
	return entry
}

func (e *Entry) checkDigits(digits []byte) {
	l, err := layoutOf(digits[0])
	if err != nil {
		e.Err = err
		return
	}
	e.Missing = max(0, l.length()-len(digits))
	switch {
	case len(digits) > l.length():
		e.Err = ErrMistyped
	case len(digits) == l.length():
		e.Setup, e.Err = parseCode(e.Text)
	}
}
