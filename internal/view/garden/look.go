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

	show  Show
	world *world.World // the world that the show follows
	pace  int          // as of the last Update
}

// NewLook makes a look that draws with the given art. If it is not animated, nothing moves between steps.
func NewLook(art *Art, animated bool) *Look { return &Look{art: art, animated: animated} }

// Traits asks for all the sounds, and for strips around the board.
func (*Look) Traits() look.Traits { return look.Traits{RichSounds: true, AlwaysFramed: true} }

// Theme gives the player's theme the garden's colours.
func (*Look) Theme(chosen theme.Theme) theme.Theme { return Dress(chosen) }

// Update tells the animation about a new world, a step, a turn or a change of pace.
func (l *Look) Update(u look.Update) {
	switch {
	case !l.animated:
		return
	case l.world != u.World:
		l.world = u.World
		l.show.Begin(u.World, u.Turns)
	case u.Stepped:
		// The pace is 0 after the last step, but the snake still glides to the end of its cell.
		l.show.Step(u.World, u.Events, u.Turns, u.Now, interval(max(u.Pace, u.Speed)))
	default:
		if u.Pace != l.pace {
			l.show.Pace(u.Now, interval(u.Pace))
		}
		l.show.Steer(u.World, u.Turns, u.Now)
	}
	l.pace = u.Pace
}

// interval is the time between ticks, or 0 if there are none.
func interval(pace int) time.Duration {
	if pace == 0 {
		return 0
	}
	return time.Second / time.Duration(pace)
}

// Draw adds a board and its score strip to the canvas.
func (l *Look) Draw(c *scene.Canvas, game look.Game) {
	var show *Show
	if l.world == game.World {
		show = &l.show
	}
	area := l.art.Board(c, game.World, show, game.Skins == look.RivalSkins)
	if game.Standings != nil {
		l.art.Standings(c, area, game.Standings)
	} else {
		l.art.Readout(c, area, readoutOf(game.Score))
	}
}

// CrashArea is where Draw shows a crash and the head beside it.
func (*Look) CrashArea(game look.Game, view scene.View, _ theme.Theme) image.Rectangle {
	return CrashArea(game.World, view)
}

// DrawCountdown shows a number that shrinks.
func (l *Look) DrawCountdown(c *scene.Canvas, number string, since time.Duration) {
	if l.animated {
		c.Animate(Countdown{Figure: number, Since: since})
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
	c.Animate(Slide{Shapes: c.Capture(result.DrawPanel), Since: result.Since})
	c.Animate(Confetti{Pieces: result.Confetti, Since: result.Since})
}

// Picture is a still picture of a board.
func (l *Look) Picture(board look.Snapshot, _ look.Skins) scene.Picture { return l.art.Picture(board) }

// Portrait is a still picture of one snake, in the skin of a rival.
func (l *Look) Portrait(board look.Snapshot, rival int) scene.Picture {
	return l.art.Portrait(board, rival)
}
