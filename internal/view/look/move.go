package look

import (
	"time"

	"snake/internal/world"
)

// Move is the latest move on a board with one snake and no clock. A look needs
// no Update for it. A Move that has only After shows a board at rest.
//
// Each segment needs its Heading. A pushed item needs the Dir in which it went.
type Move struct {
	Kind          MoveKind
	Before, After Snapshot
	Dir           world.Dir     // the direction that was pressed
	Since         time.Duration // when it was pressed
}

// MoveKind is how a move is shown.
type MoveKind uint8

// The kinds of move.
const (
	Jump    MoveKind = iota // the board changes at once, as for a restart
	Glide                   // the snake goes on by one cell
	Flip                    // the snake eats, and its head and tail change places
	Refused                 // the head bumps in the direction that was pressed, and nothing changes
	Undo                    // the snake glides back from Before to After, or jumps if no Glide joins them
)
