package game

import (
	"image"
	"image/color"
	"reflect"
	"slices"
	"testing"

	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/view/scene"
)

// boardArea is where a maze is drawn.
func (p *player) boardArea() image.Rectangle {
	shapes := p.shapes()
	return shapes[slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Mosaic != nil })].Rect
}

func TestAWideBoardTurnsOnATallScreenAndPlaysTheSameGame(t *testing.T) {
	upright := newPlayer(t, match.Maze, turnBased)
	upright.press("Right", "Right", "Down", "Left", "Down", "Down", "Right", "Up")

	turned := newPlayer(t, match.Maze, turnBased)
	turned.resize(480, 800)
	turned.press("Down", "Down", "Left", "Up", "Left", "Left", "Down", "Right")

	if area := turned.boardArea(); area.Dy() <= area.Dx() {
		t.Errorf("the board is drawn in %v", area)
	}
	upright.quit()
	turned.quit()
	want, got := upright.savedMatches()[0], turned.savedMatches()[0]
	if turned.board().Steps() != 8 || !reflect.DeepEqual(got, want) {
		t.Errorf("saved %+v, want %+v", got, want)
	}
}

func TestOnATurnedBoardTheSnakeIsSeenToGoWhereItIsSteered(t *testing.T) {
	p := newPlayer(t, match.Maze, turnBased, func(c *Config) { c.Settings.Look = settings.Blocks })
	p.resize(480, 800)
	green := color.RGBA{0, 128, 0, 255}
	head := func() image.Point {
		shapes := p.shapes()
		return shapes[slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Fill == green })].Rect.Min
	}
	for _, move := range []struct {
		key string
		way image.Point
	}{{"Down", image.Pt(0, 1)}, {"Left", image.Pt(-1, 0)}, {"Up", image.Pt(0, -1)}} {
		before := head()
		p.press(move.key)
		side := p.boardArea().Dx() / p.board().World.Board().Rows
		if moved := head().Sub(before); moved != move.way.Mul(side) {
			t.Errorf("%s moves the head by %v", move.key, moved)
		}
	}
}

func TestAGamePausesAsItsBoardTurns(t *testing.T) {
	p := newPlayer(t, match.Maze)
	p.press("Right")
	p.resize(900, 600)
	if p.own().Phase != screen.Running {
		t.Error("a board that stays upright has paused")
	}
	p.resize(600, 900)
	if p.own().Phase != screen.Paused {
		t.Error("the game runs on")
	}
}

func TestABoardMadeFromAWindowNeverTurns(t *testing.T) {
	p := newPlayer(t, match.Walls, turnBased)
	p.resize(1200, 600)
	p.press("Down")
	p.resize(480, 800)
	p.press("Down")
	p.wantHead(4, 6)
}
