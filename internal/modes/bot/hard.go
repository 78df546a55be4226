package bot

import "snake/internal/world"

// Hard works out who would get to each cell first. It races for an apple that
// it can win, and otherwise takes the place with the best chance at the next.
// It avoids dead ends, and cells that a rival could take in the same step.
type Hard struct {
	Random world.Random

	mine   []int // by board index: the step on which its own head could arrive, or never
	theirs []int // the same for the nearest rival
	freeAt []int // by board index: the step from which no body is in the way
	queue  []int
	apples []world.Cell

	board *world.Board
	exits [][4]int32 // by index of that board: where each move leads, or back to the cell if the move is blocked
}

const never = 1 << 20

// Turn chooses the next move.
func (h *Hard) Turn(w *world.World, snake int) world.Dir {
	board := w.Board()
	me := w.Snake(snake)
	h.survey(w)
	h.theirs = h.arrivals(h.theirs, 0, rivalHeads(w, snake)...)
	h.apples = w.Apples(h.apples[:0])
	// Two bots that always gave way would circle one apple for ever.
	bold := h.Random.Below(4) == 0

	return best(moves(w, me), func(m move) (rating int) {
		h.mine = h.arrivals(h.mine, 1, m.to)
		room := 0
		won := 0
		for i, arrival := range h.mine {
			if arrival < never {
				room++
			}
			if arrival < h.theirs[i] {
				won++
			}
		}
		if min(room, 2*won) < me.Limit() {
			rating += trapped
		}
		if h.theirs[board.Index(m.to)] == 1 {
			rating += headOn
		}
		if steps := h.nearestWin(board, bold); steps < never {
			rating += winsApple + eachStep*steps
		}
		return rating + won
	})
}

// nearestWin is the steps to the nearest apple that it would reach first, or never.
func (h *Hard) nearestWin(board *world.Board, bold bool) int {
	nearest := never
	for _, cell := range h.apples {
		apple := board.Index(cell)
		if lead := h.theirs[apple] - h.mine[apple]; lead > 0 || lead == 0 && bold {
			nearest = min(nearest, h.mine[apple])
		}
	}
	return nearest
}

// survey notes what all the floods of a turn need to know. A body is in the way only until its tail will have passed.
func (h *Hard) survey(w *world.World) {
	if h.board != w.Board() {
		h.board = w.Board()
		h.exits = exitsOf(h.board)
		h.freeAt = make([]int, h.board.Area())
	}
	clear(h.freeAt)
	for y := range h.board.Rows {
		for x := range h.board.Columns {
			cell := world.Cell{X: x, Y: y}
			if holder, behind, held := w.Holder(cell); held {
				h.freeAt[h.board.Index(cell)] = w.Snake(holder).Limit() - behind
			}
		}
	}
}

func exitsOf(board *world.Board) [][4]int32 {
	exits := make([][4]int32, board.Area())
	for cell := range exits {
		for i, dir := range world.Dirs() {
			exits[cell][i] = int32(cell)
			if next, open := board.Ahead(board.CellAt(cell), dir); open {
				exits[cell][i] = int32(board.Index(next))
			}
		}
	}
	return exits
}

// arrivals floods the board from some cells, which are reached at a given step.
func (h *Hard) arrivals(reuse []int, step int, from ...world.Cell) []int {
	arrival := reuse[:0]
	for range h.board.Area() {
		arrival = append(arrival, never)
	}
	queue := h.queue[:0]
	for _, c := range from {
		queue = append(queue, h.board.Index(c))
		arrival[h.board.Index(c)] = step
	}
	for i := 0; i < len(queue); i++ {
		now := arrival[queue[i]]
		for _, next := range &h.exits[queue[i]] {
			if arrival[next] == never && now >= h.freeAt[next] {
				arrival[next] = now + 1
				queue = append(queue, int(next))
			}
		}
	}
	h.queue = queue
	return arrival
}
