package world

import "slices"

// Arena is a board for rivals. Saved games hold only its name, so one that has
// been released never changes.
type Arena struct {
	Name  string
	Title string

	// quarter is the top left of the board, which is mirrored both ways to be
	// alike from every corner: # is a wall, O a portal that leads to the one
	// opposite, and W a start, heading west. The square has none.
	quarter []string
}

// Arenas is the table of arenas. The first is the square of Versus.
func Arenas() []Arena {
	return []Arena{
		{Name: "square", Title: translatable("Square")},
		{Name: "meadow", Title: translatable("Meadow"), quarter: []string{
			"................",
			"................",
			"................",
			"............W...",
			"................",
			"................",
			"................",
			"................",
			"................",
		}},
		{Name: "pillars", Title: translatable("Pillars"), quarter: []string{
			"................",
			"................",
			"............W...",
			"................",
			"....##..........",
			"....##....##....",
			"..........##....",
			"................",
			"...............#",
		}},
		{Name: "burrows", Title: translatable("Burrows"), quarter: []string{
			"................",
			"................",
			"............W...",
			"................",
			"...O............",
			"........#####...",
			"........#.......",
			"................",
			"................",
		}},
	}
}

// Round is the rules of one round in the arena.
// As in Versus, two or four starts are equally good. Three are not, so their order is rotated by the argument turn.
func (a Arena) Round(snakes, turn int) Rules {
	rules := Versus(snakes, turn)
	if a.quarter == nil {
		return rules
	}
	board := Board{Columns: 2 * len(a.quarter[0]), Rows: 2 * len(a.quarter)}
	board.Ground = make([]Ground, board.Area())
	for y, row := range a.quarter {
		for x, mark := range row {
			across := Cell{board.Columns - 1 - x, y}
			images := [4]Cell{{x, y}, board.Opposite(Cell{x, y}), across, board.Opposite(across)}
			switch mark {
			case '#':
				board.setGround(Solid, images)
			case 'O':
				board.setGround(Portal, images)
				board.Portals = append(board.Portals, [2]Cell(images[:2]), [2]Cell(images[2:]))
			case 'W':
				starts := []Start{
					{Cell: images[0], Heading: West},
					{Cell: images[1], Heading: East},
					{Cell: images[2], Heading: East},
					{Cell: images[3], Heading: West},
				}
				rules.Starts = shiftThree(starts[:snakes], turn)
			}
		}
	}
	rules.Board = board
	rules.FoodCells = board.floorCells()
	return rules
}

// shiftThree rotates the order of three starts by the argument turn, because no three starts are equally good.
func shiftThree(starts []Start, turn int) []Start {
	if len(starts) != 3 {
		return starts
	}
	return slices.Concat(starts[turn%3:], starts[:turn%3])
}

func (b *Board) setGround(ground Ground, cells [4]Cell) {
	for _, c := range cells {
		b.Ground[b.Index(c)] = ground
	}
}

func (b *Board) floorCells() (cells []Cell) {
	for i, ground := range b.Ground {
		if ground == Floor {
			cells = append(cells, b.CellAt(i))
		}
	}
	return cells
}
