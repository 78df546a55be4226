package garden

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/internal/modes/maze"
	"snake/internal/text/typeface"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/world"
)

const (
	stepTime  = time.Second / 6
	frameTime = stepTime / 10
)

// film plays a game a frame at a time.
type film struct {
	world  *world.World
	queue  world.Queue
	look   *Look
	canvas *scene.Canvas
	layout layout
	frames int
}

// newFilm keeps the apple out of the way, on one cell.
func newFilm(rules world.Rules, apple world.Cell) *film {
	rules.FoodCells = []world.Cell{apple, {X: 0, Y: rules.Board.Rows - 1}}
	f := &film{canvas: scene.NewCanvas(typeface.New())}
	for seed := uint64(0); f.world == nil || f.world.Items()[0].Cell != apple; seed++ {
		f.world = world.New(rules, seed)
	}
	f.look = NewLook(&Art{}, true)
	f.look.Update(look.Update{World: f.world})
	return f
}

func twistNamed(name string) world.Twists {
	all := world.AllTwists()
	return all[slices.IndexFunc(all, func(twist world.Twist) bool { return twist.Name == name })].Bit
}

func aside() world.Cell { return world.Cell{X: 12, Y: 12} }

func (f *film) now() time.Duration {
	return time.Duration(f.frames/10)*stepTime + time.Duration(f.frames%10)*frameTime
}

func (f *film) update() look.Update {
	return look.Update{World: f.world, Now: f.now(), Turns: world.Turns{f.queue.Peek()}, Pace: 6}
}

func (f *film) press(keys string) {
	for _, key := range keys {
		f.queue.Push(world.Dirs()[strings.IndexRune("NESW", key)], f.world.Snake(0).Heading())
		f.look.Update(f.update())
	}
}

func (f *film) advance(frames int) {
	for range frames {
		f.frames++
		if f.frames%10 == 0 && !f.world.Over() {
			events := f.world.Step(world.Turns{f.queue.Pop()})
			update := f.update()
			update.Stepped = true
			update.Events = events
			f.look.Update(update)
		}
	}
}

func (f *film) frame() (shapes []scene.Shape, moving bool) {
	view := scene.View{Pixels: image.Pt(1200, 1200), Scale: 1}
	f.canvas.Begin(view, NightTheme(theme.Default()))
	f.look.Draw(f.canvas, look.Game{World: f.world})
	f.layout = layoutIn(view.BetweenStrips(), f.world.Board())
	picture, moving := f.canvas.Frame(f.now())
	return slices.Clone(picture.Shapes), moving
}

// head is its pose on the board.
func (f *film) head() pose {
	p := f.look.animation.snakes[0].pose(f.look.animation.glide, f.now())
	p.place = p.place.plus(cellVec(f.world.Snake(0).Head()))
	return p
}

// bodyIn is the bounds of the body's pieces within a cell.
func (f *film) bodyIn(c world.Cell) (bounds image.Rectangle) {
	shapes, _ := f.frame()
	for _, shape := range shapes {
		if shape.Loose {
			bounds = bounds.Union(shape.Visible().Intersect(f.layout.cell(c)))
		}
	}
	return bounds
}

func TestTheNoseReachesTheEdgeAsTheStepComes(t *testing.T) {
	f := newFilm(world.Walls(16, 16), aside())
	f.press("E")
	f.advance(30) // the third step has just put the head on (7,4)
	for frame := range 10 {
		if got, want := f.head().place, (vec{6 + float64(frame)/10, 4}); got.minus(want).length() > 0.001 {
			t.Errorf("frame %d: the head is at %v, want %v", frame, got, want)
		}
		f.advance(1)
	}
}

func TestTheHeadNeverJumps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	rules := world.Classic(400, 400)
	rules.Starts[0].Cell = world.Cell{X: 200, Y: 200}
	f := newFilm(rules, aside())
	f.press("E")
	f.advance(20)
	for range 3000 {
		before := f.head()
		if random.IntN(6) == 0 {
			f.press(string("NESW"[random.IntN(4)]))
		}
		f.advance(1)
		if change := f.head().minus(before); change.place.length() > 0.17 || math.Abs(change.angle) > 0.8 {
			t.Fatalf("frame %d: the head moved by %+v", f.frames, change)
		}
	}
}

func TestATurnShowsAtOnceAtAnyMoment(t *testing.T) {
	for frame := range 10 {
		f := newFilm(world.Walls(16, 16), aside())
		f.press("E")
		f.advance(30 + frame)
		before, _ := f.frame()
		f.press("S")
		if after, _ := f.frame(); slices.Equal(before, after) || facingOf(f.head().angle) == 0 {
			t.Errorf("a key in frame %d does not show", frame)
		}
	}
}

func TestWhatCountsAsAHitLooksHeld(t *testing.T) {
	f := newFilm(world.Walls(16, 16), aside())
	f.press("E")
	f.advance(69)
	f.look.animation.glide.start -= frameTime // to the very moment of the next step
	snake := f.world.Snake(0)
	if tail := f.bodyIn(snake.At(snake.Len() - 1)); tail.Dx() < f.layout.side/4 {
		t.Errorf("%d pixels of the tail are in its cell", tail.Dx())
	}
	if left := f.bodyIn(snake.At(snake.Len())); !left.Empty() {
		t.Errorf("%v is still in a free cell", left)
	}
}

