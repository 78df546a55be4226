package puzzles

import (
	"image"
	"slices"

	"snake/internal/world"
)

// traceTowards takes the head one cell nearer to the pointer that drags it, and reports whether it has.
// Dragging back along the path undoes.
func (g *game) traceTowards(pointer image.Point) (moved bool) {
	h := &g.hand
	head := g.state().Head()
	if head != h.path[len(h.path)-1] || g.state().Won() {
		h.path = nil // A portal, an edge or a flip has taken the head from under the pointer.
		return false
	}
	pulls := pullsOn(g.cellArea(head), pointer)
	for _, dir := range pulls {
		switch next := head.Toward(dir); {
		case len(h.path) > 1 && next == h.path[len(h.path)-2]:
			h.path = h.path[:len(h.path)-1]
			g.undo()
		case g.state().CanMove(dir):
			h.path = append(h.path, next)
			g.makeMove(dir)
		default:
			continue
		}
		h.bumped = world.None
		return true
	}
	if len(pulls) > 0 && pulls[0] != h.bumped {
		h.bumped = pulls[0]
		g.makeMove(h.bumped)
	}
	return false
}

// pullsOn lists the directions in which a pointer has left a cell, the furthest first.
// The pointer must be well past the edge, so that a trembling finger does not move and undo by turns.
func pullsOn(cell image.Rectangle, pointer image.Point) (pulls []world.Dir) {
	offset := pointer.Sub(cell.Min.Add(cell.Max).Div(2))
	distance := map[world.Dir]int{
		world.North: -offset.Y, world.South: offset.Y, world.West: -offset.X, world.East: offset.X,
	}
	for _, dir := range world.Dirs() {
		if distance[dir] > max(cell.Dx()*3/5, 1) {
			pulls = append(pulls, dir)
		}
	}
	slices.SortStableFunc(pulls, func(a, b world.Dir) int { return distance[b] - distance[a] })
	return pulls
}
