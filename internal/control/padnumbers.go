package control

import "slices"

// PadNumbers lets pads trade numbers. Only the first few numbers can have a seat, and any pad must be able to get one.
// In its zero value, every pad has the number that it was found with.
type PadNumbers struct {
	traded   map[int]int // by the number that a pad was found with
	lastUsed map[int]int // by present number: how many presses there had been
	presses  int
}

// Of is the present number of the pad that was found with a number.
func (n *PadNumbers) Of(found int) int {
	if number, traded := n.traded[found]; traded {
		return number
	}
	return found
}

// FoundAs is the inverse of Of.
func (n *PadNumbers) FoundAs(number int) int {
	for found, present := range n.traded {
		if present == number {
			return found
		}
	}
	return number
}

// Trade exchanges two present numbers.
func (n *PadNumbers) Trade(one, other int) {
	if n.traded == nil {
		n.traded = map[int]int{}
	}
	first, second := n.FoundAs(one), n.FoundAs(other)
	n.traded[first] = other
	n.traded[second] = one
}

// NoteUse records a press on the pad with a present number.
func (n *PadNumbers) NoteUse(number int) {
	if n.lastUsed == nil {
		n.lastUsed = map[int]int{}
	}
	n.presses++
	n.lastUsed[number] = n.presses
}

// Idlest picks the pad that has lain unused the longest, from at least one.
func (n *PadNumbers) Idlest(numbers []int) int {
	return slices.MinFunc(numbers, func(a, b int) int { return n.lastUsed[a] - n.lastUsed[b] })
}