func TestFacingAWallTheHeadStopsShortThenRecoilsAndRests(t *testing.T) {
	f := newFilm(world.Walls(16, 16), aside())
	f.press("E")
	furthest := 0.0
	for !f.world.Over() {
		f.advance(1)
		furthest = max(furthest, f.head().place.x)
	}
	if furthest < 14.8 || furthest > 14.95 {
		t.Errorf("the head got to %.2f", furthest)
	}
	stopped, _ := f.frame()
	f.advance(6)
	if recoiled, moving := f.frame(); !moving || slices.Equal(stopped, recoiled) {
		t.Error("no recoil")
	}
	f.advance(24)
	if _, moving := f.frame(); moving {
		t.Error("it still moves after half a second")
	}
}

func TestAHeadGoesInOnOneSideAsItComesOutOnTheOther(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat(".", 16)}, 16)
	rows[4], rows[8] = "....S..1........", "...........1...."
	level, err := maze.Parse([]byte(strings.Join(rows, "\n")), "")
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		rules    world.Rules
		steps    int
		from, to world.Cell
	}{
		{world.Classic(16, 16), 12, world.Cell{X: 15, Y: 4}, world.Cell{X: 0, Y: 4}},
		{level.Rules(), 3, world.Cell{X: 6, Y: 4}, world.Cell{X: 12, Y: 8}},
	} {
		f := newFilm(tc.rules, aside())
		f.press("E")
		f.advance(10*tc.steps + 5)
		shapes, _ := f.frame()
		outline := styleOf(&f.look.art.faces, face{skin: rivalSkin(0), outlineOnly: true}).Drawing
		for _, cell := range []world.Cell{tc.from, tc.to} {
			half := func(s scene.Shape) bool {
				return s.Drawing == outline && s.Visible().Intersect(f.layout.cell(cell)).Dx() >= f.layout.side/2
			}
			if !slices.ContainsFunc(shapes, half) {
				t.Errorf("half of the head is not in %v", cell)
			}
		}
	}
}

func TestAPauseHoldsTheGlideAndResumingCarriesOn(t *testing.T) {
	f := newFilm(world.Walls(16, 16), aside())
	f.press("E")
	f.advance(34)
	f.look.animation.changePace(f.now(), 0)
	later := f.now() + time.Minute
	held := f.look.animation.glide.fraction(later)
	if math.Abs(held-0.4) > 0.001 || f.look.animation.glide.moving(later) {
		t.Errorf("paused at %v", held)
	}
	f.look.animation.changePace(later, stepTime)
	from := f.look.animation.glide.fraction(later)
	to := f.look.animation.glide.fraction(later + stepTime)
	if from != held || to != 1 {
		t.Errorf("resumed from %v to %v", from, to)
	}
}

func TestABulgeStaysInItsCellUntilTheTailArrives(t *testing.T) {
	apple := world.Cell{X: 7, Y: 4}
	rules := world.Walls(16, 16)
	rules.Limit = 6
	f := newFilm(rules, apple)
	f.press("E")
	f.advance(40)
	bulge := styleOf(&f.look.art.pieces, piece{skin: rivalSkin(0), bulge: bulgeStages, tip: noTip}).Drawing
	for step := 5; step <= 7; step++ {
		f.advance(10)
		shapes, _ := f.frame()
		isBulge := func(s scene.Shape) bool { return s.Drawing == bulge && s.Rect == f.layout.cell(apple) }
		if !slices.ContainsFunc(shapes, isBulge) {
			t.Errorf("no bulge after step %d", step)
		}
	}
}

func TestOnlyTheEndsOfALongSnakeChange(t *testing.T) {
	rules := world.Walls(16, 16)
	rules.Limit = 40
	f := newFilm(rules, aside())
	for _, key := range "ESWSE" {
		f.press(string(key))
		f.advance(10 * map[rune]int{'E': 10, 'S': 1, 'W': 12}[key])
	}
	var history scene.History
	f.frame()
	history.Damage(f.canvas.Scene())
	for range 30 {
		f.advance(1)
		shapes, _ := f.frame()
		picture := &scene.Scene{Size: image.Pt(1200, 1200), Background: f.canvas.Theme().Board, Shapes: shapes}
		for _, area := range history.Damage(picture) {
			if middle := f.layout.cell(world.Cell{X: 8, Y: 5}); area.Overlaps(middle.Inset(f.layout.side / 4)) {
				t.Fatalf("frame %d repaints %v", f.frames, area)
			}
		}
	}
}

func TestAStepInWhichNothingMovesNeedsNoFrames(t *testing.T) {
	f := newFilm(world.Walls(16, 16), aside())
	f.press("E")
	f.advance(30)

	// A snake that rests, as after a warp, leaves the board as it was.
	f.frames += 10
	rest := f.update()
	rest.Stepped = true
	f.look.Update(rest)
	if _, moving := f.frame(); moving {
		t.Error("the board asks for frames while the snake rests")
	}
	f.advance(10)
	if _, moving := f.frame(); !moving {
		t.Error("the snake does not glide on")
	}
}
