package bot

import "snake/internal/world"

// nowhere stands for a wall, or for no cell.
const nowhere = -1

// finder searches a maze for a snake that is given as board indices, head
// first. The body is in the way only until its tail will have passed.
type finder struct {
	exits [][4]int32 // by board index: where each of world.Dirs leads
	notes []note     // by board index
	round int32      // counts the searches, so that none has to clear the notes
	queue []int32
	spent int // cells searched, in all rounds
}

// note is what a search knows of a cell.
type note struct {
	heldIn, reachedIn int32 // the rounds for which the rest is true
	opens             int32 // the first step that may enter it
	step, from        int32
}

func newFinder(board *world.Board) *finder {
	f := &finder{exits: make([][4]int32, board.Area()), notes: make([]note, board.Area())}
	for i := range f.exits {
		for j, dir := range world.Dirs() {
			f.exits[i][j] = nowhere
			if to, open := board.Ahead(board.CellAt(i), dir); open {
				f.exits[i][j] = int32(board.Index(to))
			}
		}
	}
	return f
}

// way is a shortest one to a goal, from there back to the first step, or nil.
func (f *finder) way(body []int32, limit int, goal, avoid int32) (way []int32) {
	if !f.flood(body, limit, avoid, func(cell int32) bool { return cell == goal }) {
		return nil
	}
	for cell := goal; cell != body[0]; cell = f.notes[cell].from {
		way = append(way, cell)
	}
	return way
}

// reachesTail reports whether the head can get on to the body's trail, which it
// could then go round for ever. If not, room is how many cells it can get to.
func (f *finder) reachesTail(body []int32, limit int, avoid int32) (found bool, room int) {
	found = f.flood(body, limit, avoid, func(cell int32) bool { return f.notes[cell].heldIn == f.round })
	return found, len(f.queue)
}

// flood spreads from the head until it enters a goal.
func (f *finder) flood(body []int32, limit int, avoid int32, isGoal func(cell int32) bool) bool {
	f.round++
	for behind, cell := range body {
		f.notes[cell].heldIn = f.round
		f.notes[cell].opens = int32(limit - behind + 1)
	}
	f.notes[body[0]].reachedIn, f.notes[body[0]].step = f.round, 0
	f.queue = append(f.queue[:0], body[0])
	for i := 0; i < len(f.queue); i++ {
		f.spent++
		from := f.queue[i]
		step := f.notes[from].step + 1
		for _, to := range f.exits[from] {
			if to == nowhere || to == avoid {
				continue
			}
			n := &f.notes[to]
			if n.reachedIn == f.round || n.heldIn == f.round && step < n.opens {
				continue
			}
			n.reachedIn, n.step, n.from = f.round, step, from
			if isGoal(to) {
				return true
			}
			f.queue = append(f.queue, to)
		}
	}
	return false
}
