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

// boardView is a board between two steps. Most of it is drawn once, by drawStill.
// Draw adds what moves: the ends of the snakes, the loose items and the portals.
type boardView struct {
	*painter
	animation *animation
	snakes    []snake
	heads     [world.MaxSnakes]head // of the frame being drawn; a local array would be allocated for each frame
	fixed     []world.Item
	loose     []looseItem
	food      []world.Cell
	holes     []image.Rectangle // from the board's corner, which a jolt moves
	portals   []scene.Style     // one for each pair
}

// looseItem is an item that can pop in, move or be taken.
type looseItem struct {
	world.Item
	style  scene.Style
	span   float64
	number string // written on it
}

func newBoardView(p *painter, board look.Snapshot, a *animation, skins look.Skins) *boardView {
	v := &boardView{painter: p, animation: a}
	for i := range board.Snakes {
		s := newSnake(board, i, a.snakes[i].path.this.out)
		s.healthySkin = p.palette.skinOf(i, skins)
		s.skin = s.healthySkin.inState(&board.Snakes[i], skins)
		s.resting = board.Snakes[i].Resting && skins == look.RivalSkins
		s.assisted = board.Assisted[i]
		v.snakes = append(v.snakes, s)
		v.holes = append(v.holes, p.holesOf(&s)...)
	}
	for _, item := range board.Items {
		v.addItem(item)
	}
	for pair := range board.Board.Portals {
		v.portals = append(v.portals, p.portalStyle(pair))
	}
	return v
}

func (v *boardView) addItem(item world.Item) {
	kind := look.TypeOf(item.Kind)
	if kind.Edible {
		v.food = append(v.food, item.Cell)
	}
	if kind.Fixed {
		v.fixed = append(v.fixed, item)
		return
	}
	loose := looseItem{Item: item, style: v.itemStyle(item), span: v.itemSpan(item)}
	if item.Kind == world.BonusFruit && item.Number > 0 {
		loose.number = strconv.Itoa(item.Number)
	}
	v.loose = append(v.loose, loose)
}

// drawInBlocks stands in for the garden where the cells are too small to draw.
func (p *painter) drawInBlocks(board look.Snapshot, choice look.Skins) {
	skins := []blocks.Skin{p.palette.solo.blocks()}
	if choice == look.RivalSkins {
		skins = blocks.RivalSkins(p.canvas.Theme())
	}
	p.art.blocks.DrawSnapshot(p.canvas, p.area, board, skins)
}

// drawStill draws all that stays the same until the next step.
func (v *boardView) drawStill() {
	v.drawFloor()
	for _, item := range v.fixed {
		key := v.palette.itemKey(item)
		if item.Kind == world.ShedSkin && !key.crumbling {
			key.joins = skinJoins(item, v.fixed)
		}
		v.canvas.Add(scene.Shape{Rect: v.cell(item.Cell), Style: styleOf(&v.art.items, key), Loose: true})
	}
	for i := range v.snakes {
		from, to := v.snakes[i].settled()
		for cell := from; cell < to; cell++ {
			v.drawBodyCell(&v.snakes[i], cell, wholeCell())
		}
	}
}

// Draw adds all that moves.
func (v *boardView) Draw(_ *scene.Canvas, now time.Duration) (moving bool) {
	v.drawSwallowed(now)
	for i := range v.snakes {
		if v.snakes[i].length > 0 {
			v.heads[i] = v.headAt(i, now)
			v.drawHead(&v.heads[i], (*painter).drawUnderNeck)
			v.drawEnds(i, v.heads[i].neck, now)
			moving = moving || v.heads[i].moving
		}
	}
	v.drawLooseItems(now)
	for i := range v.snakes {
		if v.snakes[i].length > 0 {
			v.drawHead(&v.heads[i], (*painter).drawFace)
		}
	}
	v.drawPortals(now)
	return v.drawEffects(now) || moving || v.animation.glide.moving(now)
}

func (v *boardView) drawEffects(now time.Duration) (moving bool) {
	for i := range v.animation.effects {
		e := &v.animation.effects[i]
		v.drawEffect(e, now)
		moving = moving || !e.over(now)
	}
	return moving
}

// drawEnds draws the cells of a snake that drawStill left out.
func (v *boardView) drawEnds(snake int, neck float64, now time.Duration) {
	s := &v.snakes[snake]
	m := &v.animation.snakes[snake]
	tip := lerp(m.tipFrom, m.tipTo, m.fraction(v.animation.glide, now))
	e := extent{s.snapTip(tip), neck}
	from, to := s.settled()
	for i := range min(from, len(s.cells)) {
		v.drawBodyCell(s, i, e)
	}
	for i := to; i < len(s.cells); i++ {
		v.drawBodyCell(s, i, e)
	}
}

// drawSwallowed shows an item that the rules have just taken, until the mouth has closed over it.
func (v *boardView) drawSwallowed(now time.Duration) {
	scale := 1 - 1.2*v.animation.glide.fraction(now)
	for i := range v.animation.effects {
		e := &v.animation.effects[i]
		if e.kind == bite && e.since == v.animation.stepped && scale > 0.3 {
			span := nearestItemScale(scale) * v.itemSpan(e.item)
			v.canvas.Put(v.square(cellVec(e.item.Cell), span), v.itemStyle(e.item))
		}
	}
}

func (v *boardView) drawLooseItems(now time.Duration) {
	for i := range v.loose {
		item := &v.loose[i]
		scale := popScale(v.animation.progressAt(popIn, item.Cell, now))
		if scale == 0 {
			continue
		}
		rect := v.square(v.placeOf(item.Item, now), scale*item.span)
		v.canvas.Put(rect, item.style)
		if item.number != "" && scale >= 1 && v.side >= detailedSide {
			v.addNumber(rect, item.number, v.pixels(0.38*item.span), ink())
		}
	}
}

// placeOf has an item that has drifted, or was pushed, arrive well before the next step.
func (v *boardView) placeOf(item world.Item, now time.Duration) vec {
	from := item.Toward(item.Dir.Reverse())
	if item.Dir == world.None || !v.board.Contains(from) {
		return cellVec(item.Cell)
	}
	left := 1 - easeOut(clamp01(v.animation.glide.fraction(now)/0.8))
	return cellVec(item.Cell).minus(vecOf(item.Dir).times(left))
}

// drawPortals lays the portals over the snakes, which so seem to go into them.
func (v *boardView) drawPortals(now time.Duration) {
	for _, hole := range v.holes {
		v.canvas.Put(hole.Add(v.area.Min), styleOf(&v.art.portals, portal{v.palette.portalColour(0)}))
	}
	for i, pair := range v.board.Portals {
		for _, end := range pair {
			swell := pulseScale(v.animation.progressAt(pulse, end, now))
			v.canvas.Put(v.square(cellVec(end), swell*v.portalSpan()), v.portals[i])
		}
	}
}

// portalStyle shows a pair's colour, and its number as in the maze's file.
func (p *painter) portalStyle(pair int) scene.Style {
	colour := p.palette.portalColour(pair)
	style := styleOf(&p.art.portals, portal{colour})
	textSize := p.pixels(0.6 * p.portalSpan())
	const legible = 8 // pixels
	if p.bare && textSize < legible {
		return style // a small picture does without a number that nobody could read
	}
	style.Text = strconv.Itoa(pair + 1)
	style.TextSize = textSize
	style.Ink = colour
	return style
}

func (p *painter) itemStyle(item world.Item) scene.Style {
	return styleOf(&p.art.items, p.palette.itemKey(item))
}
