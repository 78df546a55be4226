package versus_test

import (
	"image"
	"slices"

	"snake/internal/game/gametest"
	"snake/internal/view/garden"
)

// drawnGame is what the host hands to the look. The marks are pictures, so they are known by their drawings.
func countIcons(p *gametest.Player, icon garden.Icon) (count int) {
	shapes := slices.Clone(p.Shapes())
	p.UI.Looks.Art.Icon(icon, true)(p.Canvas, image.Rect(0, 0, 9, 9))
	withIcon := p.Canvas.Scene().Shapes
	for _, shape := range shapes {
		if shape.Drawing == withIcon[len(withIcon)-1].Drawing {
			count++
		}
	}
	return count
}
