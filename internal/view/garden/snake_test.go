package garden

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"snake/internal/modes/maze"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/world"
)

func TestEveryMazeOpensOnASnakeThatFacesAWayOut(t *testing.T) {
	for _, level := range maze.Levels() {
		board := look.SnapshotOf(world.New(level.Rules(), 1))
		s := newSnake(board, 0, courseOf(board, 0, world.Turns{}))
		if _, open := board.Board.Ahead(level.Start(), s.course); !open {
			t.Errorf("%s: the snake faces a wall", level.Name)
		}
		if len(s.cells) != 2 || !isFree(board, s.cells[1].Cell) {
			t.Errorf("%s: the snake has no tail on free floor: %v", level.Name, s.cells)
		}
	}
}

func TestAWaitingSnakeIsTurnedWithItsBoard(t *testing.T) {
	rotation := &look.Rotation{}
	for _, level := range maze.Levels() {
		w := world.New(level.Rules(), 1)
		upright := courseOf(look.SnapshotOf(w), 0, world.Turns{})
		if got := courseOf(rotation.Apply(look.SnapshotOf(w)), 0, world.Turns{}); got != rotation.ToScreen(upright) {
			t.Errorf("%s: it faces %v on the upright board, and %v on the turned one", level.Name, upright, got)
		}
	}
}

func TestTheMirrorSnakeFacesAndBendsTheOtherWay(t *testing.T) {
	f := newFilm(world.Walls(16, 16), aside())
	f.world = world.New(world.Arcade(18, 14, 1, twistNamed("mirror")), 1)
	f.look.Update(f.update())
	for _, keys := range []string{"", "E", "", "", "S", "", "W", ""} {
		f.press(keys)
		f.advance(7)
		a := &f.look.animation
		player := a.snakes[0].pose(a.glide, f.now())
		image := a.snakes[1].pose(a.glide, f.now())
		if player.place.plus(image.place).length() > 0.001 || math.Cos(player.angle-image.angle) > -0.999 {
			t.Fatalf("frame %d: the player is at %+v, and the image at %+v", f.frames, player, image)
		}
	}
}

func TestStarsAndPortalsCanBeReadInTheLargestMaze(t *testing.T) {
	level := maze.Levels()[29]
	board := look.SnapshotOf(world.New(level.Rules(), 1))
	board.Items = []world.Item{{Kind: world.BonusFruit, Cell: level.Start(), Number: 42}}
	c := scenetest.Begin(scenetest.UsualView())
	NewLook(&Art{}, false).Draw(c, look.Game{Move: &look.Move{After: board}})
	for _, text := range []string{"42", "1"} {
		if size := scenetest.Written(t, c, text).TextSize; size < 11 {
			t.Errorf("%q is %d pixels high", text, size)
		}
	}
}

// moveFilm shows one move of a puzzle, which is made at time 0.
type moveFilm struct {
	art    Art
	canvas *scene.Canvas
	layout layout
}

func filmMove(move look.Move) *moveFilm {
	f := &moveFilm{canvas: scenetest.Begin(scenetest.UsualView())}
	NewLook(&f.art, true).Draw(f.canvas, look.Game{Move: &move})
	f.layout = layoutIn(f.canvas.View().BetweenStrips(), move.After.Board)
	return f
}

// placeOf is the middle of the first wanted shape, in cells.
func (f *moveFilm) placeOf(wanted func(scene.Shape) bool, now time.Duration) (place vec, moving bool) {
	picture, moving := f.canvas.Frame(now)
	middle := scenetest.Centre(picture.Shapes[slices.IndexFunc(picture.Shapes, wanted)].Rect).Sub(f.layout.area.Min)
	return vec{float64(middle.X), float64(middle.Y)}.times(1 / float64(f.layout.side)).minus(vec{0.5, 0.5}), moving
}

func (f *moveFilm) isHead(s scene.Shape) bool {
	return s.Rect.Size() == f.layout.square(vec{}, headSpan).Size()
}

func TestAPuzzleMoveGlidesJumpsOrBumps(t *testing.T) {
	before := look.Sketch([]string{".......", ">>EO...", "......."})
	after := look.Sketch([]string{".......", ".>>EO..", "......."})
	after.Items[0].Dir = world.East
	glide := look.Move{Kind: look.Glide, Before: before, After: after, Dir: world.East}
	jump := look.Move{Kind: look.Jump, Before: after, After: before}
	undo := look.Move{Kind: look.Undo, Before: after, After: before}
	refused := look.Move{Kind: look.Refused, Before: before, After: before, Dir: world.North}
	for _, tc := range []struct {
		move   look.Move
		now    time.Duration
		want   vec
		moving bool
	}{
		{glide, 0, vec{2, 1}, true},
		{glide, moveTime / 2, vec{2.5, 1}, true},
		{glide, moveTime, vec{3, 1}, false},
		{jump, 0, vec{2, 1}, false},
		{undo, 0, vec{3, 1}, true},
		{undo, moveTime / 2, vec{2.5, 1}, true},
		{undo, moveTime, vec{2, 1}, false},
		{refused, bumpTime / 2, vec{2, 0.88}, true},
		{refused, bumpTime, vec{2, 1}, false},
	} {
		f := filmMove(tc.move)
		if got, moving := f.placeOf(f.isHead, tc.now); got.minus(tc.want).length() > 0.02 || moving != tc.moving {
			t.Errorf("kind %d at %v: the head is at %v, moving: %v", tc.move.Kind, tc.now, got, moving)
		}
	}

	for now, move := range map[time.Duration]look.Move{moveTime / 4: glide, moveTime * 3 / 4: undo} {
		f := filmMove(move)
		colours := paletteOf("", look.Night)
		boulder := styleOf(&f.art.items, colours.itemKey(after.Items[0]))
		isBoulder := func(s scene.Shape) bool { return s.Style == boulder }
		if got, _ := f.placeOf(isBoulder, now); got.x < 3.2 || got.x > 3.8 {
			t.Errorf("kind %d: a pushed boulder is at %v, and not between its cells", move.Kind, got)
		}
	}
}

func TestTheSmallestWindowStillShowsNumbersLettersAndMarkings(t *testing.T) {
	level := maze.Levels()[29]
	board := look.SnapshotOf(world.New(level.Rules(), 1))
	key := world.Item{Kind: world.Key, Cell: level.Start(), Number: 1}
	board.Items = []world.Item{key}
	art := &Art{}
	c := scenetest.Begin(scene.View{Pixels: image.Pt(320, 240), Scale: 1})
	NewLook(art, false).Draw(c, look.Game{Move: &look.Move{After: board}})
	p := art.painter(c, layoutIn(c.View().BetweenStrips(), board.Board), board)

	if size := scenetest.Written(t, c, "1").TextSize; size < 8 {
		t.Errorf("a portal's number is %d pixels high", size)
	}
	for _, shape := range c.Scene().Shapes {
		if shape.Style == p.itemStyle(key) && shape.Rect.Dx() <= p.side {
			t.Errorf("a key with a letter is %d pixels wide, in cells of %d", shape.Rect.Dx(), p.side)
		}
	}
	isMark := func(polygon scene.Polygon) bool { return polygon.Fill == p.palette.solo.mark }
	isMarked := func(s scene.Shape) bool { return s.Loose && slices.ContainsFunc(s.Drawing.Polygons, isMark) }
	if !slices.ContainsFunc(c.Scene().Shapes, isMarked) {
		t.Error("the snake has no marking")
	}
}
