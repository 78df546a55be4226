package world

// Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ X, Y int }

// Dir is a compass direction. Its zero value, None, means "no turn" as an
// input and "standing still" as a heading.
type Dir uint8

// The directions, clockwise.
const (
	None Dir = iota
	North
	East
	South
	West
)

// Dirs lists the four real directions, clockwise from North.
func Dirs() [4]Dir { return [4]Dir{North, East, South, West} }

// Reverse is the opposite direction.
func (d Dir) Reverse() Dir { return [...]Dir{None, South, West, North, East}[d] }

// Clockwise is a quarter turn to the right.
func (d Dir) Clockwise() Dir { return [...]Dir{None, East, South, West, North}[d] }

// Turns reports whether d changes the course of a snake with that heading:
// it is neither the same direction nor the reverse.
func (d Dir) Turns(heading Dir) bool {
	return d != None && d != heading && d != heading.Reverse()
}

func (d Dir) String() string { return [...]string{"none", "north", "east", "south", "west"}[d] }

// Toward is the neighbouring cell in a direction, whether on the board or not.
func (c Cell) Toward(d Dir) Cell {
	switch d {
	case North:
		c.Y--
	case East:
		c.X++
	case South:
		c.Y++
	case West:
		c.X--
	}
	return c
}
