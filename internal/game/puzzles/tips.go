package puzzles

import (
	"slices"
	"strings"

	"snake/internal/game/host"
	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/view/kit"
	"snake/internal/world"
)

// tip is one thing that a player must learn.
type tip uint8

// The tips are in the order in which the chapters bring them.
const (
	goal tip = iota
	followTail
	openEdge
	keys
	boulders
	flipFruit
	portals
	tipsEnd
)

// lesson explains a tip: in one sentence below the board, and with a sketch in How to play.
type lesson struct{ title, sentence, sketch string }

func (i tip) lesson(w *words.Words) lesson {
	return [...]lesson{
		goal: {
			w.T("The burrow"), w.T("Eat all the fruit, then go into the burrow."),
			"####### #.....# #>Eab.# #.....# #######",
		},
		followTail: {
			w.T("Your tail"), w.T("Your tail makes way, so you can follow it."),
			"....... ..>>v.. ..N.v.. ..^<<.. .......",
		},
		openEdge: {
			w.T("Open edges"), w.T("A gap in the edge leads to the other side."),
			"####### #~~~~~# >E~~~>> #~~~~~# #######",
		},
		keys: {
			w.T("Keys"), w.T("Take every key, and the locks open."),
			"....#.. ....#.. >>EkLB. ....#.. ....#..",
		},
		boulders: {
			w.T("Boulders"), w.T("You can push a boulder, but not pull it."),
			"....... ....... >>>EO.. ....... .......",
		},
		flipFruit: {
			w.T("Flip fruit"), w.T("Flip fruit swaps your head and your tail."),
			"####### ####### .>>>Ef# ####### #######",
		},
		portals: {
			w.T("Portals"), w.T("Go into a portal, and come out of its twin."),
			"...#... ...#... >>1#1>E ...#... ...#...",
		},
	}[i]
}

// isIn reports whether a puzzle has a tip.
func (i tip) isIn(p *puzzle.Puzzle) bool {
	draft := p.Draft()
	has := func(tile maze.Tile) bool { return slices.Contains(draft.Tiles, tile) }
	switch i {
	case openEdge:
		return hasOpenEdge(p.Board())
	case keys:
		return has(puzzle.Lock)
	case boulders:
		return has(puzzle.Boulder)
	case flipFruit:
		return has(puzzle.FlipFruit)
	case portals:
		return len(p.Board().Portals) > 0
	}
	return true
}

func hasOpenEdge(board *world.Board) bool {
	for i, ground := range board.Ground {
		if cell := board.CellAt(i); ground != world.Solid && (cell.X == 0 || cell.Y == 0) {
			return true
		}
	}
	return false
}

// solvesToLearn is how many puzzles with a tip the player solves before its lesson is no longer shown.
func (i tip) solvesToLearn() int {
	if i == followTail { // every puzzle has a tail, but only some call for following it
		return 5
	}
	return 2
}

// newTips lists the tips of a puzzle that the player has yet to learn, the least practised first.
// A kiosk has the records of many players, so there every tip is new.
func (p *Puzzles) newTips(in *puzzle.Puzzle) (tips []tip) {
	var solves [tipsEnd]int
	for i := range tipsEnd {
		for _, level := range p.Chapters.Levels() {
			if p.Chapters.IsDone(level) && i.isIn(level.Content.Puzzle) {
				solves[i]++
			}
		}
		if i.isIn(in) && (solves[i] < i.solvesToLearn() || p.UI.Kiosk) {
			tips = slices.Insert(tips, 0, i)
		}
	}
	if !p.UI.Kiosk {
		slices.SortStableFunc(tips, func(a, b tip) int { return solves[a] - solves[b] })
	}
	return tips
}

// About gives the puzzle's name, and its tips as How to play.
func (b *board) About() host.About { return host.About{Name: b.name(), Help: b.help} }

func (b *board) help() (legends []kit.Node) {
	ui := b.ui
	for i := range tipsEnd {
		if !i.isIn(b.puzzle()) {
			continue
		}
		l := i.lesson(ui.Words)
		picture := ui.Looks.SketchOn(match.Maze, b.ground, strings.Fields(l.sketch))
		legends = append(legends, kit.Legend(l.title, l.sentence, picture))
	}
	return append(legends, kit.Note(ui.T("Par is the fewest moves that win.")))
}
