package bot

import "snake/internal/world"

// Hard works out who would get to each cell first. It races for an apple that
// it can win, and otherwise takes the place with the best chance at the next.
// It avoids dead ends, and cells that a rival could take in the same step.
type Hard struct {
	Random world.Random

	mine   []int // by board index: the step on which its own head could arrive, or never
	theirs []int // the same for the nearest rival
	queue  []world.Cell
	apples []world.Cell
}

const never = 1 << 20

// Turn chooses the next move.
func (h *Hard) Turn(w *world.World, snake int) world.Dir {
	board := w.Board()
	me := w.Snake(snake)
	h.theirs = h.arrivals(w, h.theirs, 0, rivalHeads(w, snake)...)
	h.apples = w.Apples(h.apples[:0])
	// Two bots that always gave way would circle one apple for ever.
	bold := h.Random.Below(4) == 0

	return best(moves(w, me), func(m move) (rating int) {
		h.mine = h.arrivals(w, h.mine, 1, m.to)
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

// arrivals floods the board from some cells, which are reached at a given
// step. A body is in the way only until its tail will have passed.
func (h *Hard) arrivals(w *world.World, reuse []int, step int, from ...world.Cell) []int {
	board := w.Board()
	arrival := reuse[:0]
	for range board.Area() {
		arrival = append(arrival, never)
	}
	h.queue = append(h.queue[:0], from...)
	for _, c := range from {
		arrival[board.Index(c)] = step
	}
	for i := 0; i < len(h.queue); i++ {
		c := h.queue[i]
		now := arrival[board.Index(c)]
		for _, dir := range world.Dirs() {
			next, open := board.Ahead(c, dir)
			if !open || arrival[board.Index(next)] < never {
				continue
			}
			holder, behind, held := w.Holder(next)
			if !held || behind+now >= w.Snake(holder).Limit() {
				arrival[board.Index(next)] = now + 1
				h.queue = append(h.queue, next)
			}
		}
	}
	return arrival
}
