package garden

import (
	"image"
	"slices"
	"testing"
	"time"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/world"
)

// drawStep draws a game whose third step comes at time 0, with the effects that an update asks for.
func drawStep(l *Look, view scene.View, asked look.Update) *scene.Canvas {
	rules := world.Walls(18, 14)
	rules.FoodCells = []world.Cell{aside()}
	w := world.New(rules, 1)
	w.Step(world.Turns{world.East})
	w.Step(world.Turns{})
	l.Update(look.Update{World: w})
	asked.World = w
	asked.Pace = 6
	asked.Stepped = true
	asked.Events = w.Step(world.Turns{})
	l.Update(asked)
	c := scenetest.Begin(view)
	l.Draw(c, look.Game{World: w, Score: look.Score{Count: "12", Best: "Best 12"}})
	return c
}

// newShapes lists what a canvas shows at a time, and another does not. The mosaics of two worlds count as the same.
func newShapes(c, other *scene.Canvas, now time.Duration) []scene.Shape {
	picture, _ := c.Frame(now)
	known, _ := other.Frame(now)
	return slices.DeleteFunc(slices.Clone(picture.Shapes), func(shape scene.Shape) bool {
		return slices.ContainsFunc(known.Shapes, func(k scene.Shape) bool {
			return k == shape || k.Mosaic != nil && shape.Mosaic != nil && k.Rect == shape.Rect
		})
	})
}

func TestEachEffectIsShortLeavesNoTraceAndObeysMotion(t *testing.T) {
	art := &Art{}
	view := scenetest.UsualView()
	for name, asked := range map[string]look.Update{
		"narrow escape": {Escaped: true},
		"flourish":      {Passed: true},
		"jolt":          {Jolted: true},
	} {
		for _, animated := range []bool{true, false} {
			plain := drawStep(NewLook(art, animated), view, look.Update{})
			c := drawStep(NewLook(art, animated), view, asked)
			if shows := len(newShapes(c, plain, frameTime)) > 0; shows != animated {
				t.Errorf("%s, with motion %v: it shows: %v", name, animated, shows)
			}
			if allocations := testing.AllocsPerRun(3, func() { c.Frame(frameTime) }); allocations > 0 {
				t.Errorf("%s: %v allocations in a frame", name, allocations)
			}
			const soon = 750 * time.Millisecond
			if _, moving := c.Frame(soon); moving || len(newShapes(c, plain, soon)) > 0 {
				t.Errorf("%s has not come to rest", name)
			}
		}
	}
}

func TestAFlourishKeepsOffTheBoard(t *testing.T) {
	art := &Art{}
	for _, view := range scenetest.Views() {
		plain := drawStep(NewLook(art, true), view, look.Update{})
		c := drawStep(NewLook(art, true), view, look.Update{Passed: true})
		for now := time.Duration(0); now < flourishTime; now += frameTime {
			for _, shape := range newShapes(c, plain, now) {
				if shape.Visible().Max.Y > view.Strip() {
					t.Fatalf("%v at %v: %v is below the strip", view.Pixels, now, shape.Visible())
				}
			}
		}
	}
}

func TestAJoltRepaintsTheBoardOnlyThreeTimes(t *testing.T) {
	c := drawStep(NewLook(&Art{}, true), scenetest.UsualView(), look.Update{Jolted: true})
	var places []image.Rectangle
	for now := time.Duration(0); now < time.Second; now += time.Millisecond {
		picture, _ := c.Frame(now)
		floor := slices.IndexFunc(picture.Shapes, func(s scene.Shape) bool { return s.Mosaic != nil })
		places = append(places, picture.Shapes[floor].Rect)
	}
	places = slices.Compact(places)
	if len(places) != 3 {
		t.Errorf("the board was at %v", places)
	}
}

func TestOnlyAnAssistedSnakeWearsAShield(t *testing.T) {
	board := look.Sketch([]string{">>E.....", "........", ".....W<<"})
	art := &Art{}
	c := scenetest.Begin(scenetest.UsualView())
	game := look.Game{Move: &look.Move{After: board}, Assisted: [world.MaxSnakes]bool{1: true}}
	NewLook(art, false).Draw(c, game)
	l := layoutIn(c.View().BetweenStrips(), board.Board)
	shields := slices.DeleteFunc(c.Scene().Shapes, func(s scene.Shape) bool {
		return s.Style != styleOf(&art.icons, iconKey{icon: ShieldIcon})
	})
	if len(shields) != 1 || !scenetest.Centre(shields[0].Rect).In(l.cell(board.Snakes[1].Body[1].Cell)) {
		t.Errorf("the shields are %+v", shields)
	}
}
