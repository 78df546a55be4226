package garden

import (
	"time"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// dive is a puzzle's snake going down its burrow, from which it then peeps.
type dive struct {
	moment
	view  *boardView // without the snake
	snake snake
}

// newDive takes the snake out of a view. After any move but a glide, the snake is down already.
func newDive(view *boardView, move look.Move) *dive {
	d := &dive{view: view, snake: view.snakes[0]}
	if move.Kind == look.Glide {
		d.moment = moment{move.Since, alongBodyTime(d.snake.length)}
	}
	view.snakes = nil
	return d
}

// Draw lays the burrow over the snake, as a portal is laid.
func (d *dive) Draw(c *scene.Canvas, now time.Duration) (moving bool) {
	v := d.view
	burrow := world.Item{Kind: look.OpenBurrow, Cell: d.snake.cells[0].Cell}
	if !d.lasts(now) {
		c.Put(v.cell(burrow.Cell), styleOf(&v.art.icons, iconKey{icon: peepingIcon}))
		return v.Draw(c, now)
	}
	d.drawSnake(now)
	v.Draw(c, now)
	c.Put(v.cell(burrow.Cell), v.itemStyle(burrow))
	return true
}

// drawSnake draws what has not yet passed the middle of the burrow.
func (d *dive) drawSnake(now time.Duration) {
	v := d.view
	s := &d.snake
	m := &v.animation.snakes[0]
	gone := (midCell - m.tipFrom) * d.progress(now)
	neck := m.path.neck(0) + gone
	tip := float64(round((m.tipFrom+gone)*tipStages)) / tipStages // any cell may be a bend, so the tip keeps to stages

	burrow := s.cells[0].Cell
	outside := behind(v.area, v.cell(burrow), s.course, v.pixels(midCell))
	h := head{snake: s, pose: m.path.pose(neck), eyes: v.openEyes()}
	v.drawUnderNeck(&h, burrow, outside)
	for i := range s.cells {
		v.drawBodyCell(s, i, extent{tip, min(neck, midCell)})
	}
	v.drawFace(&h, burrow, outside)
}
