package look

import (
	"slices"
	"strings"

	"snake/internal/world"
)

// Sketch makes a snapshot from rows of characters, for a small picture:
//
//	. floor   ~ floor, on a board that wraps   # wall   1 portal
//	N E S W a head   ^ > v < a body, pointing the way it went
//
// ItemTypes has the character of each item.
func Sketch(rows []string) Snapshot {
	cells := strings.Join(rows, "")
	board := &world.Board{Columns: len(rows[0]), Rows: len(rows), Wraps: strings.Contains(cells, "~")}
	snapshot := Snapshot{Board: board}
	types := ItemTypes()
	var portals []world.Cell
	for i, char := range cells {
		at := board.CellAt(i)
		ground := world.Floor
		item := slices.IndexFunc(types[:], func(t ItemType) bool { return t.Char == char })
		switch {
		case item >= 0:
			snapshot.Items = append(snapshot.Items, world.Item{Kind: types[item].Kind, Cell: at})
		case char == '#':
			ground = world.Solid
		case char == '1':
			ground = world.Portal
			portals = append(portals, at)
		}
		board.Ground = append(board.Ground, ground)
	}
	if len(portals) == 2 {
		board.Portals = [][2]world.Cell{[2]world.Cell(portals)}
	}
	for i, char := range cells {
		if d := strings.IndexRune("NESW", char); d >= 0 {
			snapshot.Snakes = append(snapshot.Snakes, traceSnake(board, cells, board.CellAt(i), world.Dirs()[d]))
		}
	}
	return snapshot
}

// traceSnake follows the arrows that lead to a head.
func traceSnake(board *world.Board, cells string, head world.Cell, heading world.Dir) Snake {
	s := Snake{Body: []world.Segment{{Cell: head, Heading: heading}}, Heading: heading}
	for {
		last := &s.Body[len(s.Body)-1]
		leadsHere := func(d world.Dir) bool {
			from, open := board.Ahead(last.Cell, d.Reverse())
			return open && cells[board.Index(from)] == "^>v<"[d-world.North]
		}
		dirs := world.Dirs()
		i := slices.IndexFunc(dirs[:], leadsHere)
		if i < 0 {
			return s
		}
		last.Heading = dirs[i]
		from, _ := board.Ahead(last.Cell, dirs[i].Reverse())
		s.Body = append(s.Body, world.Segment{Cell: from, Heading: dirs[i]})
	}
}
