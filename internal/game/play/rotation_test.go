package play_test

import (
	"image"
	"image/color"
	"reflect"
	"slices"
	"testing"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/view/scene"
)

// boardArea is where a maze is drawn.
func boardArea(p *gametest.Player) image.Rectangle {
	shapes := p.Shapes()
	return shapes[slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Mosaic != nil })].Rect
}

func TestAWideBoardTurnsOnATallScreenAndPlaysTheSameGame(t *testing.T) {
	upright := gametest.NewPlayer(t, match.Maze, gametest.TurnBased)
	upright.Press("Right", "Right", "Down", "Left", "Down", "Down", "Right", "Up")

	turned := gametest.NewPlayer(t, match.Maze, gametest.TurnBased)
	turned.ResizeTo(480, 800)
	turned.Press("Down", "Down", "Left", "Up", "Left", "Left", "Down", "Right")

	if area := boardArea(turned); area.Dy() <= area.Dx() {
		t.Errorf("the board is drawn in %v", area)
	}
	upright.CloseWindow()
	turned.CloseWindow()
	want, got := gametest.SavedMatches(upright)[0], gametest.SavedMatches(turned)[0]
	if turned.Board().Steps() != 8 || !reflect.DeepEqual(got, want) {
		t.Errorf("saved %+v, want %+v", got, want)
	}
}

func TestOnATurnedBoardTheSnakeIsSeenToGoWhereItIsSteered(t *testing.T) {
	p := gametest.NewPlayer(
		t,
		match.Maze,
		gametest.TurnBased,
		func(c *game.Config) { c.Settings.Look = settings.Blocks },
	)
	p.ResizeTo(480, 800)
	green := color.RGBA{0, 128, 0, 255}
	head := func() image.Point {
		shapes := p.Shapes()
		return shapes[slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Fill == green })].Rect.Min
	}
	for _, move := range []struct {
		key string
		way image.Point
	}{{"Down", image.Pt(0, 1)}, {"Left", image.Pt(-1, 0)}, {"Up", image.Pt(0, -1)}} {
		before := head()
		p.Press(move.key)
		side := boardArea(p).Dx() / p.Board().World.Board().Rows
		if moved := head().Sub(before); moved != move.way.Mul(side) {
			t.Errorf("%s moves the head by %v", move.key, moved)
		}
	}
}

func TestAGamePausesAsItsBoardTurns(t *testing.T) {
	p := gametest.NewPlayer(t, match.Maze)
	p.Press("Right")
	p.ResizeTo(900, 600)
	if p.Own().Phase != screen.Running {
		t.Error("a board that stays upright has paused")
	}
	p.ResizeTo(600, 900)
	if p.Own().Phase != screen.Paused {
		t.Error("the game runs on")
	}
}

func TestABoardMadeFromAWindowNeverTurns(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls, gametest.TurnBased)
	p.ResizeTo(1200, 600)
	p.Press("Down")
	p.ResizeTo(480, 800)
	p.Press("Down")
	gametest.WantHead(p, 4, 6)
}
