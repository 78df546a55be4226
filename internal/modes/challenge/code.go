package challenge

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"snake/internal/modes/match"
	"snake/internal/world"
)

// A code is ten characters of five bits: its version, eight that hold the game,
// and a check. A later version may be longer, but keeps the first and the last.
const (
	alphabet   = "0123456789ABCDEFGHJKMNPQRSTVWXYZ" // no I, L, O or U, which are read as 1, 1, 0 and V
	charBits   = 5
	codeLength = 10
	version    = 1
)

// The widths of the game's fields, from the highest bits down.
const (
	boardBits  = 2
	applesBits = 2
	twistBits  = 10
	speedBits  = 5
	seedBits   = 21
)

// The ways in which a code can be wrong.
var (
	ErrNoCode   = errors.New("not a challenge: give a code of ten letters and digits, or a date such as 2026-12-25")
	ErrMistyped = errors.New("that code is mistyped: check each character")
	ErrNewer    = errors.New("that code is from a newer Snake: update to play it")
)

// Code names an Arcade game, as in "1AC2G-7QK4M".
func Code(setup match.Setup) string {
	bits := uint64(version)
	bits = bits<<boardBits | uint64(slices.Index(match.Boards(), setup.Variant.Board))
	bits = bits<<applesBits | uint64(slices.Index(match.AppleCounts(), setup.Variant.Apples))
	bits = bits<<twistBits | uint64(setup.Variant.Twists)
	bits = bits<<speedBits | uint64(setup.Speed)
	bits = bits<<seedBits | setup.Seed%match.ArcadeSeeds
	digits := make([]byte, codeLength)
	for i := codeLength - 2; i >= 0; i-- {
		digits[i] = byte(takeBits(&bits, charBits))
	}
	return spell(digits)
}

// spell writes digits out, with the check in place of the last.
func spell(digits []byte) string {
	var code []byte
	for _, digit := range digits[:len(digits)-1] {
		code = append(code, alphabet[digit])
	}
	code = append(code, alphabet[check(digits[:len(digits)-1])])
	return string(slices.Insert(code, codeLength/2, '-'))
}

func takeBits(bits *uint64, width int) int {
	lowest := *bits & (1<<width - 1)
	*bits >>= width
	return int(lowest)
}

// check is a five-bit CRC. It catches any one wrong character, and any two that
// have changed places.
func check(digits []byte) (sum byte) {
	const polynomial = 0b100101
	for _, digit := range digits {
		sum = (sum ^ digit) << 1
		if sum >= 1<<charBits {
			sum ^= polynomial
		}
	}
	return sum
}

// digitsOf reads a code as people write it. It is nil if there is any other character.
func digitsOf(text string) (digits []byte) {
	lookAlikes := strings.NewReplacer("I", "1", "L", "1", "O", "0", "U", "V")
	for _, r := range lookAlikes.Replace(strings.ToUpper(text)) {
		if unicode.IsSpace(r) || unicode.IsPunct(r) {
			continue
		}
		digit := strings.IndexRune(alphabet, r)
		if digit < 0 {
			return nil
		}
		digits = append(digits, byte(digit))
	}
	return digits
}

func parseCode(text string) (match.Setup, error) {
	digits := digitsOf(text)
	if len(digits) < codeLength-2 || len(digits) > codeLength+5 {
		return match.Setup{}, ErrNoCode
	}
	body, last := digits[:len(digits)-1], digits[len(digits)-1]
	switch {
	case check(body) != last:
		return match.Setup{}, ErrMistyped
	case digits[0] > version && digits[0] <= 9 && len(digits) >= codeLength:
		return match.Setup{}, ErrNewer
	case digits[0] != version || len(digits) != codeLength:
		return match.Setup{}, ErrMistyped
	}
	return unpack(body)
}

func unpack(digits []byte) (match.Setup, error) {
	var bits uint64
	for _, digit := range digits {
		bits = bits<<charBits | uint64(digit)
	}
	setup := match.Setup{Mode: match.Arcade, Challenge: true}
	setup.Seed = uint64(takeBits(&bits, seedBits))
	setup.Speed = takeBits(&bits, speedBits)
	setup.Variant.Twists = world.Twists(takeBits(&bits, twistBits))
	apples := takeBits(&bits, applesBits)
	board := takeBits(&bits, boardBits)
	if apples >= len(match.AppleCounts()) || board >= len(match.Boards()) {
		return match.Setup{}, ErrMistyped
	}
	setup.Variant.Apples = match.AppleCounts()[apples]
	setup.Variant.Board = match.Boards()[board]
	if setup.Validate() != nil {
		return match.Setup{}, ErrMistyped
	}
	return setup, nil
}
