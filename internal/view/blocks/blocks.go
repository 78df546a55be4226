// Package blocks is the first look: a snake of separate squares, which jumps from cell to cell.
package blocks

import (
	"image"
	"time"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// Look implements look.Look. Its zero value is ready.
type Look struct {
	Still bool // the player has turned Motion off

	stripes     [world.MaxSnakes]stripes
	walls       scene.Memo[wallsKey, *scene.Mosaic]
	editorViews scene.Memo[editorKey, *scene.Mosaic]
	emblems     scene.Memo[emblem, *scene.Drawing]
}

// Traits asks for plain sounds, and lets a board stretch.
func (*Look) Traits() look.Traits { return look.Traits{} }

// Theme leaves the player's theme as it is.
func (*Look) Theme(chosen theme.Theme) theme.Theme { return chosen }

// Draw adds a board and its score line to the canvas.
func (l *Look) Draw(c *scene.Canvas, game look.Game) {
	l.drawWorld(c, game)
	switch {
	case game.Standings != nil:
		l.drawStandings(c, game.Standings)
	case hasOwnStrip(game.Score):
		l.drawRunningScore(c, game.Score)
	default:
		drawScoreLine(c, scoreText(game.Score))
	}
}

// CrashArea is where Draw shows a crash and the head beside it.
func (*Look) CrashArea(game look.Game, view scene.View, colours theme.Theme) (area image.Rectangle) {
	scratch := scene.NewCanvas(nil)
	scratch.Begin(view, colours)
	board := game.Snapshot()
	g := placeBoard(scratch, board.Board, game.Stretched)
	for _, snake := range board.Snakes {
		if snake.Dead() && len(snake.Body) > 0 {
			slot := g.slot(snake.Crash.At)
			area = slot.Inset(-slot.Dy())
		}
	}
	return area
}

// CellArea is where Draw shows one cell of the board.
func (*Look) CellArea(game look.Game, view scene.View, colours theme.Theme, cell world.Cell) image.Rectangle {
	scratch := scene.NewCanvas(nil)
	scratch.Begin(view, colours)
	return placeBoard(scratch, game.Snapshot().Board, game.Stretched).slot(game.CellOnScreen(cell))
}

// DrawCountdown shows the number on a banner.
func (*Look) DrawCountdown(c *scene.Canvas, number string, _ time.Duration) {
	widget.Banner(c, number, c.Theme().Accent)
}

// DrawResult shows the panel at once.
func (*Look) DrawResult(_ *scene.Canvas, result look.Result) { result.DrawPanel() }

// Picture is a still picture of a board.
func (l *Look) Picture(board look.Snapshot, skins look.Skins) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		l.DrawSnapshot(c, area, board, skinsOf(skins, c.Theme()))
	}
}

// Thumbnail is a picture of a whole level. It does without marks that nobody could read.
func (l *Look) Thumbnail(board look.Snapshot) scene.Picture {
	picture := l.Picture(board, look.SoloSkin)
	return func(c *scene.Canvas, area image.Rectangle) {
		fitted := look.FitBoard(area.Inset(rimWidth(c.View())), board.Board)
		for _, shape := range c.Capture(func() { picture(c, fitted) }) {
			if shape.TextSize < c.View().LeastText() {
				shape.Text = ""
			}
			c.Add(shape)
		}
	}
}

// Portrait is a still picture of one snake, in the skin of a rival.
func (l *Look) Portrait(board look.Snapshot, rival int) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		l.DrawSnapshot(c, area, board, RivalSkins(c.Theme())[rival:rival+1])
	}
}
