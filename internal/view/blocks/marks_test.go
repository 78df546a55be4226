package blocks

import (
	"image"
	"testing"

	"snake/internal/modes/maze"
	"snake/internal/view/look"
	"snake/internal/view/scene/scenetest"
	"snake/internal/world"
)

func TestOnlyAnAssistedSnakeWearsAShield(t *testing.T) {
	board := look.Sketch([]string{">>E.....", ".....W<<"})
	game := look.Game{Move: &look.Move{After: board}, Skins: look.RivalSkins}
	game.Assisted[1] = true
	l := new(Look)
	c := scenetest.Begin(scenetest.UsualView())
	l.Draw(c, game)
	for i, snake := range board.Snakes {
		neck := scenetest.Centre(l.CellArea(game, c.View(), *c.Theme(), snake.Body[1].Cell))
		if got := scenetest.StyleAt(c.Scene().Shapes, neck).Drawing != nil; got != game.Assisted[i] {
			t.Errorf("snake %d wears a shield: %v", i, got)
		}
	}
}

func TestAWinningHeadIsDownTheBurrow(t *testing.T) {
	board := look.Sketch([]string{">>E."})
	head := board.Snakes[0].Body[0].Cell
	board.Snakes[0].Exact = true
	board.Items = []world.Item{{Kind: look.OpenBurrow, Cell: head}}
	game := look.Game{Move: &look.Move{After: board}}
	l := new(Look)
	c := scenetest.Begin(scenetest.UsualView())
	l.Draw(c, game)
	at := scenetest.Centre(l.CellArea(game, c.View(), *c.Theme(), head))
	if top := scenetest.StyleAt(c.Scene().Shapes, at); top.Text != "▼" {
		t.Errorf("%+v lies on the burrow", top)
	}
}

func TestAThumbnailKeepsToItsAreaAndHasNoTinyText(t *testing.T) {
	area := image.Rect(20, 20, 170, 130)
	for _, level := range maze.Levels() {
		c := scenetest.Begin(scenetest.UsualView())
		new(Look).Thumbnail(look.MazeSnapshot(level, look.Lawn))(c, area)
		for _, shape := range c.Scene().Shapes {
			if !shape.Rect.In(area) || shape.Text != "" && shape.TextSize < 14 {
				t.Errorf("%s: %q, of size %d, is at %v", level.Name, shape.Text, shape.TextSize, shape.Rect)
			}
		}
	}
}
