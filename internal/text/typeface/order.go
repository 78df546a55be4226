package typeface

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"
)

// flow is the way in which a character runs.
type flow int

const (
	neutral flow = iota
	rightwards
	leftwards
	number // runs rightwards, even within leftward text
)

// visualOrder arranges a line from left to right. It is the part of Unicode's
// bidirectional algorithm that plain text needs; the bidi package has the
// classes, but does not tell how its runs nest.
func visualOrder(letters []rune) []rune {
	flows := flowsOf(letters)
	if !slices.Contains(flows, leftwards) {
		return letters
	}
	base := flows[slices.IndexFunc(flows, func(f flow) bool { return f == rightwards || f == leftwards })]
	settleNumbers(flows, base)
	settleNeutrals(letters, flows, base)

	for i, f := range flows {
		if f == leftwards {
			letters[i] = mirrored(letters[i])
		}
	}
	// What is reversed twice ends up running rightwards, in its proper place.
	if base == leftwards {
		reverseStretches(letters, flows, rightwards, number)
		slices.Reverse(letters)
	} else {
		reverseStretches(letters, flows, number)
		reverseStretches(letters, flows, leftwards, number)
	}
	return letters
}

func flowsOf(letters []rune) []flow {
	flows := make([]flow, len(letters))
	for i := range letters {
		switch classAt(letters, i) {
		case bidi.L:
			flows[i] = rightwards
		case bidi.R, bidi.AL:
			flows[i] = leftwards
		case bidi.EN, bidi.AN:
			flows[i] = number
		case bidi.CS, bidi.ES: // as in 1:30
			if isDigitAt(letters, i-1) && isDigitAt(letters, i+1) {
				flows[i] = number
			}
		case bidi.ET: // as in 50%
			if isDigitAt(letters, i-1) || isDigitAt(letters, i+1) {
				flows[i] = number
			}
		}
	}
	return flows
}

func classAt(letters []rune, i int) bidi.Class {
	if i < 0 || i >= len(letters) {
		return bidi.ON
	}
	properties, _ := bidi.LookupRune(letters[i])
	return properties.Class()
}

func isDigitAt(letters []rune, i int) bool {
	class := classAt(letters, i)
	return class == bidi.EN || class == bidi.AN
}

// settleNumbers makes a number that follows rightward text a part of it.
func settleNumbers(flows []flow, base flow) {
	lastLetter := base
	for i, f := range flows {
		switch {
		case f == rightwards || f == leftwards:
			lastLetter = f
		case f == number && lastLetter == rightwards:
			flows[i] = rightwards
		}
	}
}

// settleNeutrals has spaces and punctuation follow the text on both sides of
// them, or the line where the sides differ. Brackets go in pairs.
func settleNeutrals(letters []rune, flows []flow, base flow) {
	side := func(i int) flow {
		switch {
		case i < 0 || i >= len(flows):
			return base
		case flows[i] == number:
			return leftwards
		}
		return flows[i]
	}
	for i := range flows {
		if flows[i] != neutral {
			continue
		}
		next := i
		for side(next) == neutral {
			next++
		}
		flows[i] = base
		if side(i-1) == side(next) {
			flows[i] = side(next)
		}
		if strings.ContainsRune("([{", letters[i]) {
			if span := slices.Index(letters[i:], mirrored(letters[i])); span > 0 {
				flows[i+span] = flows[i]
			}
		}
	}
}

// reverseStretches reverses each stretch that has only the given flows.
func reverseStretches(letters []rune, flows []flow, of ...flow) {
	start := 0
	for end := range len(flows) + 1 {
		if end == len(flows) || !slices.Contains(of, flows[end]) {
			slices.Reverse(letters[start:end])
			start = end + 1
		}
	}
}

func mirrored(letter rune) rune {
	if i := slices.Index([]rune("()[]{}<>«»‹›"), letter); i >= 0 {
		return []rune(")(][}{><»«›‹")[i]
	}
	return letter
}
