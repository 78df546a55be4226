package maze

import (
	"snake/internal/modes/mazefile"
	"snake/internal/text/locale"
	"snake/internal/world"
)

// Report is what a check of a draft found.
type Report struct {
	Level  *Level // nil if there are faults
	Faults []Fault
	Fruit  []world.Cell // where fruit can fall, in reading order; nil until there is a start
}

// Check finds all the faults of a maze's draft, or else makes a level of it.
func (d Draft) Check() Report {
	if d.IsPuzzle {
		return Report{Faults: []Fault{{Cause: locale.Say("this is a puzzle, not a maze")}}}
	}
	board, faults := d.CheckBoard()
	if cause := mazefile.ApplesFault(d.Apples); !cause.IsEmpty() {
		faults = append(faults, Fault{Cause: cause})
	}
	starts := d.Find(Start)
	if len(starts) == 0 {
		return Report{Faults: faults}
	}
	longest := world.StartingLimit + d.Apples
	foodCells := findFoodCells(&board, starts[0], longest)
	if len(foodCells) == 0 {
		cause := locale.Say(
			"no room from here for a snake of %d to turn round: open the maze up, or ask for fewer apples", longest)
		faults = append(faults, mazefile.FaultAt(starts[0], cause))
	}
	if len(faults) > 0 {
		return Report{Faults: faults, Fruit: foodCells}
	}
	level := &Level{
		Name:      TidyName(d.Name),
		Apples:    d.Apples,
		rows:      d.RowTexts(),
		board:     board,
		start:     starts[0],
		foodCells: foodCells,
	}
	level.id = level.checksum()
	return Report{Level: level, Fruit: foodCells}
}

// CheckBoard makes the board of a draft, and finds the faults that mazes and
// puzzles can both have: in the size, the start, the portals and the edges.
func (d Draft) CheckBoard() (world.Board, []Fault) {
	c := boardChecker{board: world.Board{Columns: d.Columns, Rows: d.Rows, Wraps: true}}
	c.board.Ground = make([]world.Ground, len(d.Tiles))
	var portalEnds [MaxPortals + 1][]world.Cell
	for i, tile := range d.Tiles {
		switch {
		case tile == Floor:
		case tile == Wall:
			c.board.Ground[i] = world.Solid
		case tile.Portal() > 0:
			c.board.Ground[i] = world.Portal
			portalEnds[tile.Portal()] = append(portalEnds[tile.Portal()], d.CellAt(i))
		}
	}
	c.checkSize(d)
	c.checkStarts(d.Find(Start))
	for number, ends := range portalEnds {
		c.addPortal(number, ends)
	}
	c.checkEdges(d)
	return c.board, c.faults
}

// boardChecker builds a board, and gathers its faults.
type boardChecker struct {
	board  world.Board
	faults []Fault
}

func (c *boardChecker) addFault(cause locale.Phrase) {
	c.faults = append(c.faults, Fault{Cause: cause})
}

func (c *boardChecker) addFaultAt(cell world.Cell, cause locale.Phrase) {
	c.faults = append(c.faults, mazefile.FaultAt(cell, cause))
}

func (c *boardChecker) checkSize(d Draft) {
	least := d.minSide()
	if min(d.Columns, d.Rows) < least || max(d.Columns, d.Rows) > MaxSide {
		c.addFault(locale.Say("the drawing is %s: a side must be from %d to %d", d.size(), least, MaxSide))
	}
}

func (c *boardChecker) checkStarts(starts []world.Cell) {
	if len(starts) == 0 {
		c.addFault(locale.Say("there is no start: put an S on the floor"))
		return
	}
	for _, extra := range starts[1:] {
		c.addFaultAt(extra, locale.Say("a second start: there must be only one S"))
	}
}

func (c *boardChecker) addPortal(number int, ends []world.Cell) {
	if len(ends) == 1 {
		c.addFaultAt(ends[0], locale.Say("portal %d has no other end", number))
	}
	if len(ends) >= 2 {
		c.board.Portals = append(c.board.Portals, [2]world.Cell(ends))
		cause := locale.Say("portal %d has more than two ends", number)
		for _, extra := range ends[2:] {
			c.addFaultAt(extra, cause)
		}
	}
	for _, end := range ends {
		if c.touchesPortal(end) {
			c.addFaultAt(end, locale.Say("this portal touches another: leave a cell between them"))
		}
	}
}

func (c *boardChecker) touchesPortal(cell world.Cell) bool {
	for _, dir := range world.Dirs() {
		if c.board.GroundAt(c.board.Adjacent(cell, dir)) == world.Portal {
			return true
		}
	}
	return false
}

// checkEdges refuses an edge that looks open but leads into a wall. That is also
// how most files look when their end is missing.
func (c *boardChecker) checkEdges(d Draft) {
	cause := locale.Say("this edge is open but the opposite one is a wall: open or close both")
	for y := range d.Rows {
		for x := range d.Columns {
			cell := world.Cell{X: x, Y: y}
			if d.isOnEdge(cell) && c.opensOnWall(cell) {
				c.addFaultAt(cell, cause)
			}
		}
	}
}

func (c *boardChecker) opensOnWall(cell world.Cell) bool {
	if c.board.GroundAt(cell) == world.Solid {
		return false
	}
	for _, dir := range world.Dirs() {
		leavesBoard := !c.board.Contains(cell.Toward(dir))
		if leavesBoard && c.board.GroundAt(c.board.Adjacent(cell, dir)) == world.Solid {
			return true
		}
	}
	return false
}
