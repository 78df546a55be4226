package garden

import (
	"image"
	"strconv"
	"time"

	"snake/internal/view/blocks"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// Board draws a world between the canvas's strips, and returns where it lies.
// With no show it stands still.
func (a *Art) Board(c *scene.Canvas, w *world.World, show *Show, rivals bool) image.Rectangle {
	if show == nil {
		show = &Show{}
		show.Begin(w, world.Turns{})
		for i := range show.tracks {
			show.tracks[i].gait.blocked = i < w.Snakes() && !w.Snake(i).Alive()
		}
	}
	t := look.SnapshotOf(w)
	p := a.newPicture(c, c.ReserveStrips(), t, show, rivals)
	for i := range p.snakes {
		s, snake := &p.snakes[i], w.Snake(i)
		if s.length > 0 && snake.Moves() > s.length && snake.At(s.length) != snake.At(s.length-1) {
			s.cells = append(s.cells, snake.Segment(s.length))
		}
		s.resting = snake.Resting() && rivals
		if snake.Sick() > 0 {
			s.skin = s.skin.sick()
		}
		if last := len(s.cells) - 1; len(s.cells) == snake.Moves() && last >= 0 {
			s.cells[last].Heading = world.None // where it began, it came from nowhere
		}
	}
	if p.drawStill(t, rivals) {
		c.Animate(p)
	}
	return p.area
}

// Picture draws a snapshot standing still, for a menu.
func (a *Art) Picture(t look.Snapshot) scene.Picture {
	show := &Show{}
	for i, snake := range t.Snakes {
		s := serpent{cells: snake.Body, course: courseOf(snake.Heading, world.None)}
		show.tracks[i] = track{gait: gait{this: s.bendAt(0)}, tip: float64(1-len(snake.Body)) + restingTip}
	}
	return func(c *scene.Canvas, area image.Rectangle) {
		p := a.newPicture(c, area, t, show, len(t.Snakes) > 1)
		p.fit(area, t.Board)
		if p.drawStill(t, len(t.Snakes) > 1) {
			p.Draw(c, time.Hour)
		}
	}
}

// picture is a board between two steps. All but the ends of its snakes, its
// fruit and its portals is drawn only once.
type picture struct {
	brush
	show   *Show
	snakes []serpent
	rifts  []image.Rectangle
	fruit  []fruit
}

// fruit is an item that can be taken.
type fruit struct {
	world.Item
	style scene.Style
}

func (a *Art) newPicture(c *scene.Canvas, room image.Rectangle, t look.Snapshot, show *Show, rivals bool) *picture {
	p := &picture{brush: a.brush(c, room, t.Board), show: show}
	for i, snake := range t.Snakes {
		s := serpent{cells: snake.Body, length: len(snake.Body), course: show.tracks[i].gait.this.out, skin: p.palette.solo}
		if i > 0 || rivals {
			s.skin = rivalSkin(i)
		}
		if snake.Dead() && rivals {
			s.skin = s.skin.fallen()
		}
		s.dead = snake.Dead()
		p.snakes = append(p.snakes, s)
	}
	return p
}

// fit gives a menu's picture all of its area, as it has no rim.
func (p *picture) fit(area image.Rectangle, board *world.Board) {
	side := min(area.Dx()/board.Columns, area.Dy()/board.Rows)
	if side >= leastSide-1 {
		size := image.Pt(board.Columns, board.Rows).Mul(side)
		corner := area.Min.Add(area.Size().Sub(size).Div(2))
		p.layout = layout{area: image.Rectangle{corner, corner.Add(size)}, side: side, bare: true}
	}
}

// drawStill reports false if the cells were so small that it has drawn all there is, in blocks.
func (p *picture) drawStill(t look.Snapshot, rivals bool) bool {
	if p.side == 0 {
		skins := []blocks.Skin{p.palette.solo.blocks()}
		if rivals {
			skins = blocks.RivalSkins(p.canvas.Theme())
		}
		p.art.tinyBoards.DrawSnapshot(p.canvas, p.area, t, skins)
		return false
	}
	p.ground()
	for _, item := range t.Items {
		style := scene.Style{Drawing: draw(&p.art.props, p.palette.prop(item)), Ink: ink()}
		switch {
		case item.Kind == world.Stone, item.Kind == world.ShedSkin:
			p.canvas.Add(scene.Shape{Rect: p.cell(item.Cell), Style: style, Loose: true})
		case item.Kind == world.BonusFruit && item.Number > 0:
			p.fruit = append(p.fruit, fruit{item, p.written(style, strconv.Itoa(item.Number), 0.36)})
		default:
			p.fruit = append(p.fruit, fruit{item, style})
		}
	}
	for i := range p.snakes {
		p.rifts = append(p.rifts, p.riftsOf(&p.snakes[i])...)
		from, to := p.snakes[i].settled()
		for cell := from; cell < to; cell++ {
			p.bodyCell(&p.snakes[i], cell, whole())
		}
	}
	return true
}

// Draw adds all that moves.
func (p *picture) Draw(_ *scene.Canvas, now time.Duration) (moving bool) {
	var heads [world.MaxSnakes]head
	p.drawSwallowed(now)
	for i := range p.snakes {
		if p.snakes[i].length > 0 {
			heads[i] = p.headAt(i, now)
			p.drawHead(&heads[i], true)
			p.drawEnds(i, heads[i].neck, now)
			moving = moving || heads[i].moving
		}
	}
	p.drawFruit(now)
	for i := range p.snakes {
		if p.snakes[i].length > 0 {
			p.drawHead(&heads[i], false)
		}
	}
	p.drawPortals(now)
	for i := range p.show.moments {
		p.effect(&p.show.moments[i], now)
		moving = moving || !p.show.moments[i].over(now)
	}
	return moving || p.show.glide.moving(now)
}

// drawEnds draws the cells that drawStill left out.
func (p *picture) drawEnds(snake int, neck float64, now time.Duration) {
	s, t := &p.snakes[snake], &p.show.tracks[snake]
	tip := lerp(t.lastTip, t.tip, t.fraction(p.show.glide, now)) - float64(t.moves)
	e := extent{s.tipAt(tip), neck}
	from, to := s.settled()
	for i := range min(from, len(s.cells)) {
		p.bodyCell(s, i, e)
	}
	for i := to; i < len(s.cells); i++ {
		p.bodyCell(s, i, e)
	}
}

// drawSwallowed keeps an item, which the rules have just taken, until the mouth has closed over it.
func (p *picture) drawSwallowed(now time.Duration) {
	for i := range p.show.moments {
		m := &p.show.moments[i]
		scale := staged(1 - 1.2*p.show.glide.fraction(now))
		if m.kind == crumbs && m.since == p.show.stepped && scale > 0.3 {
			p.add(p.square(cellVec(m.item.Cell), scale), scene.Style{Drawing: draw(&p.art.props, p.palette.prop(m.item))})
		}
	}
}

func (p *picture) drawFruit(now time.Duration) {
	for i := range p.fruit {
		f := &p.fruit[i]
		style, scale := f.style, popped(p.show.progressAt(popIn, f.Cell, now))
		if scale < 0.9 {
			style.Text = ""
		}
		if scale > 0 {
			p.add(p.square(p.placeOf(f.Item, now), scale), style)
		}
	}
}

// placeOf has a fruit that has drifted arrive well before the next step.
func (p *picture) placeOf(item world.Item, now time.Duration) vec {
	left := 1 - easeOut(clamp01(p.show.glide.fraction(now)/0.8))
	if from := item.Toward(item.Dir.Reverse()); !p.board.Contains(from) {
		left = 0
	}
	return cellVec(item.Cell).minus(vecOf(item.Dir).times(left))
}

// drawPortals lays them over the snakes, which so go into them.
func (p *picture) drawPortals(now time.Duration) {
	for _, rift := range p.rifts {
		p.add(rift, p.portalStyle(0))
	}
	for i, pair := range p.board.Portals {
		style := p.portalStyle(i)
		for _, end := range pair {
			swell := staged(1 + 0.3*bump(p.show.progressAt(pulse, end, now)))
			p.add(p.square(cellVec(end), swell), p.written(style, "ABCDEFGHI"[i:i+1], 0.46))
		}
	}
}
