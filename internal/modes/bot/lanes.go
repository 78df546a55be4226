package bot

import "snake/internal/world"

// lanes is a board of even sides, made into one-way streets.
//
// Cut the board into 2x2 blocks. A walk round the outside of any tree that
// joins all the blocks visits every cell once and ends where it began, so a
// snake that lies along such a walk can never be trapped. On these walks each
// cell has two exits: one circles within its block, and one crosses to the next.
//
// Each cell touches two posts: the middle of its block, and a corner between
// blocks, where the whole rim counts as one corner. Crossing joins two middles,
// and circling fences two corners together. Some tree still fits the snake as
// long as neither the joins nor the fences close a ring. A move closes none
// if it leads to a post that the snake does not touch yet, or goes back along a
// join or fence that the snake made earlier.
type lanes struct {
	exits [][]lane // by board index
	posts [][2]int // by board index: the two posts that the cell touches
}

// lane is a move. Posts are numbered after the cells, so that one table can
// hold both the cells and the posts that the snake touches. A mark is the number of either.
type lane struct {
	dir  world.Dir
	to   int
	post int // the post that the move leads to
	// twin is the other cell that has a lane into the destination. If the snake holds the twin and the
	// destination is free, this move goes back along the join or fence that was made there.
	twin int
}

// marks is how many cells and posts there are on a board.
func marks(board *world.Board) int { return board.Area() + board.Area()/2 }

func newLanes(board *world.Board) lanes {
	l := lanes{make([][]lane, board.Area()), make([][2]int, board.Area())}
	for i := range l.posts {
		l.posts[i] = postsOf(board, board.CellAt(i))
	}
	for i := range l.exits {
		from := board.CellAt(i)
		across := [2]world.Dir{world.West, world.East}[from.Y%2]
		along := [2]world.Dir{world.South, world.North}[from.X%2]
		twin := from.Toward(across).Toward(along)
		for _, dir := range []world.Dir{across, along} {
			if to := from.Toward(dir); board.Contains(to) {
				exit := lane{dir: dir, to: board.Index(to), twin: i} // A lane on the rim is its own twin.
				if board.Contains(twin) {
					exit.twin = board.Index(twin)
				}
				exit.post = l.posts[exit.to][0]
				if exit.post == l.posts[i][0] {
					exit.post = l.posts[exit.to][1]
				}
				l.exits[i] = append(l.exits[i], exit)
			}
		}
	}
	return l
}

func postsOf(board *world.Board, c world.Cell) [2]int {
	blocksAcross := board.Columns / 2
	firstMiddle := board.Area()
	rim := board.Area() + board.Area()/4
	middle := firstMiddle + c.Y/2*blocksAcross + c.X/2
	if c.X == 0 || c.Y == 0 || c.X == board.Columns-1 || c.Y == board.Rows-1 {
		return [2]int{middle, rim}
	}
	return [2]int{middle, rim + (c.Y+1)/2*blocksAcross + (c.X+1)/2}
}
