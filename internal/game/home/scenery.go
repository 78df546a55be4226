package home

import (
	"snake/internal/game/looks"
	"snake/internal/modes/match"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

// scenery is the picture on a tile.
type scenery uint8

const (
	todayScenery scenery = iota
	puzzleScenery
	mazeScenery
	arcadeScenery
	versusScenery
	classicScenery
)

// A picture has these many cells. A tile shows as many of the middle columns as it has room for,
// so the snakes keep to the columns that every tile shows.
const (
	pictureRows  = 4
	leastColumns = 7
	mostColumns  = 17
)

// sketch gives the mode whose look the picture takes, its ground, and its rows for look.Sketch.
func (s scenery) sketch() (match.Mode, look.Ground, []string) {
	switch s {
	case todayScenery:
		return match.Arcade, look.Lawn, []string{
			".a.........a.....",
			".....a..>>E....a.",
			"...$.>>>^........",
			"a...........k....",
		}
	case puzzleScenery:
		return match.Maze, look.Dunes, []string{
			"######..#..B#####",
			"#..a#.N..O..#...#",
			"#...#.^<<#.a#.k.#",
			"######...########",
		}
	case mazeScenery:
		return match.Maze, look.Frost, []string{
			".#####.....#####.",
			".#.1#..>>E.a..1#.",
			"...$.>>^##.......",
			".#####.....#####.",
		}
	case arcadeScenery:
		return match.Arcade, look.Cave, []string{
			".x....o.....a....",
			"....a...>>E...l..",
			"..w.....^.ko...w.",
			"o....>>>^........",
		}
	case versusScenery:
		return match.Versus, look.Night, []string{
			"..a........v...a.",
			".....>>EaW<<.....",
			"a....^.......a...",
			"...a.^.W<<<<.....",
		}
	}
	return match.Classic, look.Night, []string{
		"~~~~~~~~~~~~~~~~~",
		"~~~~~~~>>E~a~~~~~",
		"~~~~~>>^~~~~~~~~~",
		"~~~~~~~~~~~~~~~~~",
	}
}

// pictureKey is all that decides a tile's picture.
type pictureKey struct {
	scenery scenery
	columns int
	look    looks.Choice
}

// picture keeps each picture that it makes, because a new one would be painted anew.
func (h *Home) picture(s scenery, columns int) scene.Picture {
	mode, ground, rows := s.sketch()
	key := pictureKey{s, columns, h.ui.Looks.Choose(match.Setup{Mode: mode})}
	if h.pictures[key] == nil {
		first := (mostColumns - columns) / 2
		for i, row := range rows {
			rows[i] = row[first : first+columns]
		}
		board := look.Sketch(rows)
		board.Ground = ground
		h.pictures[key] = h.ui.Looks.Make(key.look).Picture(board, looks.SkinsOf(mode.Kind()))
	}
	return h.pictures[key]
}
