package daily_test

import (
	"image"
	"slices"
	"testing"

	"snake/internal/game/gametest"
	"snake/internal/modes/challenge"
	"snake/internal/player/settings"
	"snake/internal/view/scene"
)

// briefing finds the plates that explain the twists, and the pieces, which are the small shapes drawn before them.
func briefing(p *gametest.Player) (plates, pieces []image.Rectangle) {
	shapes := p.Shapes()
	firstPlate := len(shapes)
	for _, twist := range p.Board().Variant.Twists.List() {
		title := slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Text == twist.Title })
		for i := title - 1; i >= 0; i-- {
			if shapes[title].Rect.In(shapes[i].Rect) {
				plates = append(plates, shapes[i].Rect)
				firstPlate = min(firstPlate, i)
				break
			}
		}
	}
	window := p.UI.View.Pixels
	for _, shape := range shapes[:firstPlate] {
		if size := shape.Rect.Size(); size.X < window.X/4 && size.Y < window.Y/4 {
			pieces = append(pieces, shape.Rect)
		}
	}
	return plates, pieces
}

func TestTheExplanationOfTwistsCoversNoPiece(t *testing.T) {
	const days = 40
	// The blocks look draws no floor, so the small shapes on its board are all pieces.
	p := onPlainDay(t, gametest.InLook(settings.Blocks))
	for _, size := range []image.Point{{320, 240}, {480, 320}, {640, 480}, {480, 800}} {
		p.ResizeTo(size.X, size.Y)
		twists, explained := 0, 0
		for back := range days {
			p.Pick(challenge.Daily(plainDay.AddDate(0, 0, -back)))
			plates, pieces := briefing(p)
			twists += len(p.Board().Variant.Twists.List())
			explained += len(plates)
			if len(pieces) <= len(p.Board().World.Items()) {
				t.Fatalf("%s at %v: only %d pieces are seen", p.Board().Day, size, len(pieces))
			}
			for _, plate := range plates {
				if slices.ContainsFunc(pieces, plate.Overlaps) {
					t.Errorf("%s at %v: the plate at %v covers a piece", p.Board().Day, size, plate)
				}
			}
		}
		if explained < twists/2 {
			t.Errorf("at %v, only %d of %d twists are explained", size, explained, twists)
		}
	}
}
