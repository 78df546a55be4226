package blocks

import (
	"testing"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/view/theme"
	"snake/internal/world"
)

func TestEveryItemAndPairHasAPictureOfItsOwnWithoutColour(t *testing.T) {
	type picture struct {
		form           scene.Form
		radius, border int
		text           string
	}
	for _, colours := range theme.All() {
		c := scenetest.Begin(scenetest.UsualView())
		c.SetTheme(colours)
		p := newPainter(c, grid{unit: 1})
		seen := map[picture]rune{}
		for _, kind := range look.ItemTypes() {
			for pair := range 5 {
				if pair > 0 && !kind.Paired {
					break
				}
				style := p.itemStyle(world.Item{Kind: kind.Kind, Number: pair})
				if style.Fill.A == 0 || !c.Font().CanDraw(style.Text) {
					t.Errorf("%s: %c has no picture in itemParts", colours.Name, kind.Char)
				}
				key := picture{style.Form, style.Radius, style.Border, style.Text}
				if other, found := seen[key]; found {
					t.Errorf("%s: %c and %c differ only in colour", colours.Name, kind.Char, other)
				}
				seen[key] = kind.Char
			}
		}
	}
}

func TestTheMirrorSnakeDiffersWithoutColour(t *testing.T) {
	for _, colours := range theme.All() {
		skins := skinsOf(look.SoloSkin, &colours)
		if skins[0].Form == skins[1].Form {
			t.Errorf("%s: both bodies have form %d", colours.Name, skins[0].Form)
		}
		if skins[0].Mark == skins[1].Mark { // At the start, each snake is only a head.
			t.Errorf("%s: both heads have the mark %q", colours.Name, skins[0].Mark)
		}
	}
}

func TestABurrowLiesBelowTheHeadThatEntersIt(t *testing.T) {
	board := look.Sketch([]string{">>E.."})
	board.Items = []world.Item{{Kind: look.OpenBurrow, Cell: world.Cell{X: 2}}}
	c := scenetest.Begin(scenetest.UsualView())
	new(Look).Draw(c, look.Game{Move: &look.Move{After: board}})
	d := drawnBoard{c, placeBoard(c, board.Board, false)}
	if style := d.at(world.Cell{X: 2}); style.Fill != defaultPalette().solo.Head {
		t.Errorf("the head looks like %+v", style)
	}
}
