package bot

import "snake/internal/world"

// noCell is the board index of a wall, or of no cell at all.
const noCell = -1

// finder searches a maze for a snake that is given as board indices, head
// first. The body is in the way only until its tail will have passed.
type finder struct {
	exits    [][4]int32  // by board index: where each of world.Dirs leads
	cells    []cellState // by board index
	search   int32       // counts the searches, so that none has to clear the cells
	queue    []int32
	searched int // cells searched, in all searches
}

// cellState is what a search knows of a cell.
type cellState struct {
	heldIn    int32 // the search in which the body held the cell, and opens is valid
	reachedIn int32 // the search that reached the cell, for which step and from are valid
	opens     int32 // the first step that may enter it
	step      int32 // the step on which the search reached it
	from      int32 // the cell before it on that path
}

func newFinder(board *world.Board) *finder {
	f := &finder{exits: make([][4]int32, board.Area()), cells: make([]cellState, board.Area())}
	for i := range f.exits {
		for j, dir := range world.Dirs() {
			f.exits[i][j] = noCell
			if to, open := board.Ahead(board.CellAt(i), dir); open {
				f.exits[i][j] = int32(board.Index(to))
			}
		}
	}
	return f
}

// path finds a shortest path to a goal, from there back to the first step, or nil.
func (f *finder) path(body []int32, limit int, goal, avoid int32) (path []int32) {
	if !f.flood(body, limit, avoid, func(cell int32) bool { return cell == goal }) {
		return nil
	}
	for cell := goal; cell != body[0]; cell = f.cells[cell].from {
		path = append(path, cell)
	}
	return path
}

// reachesTail reports whether the head can get on to the body's trail, which it
// could then follow for ever. If not, room is how many cells it can get to.
func (f *finder) reachesTail(body []int32, limit int, avoid int32) (found bool, room int) {
	found = f.flood(body, limit, avoid, func(cell int32) bool { return f.cells[cell].heldIn == f.search })
	return found, len(f.queue)
}

// flood spreads from the head until it enters a goal.
func (f *finder) flood(body []int32, limit int, avoid int32, isGoal func(cell int32) bool) bool {
	f.search++
	for behind, cell := range body {
		f.cells[cell].heldIn = f.search
		f.cells[cell].opens = int32(limit - behind + 1)
	}
	f.cells[body[0]].reachedIn = f.search
	f.cells[body[0]].step = 0
	f.queue = append(f.queue[:0], body[0])
	for i := 0; i < len(f.queue); i++ {
		f.searched++
		from := f.queue[i]
		step := f.cells[from].step + 1
		for _, to := range f.exits[from] {
			if to == noCell || to == avoid {
				continue
			}
			n := &f.cells[to]
			if n.reachedIn == f.search || n.heldIn == f.search && step < n.opens {
				continue
			}
			n.reachedIn = f.search
			n.step = step
			n.from = from
			if isGoal(to) {
				return true
			}
			f.queue = append(f.queue, to)
		}
	}
	return false
}
