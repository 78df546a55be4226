package challenge

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"snake/internal/modes/match"
	"snake/internal/world"
)

// Alphabet is the characters of a code, which hold five bits each. It has no I, L,
// O or U. Those are read as 1, 1, 0 and V.
const Alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// A code is its version, some characters that hold the game, and a check character.
// A later version may be longer, but keeps the first and the last, and the dash.
const (
	charBits     = 5
	dashAfter    = 5 // characters
	shortestCode = 10
	longestCode  = 15 // the most characters that any version may have
	lastVersion  = 9  // the highest version that there can ever be
)

// The widths of the game's fields, from the highest bits down. The twists come
// after the apples, and their width depends on the version.
const (
	boardBits  = 2
	applesBits = 2
	speedBits  = 5
	seedBits   = 21
)

// layout is one version of the code.
type layout struct {
	version   byte
	twistBits int
}

// layouts lists the versions that this program knows, the oldest first.
func layouts() []layout {
	return []layout{{version: 1, twistBits: 10}, {version: 2, twistBits: 20}}
}

// length is the number of characters, without the dash.
func (l layout) length() int {
	const versionAndCheck = 2
	return versionAndCheck + (boardBits+applesBits+l.twistBits+speedBits+seedBits)/charBits
}

// layoutFor is the oldest version with room for a mix, so that old releases read all the codes that they can play.
func layoutFor(twists world.Twists) layout {
	all := layouts()
	hasRoom := func(l layout) bool { return twists < 1<<l.twistBits }
	return all[slices.IndexFunc(all, hasRoom)]
}

// layoutOf is the version that a code's first digit names.
func layoutOf(first byte) (layout, error) {
	switch {
	case first == 0 || first > lastVersion:
		return layout{}, ErrMistyped
	case int(first) > len(layouts()):
		return layout{}, ErrNewer
	}
	return layouts()[first-1], nil
}

// The ways in which a code can be wrong.
var (
	ErrNoCode   = errors.New("not a challenge: give a code, a friend's result, or a date such as 2026-12-25")
	ErrMistyped = errors.New("that code is mistyped: check each character")
	ErrNewer    = errors.New("that code is from a newer Snake: update to play it")
)

// Code names an Arcade game, as in "1AC2G-7QK4M".
func Code(setup match.Setup) string {
	l := layoutFor(setup.Variant.Twists)
	bits := uint64(l.version)
	bits = bits<<boardBits | uint64(slices.Index(match.Boards(), setup.Variant.Board))
	bits = bits<<applesBits | uint64(slices.Index(match.AppleCounts(), setup.Variant.Apples))
	bits = bits<<l.twistBits | uint64(setup.Variant.Twists)
	bits = bits<<speedBits | uint64(setup.Speed)
	bits = bits<<seedBits | setup.Seed%match.ArcadeSeeds

	digits := make([]byte, l.length()-1)
	for i := range slices.Backward(digits) {
		digits[i] = byte(takeBits(&bits, charBits))
	}
	return spell(append(digits, checkDigit(digits)))
}

// spell writes digits as a code, or as the start of one.
func spell(digits []byte) string {
	var code []byte
	for i, digit := range digits {
		if i == dashAfter {
			code = append(code, '-')
		}
		code = append(code, Alphabet[digit])
	}
	return string(code)
}

// takeBits removes the lowest bits of a number, and returns them.
func takeBits(bits *uint64, width int) int {
	lowest := *bits & (1<<width - 1)
	*bits >>= width
	return int(lowest)
}

// checkDigit is a five-bit CRC. It catches any one wrong character, and any two that
// have changed places.
func checkDigit(digits []byte) (sum byte) {
	const polynomial = 0b100101
	for _, digit := range digits {
		sum = (sum ^ digit) << 1
		if sum >= 1<<charBits {
			sum ^= polynomial
		}
	}
	return sum
}

// digitsOf reads a code as people write it. It fails on a character that no code has.
func digitsOf(text string) (digits []byte, ok bool) {
	lookAlikes := strings.NewReplacer("I", "1", "L", "1", "O", "0", "U", "V")
	for _, r := range lookAlikes.Replace(strings.ToUpper(text)) {
		if unicode.IsSpace(r) || unicode.IsPunct(r) {
			continue
		}
		digit := strings.IndexRune(Alphabet, r)
		if digit < 0 {
			return digits, false
		}
		digits = append(digits, byte(digit))
	}
	return digits, true
}

// parseCode reads a text that has nothing but a whole code in it.
func parseCode(text string) (match.Setup, error) {
	digits, ok := digitsOf(text)
	// A code that has lost a character or two is still meant as a code.
	if !ok || len(digits) < shortestCode-2 || len(digits) > longestCode {
		return match.Setup{}, ErrNoCode
	}
	body := digits[:len(digits)-1]
	if len(digits) < shortestCode || checkDigit(body) != digits[len(body)] {
		return match.Setup{}, ErrMistyped
	}
	l, err := layoutOf(digits[0])
	if err != nil {
		return match.Setup{}, err
	}
	if len(digits) != l.length() {
		return match.Setup{}, ErrMistyped
	}
	return l.unpack(body)
}

// unpack reads the game from a code's digits, without the check.
func (l layout) unpack(digits []byte) (match.Setup, error) {
	var bits uint64
	for _, digit := range digits {
		bits = bits<<charBits | uint64(digit)
	}
	setup := match.Setup{Mode: match.Arcade, Challenge: true}
	setup.Seed = uint64(takeBits(&bits, seedBits))
	setup.Speed = takeBits(&bits, speedBits)
	twists := world.Twists(takeBits(&bits, l.twistBits))
	apples := takeBits(&bits, applesBits)
	board := takeBits(&bits, boardBits)
	if apples >= len(match.AppleCounts()) || board >= len(match.Boards()) || layoutFor(twists) != l {
		return match.Setup{}, ErrMistyped
	}
	setup.Variant = match.Variant{Board: match.Boards()[board], Apples: match.AppleCounts()[apples]}
	if setup.Validate() != nil {
		return match.Setup{}, ErrMistyped
	}
	if twists >= 1<<len(world.AllTwists()) {
		return match.Setup{}, ErrNewer
	}
	setup.Variant.Twists = twists
	return setup, nil
}
