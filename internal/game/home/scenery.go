package home

import (
	"image"

	"snake/internal/game/looks"
	"snake/internal/modes/match"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

// scenery is the picture on a tile.
type scenery struct {
	mode   match.Mode // whose look the picture takes
	ground look.Ground
	rows   [pictureRows]string // for look.Sketch
}

// A picture has these many cells. A tile shows as many of the middle columns as it has room for,
// so the snakes keep to the columns that every tile shows.
const (
	pictureRows  = 4
	leastColumns = 7
	mostColumns  = 17
)

// todayScenery leaves the lower half free for the icons of the twists.
func todayScenery(ground look.Ground) scenery {
	return scenery{match.Arcade, ground, [...]string{
		".a......>>E.a....",
		"...$.>>>^......a.",
		".................",
		"a.............a..",
	}}
}

func puzzleScenery() scenery {
	return scenery{match.Maze, look.Dunes, [...]string{
		"######..#..B#####",
		"#..a#.N..O..#...#",
		"#...#.^<<#.a#.k.#",
		"######...########",
	}}
}

func mazeScenery() scenery {
	return scenery{match.Maze, look.Frost, [...]string{
		".#####.....#####.",
		".#.1#..>>E.a..1#.",
		"...$.>>^##.......",
		".#####.....#####.",
	}}
}

func arcadeScenery() scenery {
	return scenery{match.Arcade, look.Cave, [...]string{
		".x....o.....a....",
		"....a...>>E...l..",
		"..w.....^.ko...w.",
		"o....>>>^........",
	}}
}

func versusScenery() scenery {
	return scenery{match.Versus, look.Night, [...]string{
		"..a........v...a.",
		".....>>EaW<<.....",
		"a....^.......a...",
		"...a.^.W<<<<.....",
	}}
}

func classicScenery() scenery {
	return scenery{match.Classic, look.Night, [...]string{
		"~~~~~~~~~~~~~~~~~",
		"~~~~~~~>>E~a~~~~~",
		"~~~~~>>^~~~~~~~~~",
		"~~~~~~~~~~~~~~~~~",
	}}
}

// pictureKey is all that decides a tile's picture.
type pictureKey struct {
	scenery scenery
	columns int
	look    looks.Choice
}

// picture shows as many columns of a scenery as suit the shape of its area.
func (s *homeScreen) picture(of scenery) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		wantedSide := max(1, area.Dy()/pictureRows)
		columns := min(max((area.Dx()+wantedSide-1)/wantedSide, leastColumns), mostColumns)
		side := min(area.Dx()/columns, wantedSide)
		s.sketch(of, columns)(c, scene.Centred(area, side*columns, side*pictureRows))
	}
}

// sketch keeps each picture that it makes, because a new one would be painted anew.
func (s *homeScreen) sketch(of scenery, columns int) scene.Picture {
	key := pictureKey{of, columns, s.UI.Looks.Choose(match.Setup{Mode: of.mode})}
	if s.pictures[key] == nil {
		first := (mostColumns - columns) / 2
		var rows []string
		for _, row := range of.rows {
			rows = append(rows, row[first:first+columns])
		}
		board := look.Sketch(rows)
		board.Ground = of.ground
		s.pictures[key] = s.UI.Looks.Make(key.look).Picture(board, looks.SkinsOf(of.mode.Kind()))
	}
	return s.pictures[key]
}

// todayPicture shows a day's ground, and its twists on a plate.
func (s *homeScreen) todayPicture(setup match.Setup) scene.Picture {
	ui := s.UI
	ground := s.picture(todayScenery(ui.Looks.Ground(setup)))
	icons := ui.Looks.TwistIcons(setup.Variant.Twists)
	return func(c *scene.Canvas, area image.Rectangle) {
		ground(c, area)
		lowerHalf := scene.CutBottom(&area, area.Dy()/2)
		side := lowerHalf.Dy() * 3 / 4
		plate := scene.Centred(lowerHalf, side*len(icons), side)
		c.Put(plate, scene.Style{Radius: side / 4, Fill: c.Theme().Surface})
		for i, icon := range icons {
			icon(c, scene.RectAt(plate.Min.X+i*side, plate.Min.Y, side, side).Inset(side/10))
		}
	}
}
