package maze

import (
	"snake/internal/text/locale"
	"snake/internal/world"
)

// Report is what a check of a draft found.
type Report struct {
	Level  *Level // nil if there are faults
	Faults []Fault
	Fruit  []world.Cell // where it can fall, in reading order: known once there is a start
}

// survey is a draft on its way to being a level.
type survey struct {
	board   world.Board
	starts  []world.Cell
	portals [MaxPortals][]world.Cell // by number, less one
	faults  []Fault
}

// Check finds all the faults of a draft, or else makes a level of it.
func (d Draft) Check() Report {
	s := newSurvey(d)
	s.checkLimits(d)
	s.checkStart()
	s.pairPortals()
	s.checkEdges()
	fruit := s.plant(world.StartingLimit + d.Apples)
	if len(s.faults) > 0 {
		return Report{Faults: s.faults, Fruit: fruit}
	}
	level := &Level{
		Name: TidyName(d.Name), Apples: d.Apples,
		drawing: d.drawing(), board: s.board, start: s.starts[0], orchard: fruit,
	}
	return Report{Level: level, Fruit: fruit}
}

func newSurvey(d Draft) *survey {
	s := &survey{board: world.Board{Columns: d.Columns, Rows: d.Rows, Wraps: true}}
	s.board.Ground = make([]world.Ground, len(d.Tiles))
	for i, tile := range d.Tiles {
		switch {
		case tile == Floor:
		case tile == Wall:
			s.board.Ground[i] = world.Solid
		case tile == Start:
			s.starts = append(s.starts, s.board.CellAt(i))
		case tile.Portal() > 0:
			s.board.Ground[i] = world.Portal
			ends := &s.portals[tile.Portal()-1]
			*ends = append(*ends, s.board.CellAt(i))
		}
	}
	return s
}

func (s *survey) add(f Fault) { s.faults = append(s.faults, f) }

func (s *survey) checkLimits(d Draft) {
	if min(d.Columns, d.Rows) < MinSide || max(d.Columns, d.Rows) > MaxSide {
		s.add(Fault{Cause: locale.Say("the drawing is %s: a side must be from %d to %d", d.size(), MinSide, MaxSide)})
	}
	if !isQuota(d.Apples) {
		s.add(Fault{Cause: badQuota()})
	}
}

func isQuota(apples int) bool { return apples >= 1 && apples <= MaxApples }

func badQuota() locale.Phrase {
	return locale.Say("apples must be a whole number from 1 to %d", MaxApples)
}

func (s *survey) checkStart() {
	if len(s.starts) == 0 {
		s.add(Fault{Cause: locale.Say("there is no start: put an S on the floor")})
		return
	}
	for _, extra := range s.starts[1:] {
		s.add(faultAt(extra, locale.Say("a second start: there must be only one S")))
	}
}

func (s *survey) pairPortals() {
	for i, ends := range s.portals {
		switch len(ends) {
		case 0:
		case 1:
			s.add(faultAt(ends[0], locale.Say("portal %d has no other end", i+1)))
		default:
			s.board.Portals = append(s.board.Portals, [2]world.Cell(ends))
			cause := locale.Say("portal %d has more than two ends", i+1)
			for _, extra := range ends[2:] {
				s.add(faultAt(extra, cause))
			}
		}
		for _, end := range ends {
			if s.touchesPortal(end) {
				s.add(faultAt(end, locale.Say("this portal touches another: leave a cell between them")))
			}
		}
	}
}

func (s *survey) touchesPortal(c world.Cell) bool {
	for _, dir := range world.Dirs() {
		if s.board.GroundAt(s.board.Adjacent(c, dir)) == world.Portal {
			return true
		}
	}
	return false
}

// checkEdges refuses an edge that looks open but kills. That is also how most
// files look when their end is missing.
func (s *survey) checkEdges() {
	for y := range s.board.Rows {
		stride := 1
		if y > 0 && y < s.board.Rows-1 {
			stride = max(1, s.board.Columns-1)
		}
		for x := 0; x < s.board.Columns; x += stride {
			if c := (world.Cell{X: x, Y: y}); s.opensOnWall(c) {
				s.add(faultAt(c, locale.Say("this edge is open but the opposite one is a wall: open or close both")))
			}
		}
	}
}

func (s *survey) opensOnWall(c world.Cell) bool {
	board := &s.board
	for _, dir := range world.Dirs() {
		atEdge := !board.Contains(c.Toward(dir))
		if atEdge && board.GroundAt(c) != world.Solid && board.GroundAt(board.Adjacent(c, dir)) == world.Solid {
			return true
		}
	}
	return false
}

func (s *survey) plant(longest int) []world.Cell {
	if len(s.starts) == 0 {
		return nil
	}
	fruit := orchard(&s.board, s.starts[0], longest)
	if len(fruit) == 0 {
		cause := locale.Say("no room from here for a snake of %d to turn round: open the maze up, or ask for fewer apples", longest)
		s.add(faultAt(s.starts[0], cause))
	}
	return fruit
}
