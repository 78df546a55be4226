package input

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"
)

// identity is all that stays the same when a pad is pulled out and put back.
// Its device file does not: the system gives out the lowest one free.
type identity struct {
	model  string
	serial string // many pads have none
}

// slot is a pad's number, which is kept when the pad is pulled out.
type slot struct {
	owner identity
	pad   *pad // nil while it is pulled out
}

// slots gives pads their numbers: slot 0 is pad 1.
type slots []slot

func (s slots) attached() bool {
	return slices.ContainsFunc(s, func(one slot) bool { return one.pad != nil })
}

func (s slots) find(id sdl.JoystickID) int {
	return slices.IndexFunc(s, func(one slot) bool { return one.pad != nil && one.pad.id == id })
}

// assign gives a pad the slot it had before. A new pad takes any free slot,
// so that a spare can replace a pad whose battery is flat.
func (s *slots) assign(owner identity, p *pad) int {
	i := slices.Index(*s, slot{owner: owner})
	if i < 0 {
		i = slices.IndexFunc(*s, func(one slot) bool { return one.pad == nil })
	}
	if i < 0 {
		i = len(*s)
		*s = append(*s, slot{})
	}
	(*s)[i] = slot{owner, p}
	return i
}
