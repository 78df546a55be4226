// Package garden is the second look: joined snakes with faces, which glide over a chequered ground.
//
// Everything is put together from a small, closed set of drawings. A drawing
// faces east, and is turned or mirrored for the other directions.
package garden

import (
	"image"
	"time"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// Look implements look.Look for one board.
type Look struct {
	art      *Art
	animated bool

	animation animation
	world     *world.World // the world that the animation follows
	pace      float64      // as of the last Update
}

// NewLook makes a look that draws with the given art. If it is not animated, nothing moves between steps.
func NewLook(art *Art, animated bool) *Look { return &Look{art: art, animated: animated} }

// Traits asks for all the sounds, and for strips around the board.
func (*Look) Traits() look.Traits { return look.Traits{RichSounds: true, AlwaysFramed: true} }

// Theme gives the player's theme the garden's colours. Draw then adds those of the board's ground.
func (*Look) Theme(chosen theme.Theme) theme.Theme { return NightTheme(chosen) }

// Update tells the animation about a new world, a step, a turn or a change of pace.
func (l *Look) Update(u look.Update) {
	if !l.animated {
		return
	}
	board := u.Rotation.Apply(look.SnapshotOf(u.World))
	switch {
	case l.world != u.World:
		l.world = u.World
		l.animation = startAnimation(board, u.Turns)
	case u.Stepped:
		// The pace is 0 after the last step, but the snake still glides to the end of its cell.
		l.animation.step(board, u.Events, u.Turns, u.Now, interval(max(u.Pace, u.Speed)))
		l.animation.popInNewItems(board.Items, u.Now)
		l.animation.react(u)
	default:
		if u.Pace != l.pace {
			l.animation.changePace(u.Now, interval(u.Pace))
		}
		l.animation.steer(board, u.Turns, u.Now)
	}
	l.pace = u.Pace
}

// interval is the time between ticks, or 0 if there are none.
func interval(pace float64) time.Duration {
	if pace == 0 {
		return 0
	}
	return time.Duration(float64(time.Second) / pace)
}

// Draw adds a board and its score strip to the canvas.
func (l *Look) Draw(c *scene.Canvas, game look.Game) {
	c.SetTheme(GroundTheme(*c.Theme(), game.Ground))
	board := game.Snapshot()
	p := l.art.painter(c, layoutIn(c.ReserveStrips(), board.Board), board)
	motion := &l.animation
	if !l.animated || game.World == nil || l.world != game.World {
		motion = stillAnimation(board)
	}
	switch {
	case p.side == 0:
		p.drawInBlocks(board, game.Skins)
		p.drawStrip(game, motion)
	case game.Move != nil:
		mover := p.drawMove(*game.Move, board, l.animated)
		p.drawStrip(game, motion)
		c.Animate(mover)
	default:
		l.drawWorld(newBoardView(p, board, motion, game.Skins), game)
	}
	look.DrawArrow(c, p.area, game, board)
}

func (l *Look) drawWorld(view *boardView, game look.Game) {
	a := view.animation
	var mover scene.Mover = view
	if a.jolted.lasts(a.stepped) {
		mover = newJolt(view, a.jolted)
	} else {
		view.drawStill()
	}
	view.drawStrip(game, a) // What lies below all movers is not compared again in each frame.
	view.canvas.Animate(mover)
	if l.animated {
		view.preload()
	}
}

// CrashArea is where Draw shows a crash and the head beside it.
func (*Look) CrashArea(game look.Game, view scene.View, _ theme.Theme) (area image.Rectangle) {
	board := game.Snapshot()
	l := layoutIn(view.BetweenStrips(), board.Board)
	size := image.Pt(board.Board.Columns, board.Board.Rows)
	for _, snake := range board.Snakes {
		if snake.Dead() && len(snake.Body) > 0 {
			head := scene.GridCell(l.area, size, image.Point(snake.Body[0].Cell))
			area = head.Inset(-max(leastSide, l.side/2))
		}
	}
	return area
}

// CellArea is where Draw shows one cell of the board.
func (*Look) CellArea(game look.Game, view scene.View, _ theme.Theme, cell world.Cell) image.Rectangle {
	board := game.Snapshot().Board
	l := layoutIn(view.BetweenStrips(), board)
	return scene.GridCell(l.area, image.Pt(board.Columns, board.Rows), image.Point(game.CellOnScreen(cell)))
}

// DrawCountdown shows a number that shrinks.
func (l *Look) DrawCountdown(c *scene.Canvas, number string, since time.Duration) {
	if l.animated {
		c.Animate(countdown{number: number, since: since})
	} else {
		widget.Banner(c, number, c.Theme().Accent)
	}
}

// DrawResult slides the panel in, under any confetti.
func (l *Look) DrawResult(c *scene.Canvas, result look.Result) {
	if !l.animated {
		result.DrawPanel()
		return
	}
	c.Animate(slide{shapes: c.Capture(result.DrawPanel), since: result.Since})
	c.Animate(confetti{pieces: result.Confetti, since: result.Since})
}

// Picture is a still picture of a board.
func (l *Look) Picture(board look.Snapshot, skins look.Skins) scene.Picture {
	return l.art.picture(board, skins, 0)
}

// Thumbnail is a picture of a whole level.
func (l *Look) Thumbnail(board look.Snapshot) scene.Picture { return l.art.thumbnail(board) }

// Portrait is a still picture of one snake, in the skin of a rival.
func (l *Look) Portrait(board look.Snapshot, rival int) scene.Picture {
	return l.art.picture(board, look.RivalSkins, rival)
}
