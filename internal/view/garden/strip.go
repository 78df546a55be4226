package garden

import (
	"cmp"
	"image"
	"image/color"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// strip is the part of the top strip that goes with the board.
func (p *painter) strip() image.Rectangle {
	view := p.canvas.View()
	margin := view.Strip() / 4
	width := min(view.Pixels.X-2*margin, max(p.area.Dx(), 15*view.Strip()))
	return scene.RectAt((view.Pixels.X-width)/2, 0, width, view.Strip())
}

func (p *painter) drawStrip(game look.Game) {
	if game.Standings != nil {
		p.drawStandings(game.Standings)
	} else {
		p.drawScore(game.Score, game.Skins)
	}
}

// drawScore draws the strip of a game for one. If the parts do not fit, the
// small ones shrink, and then the least important are left out.
func (p *painter) drawScore(score look.Score, skins look.Skins) {
	strip := p.strip()
	small := max(1, strip.Dy()*2/5)
	least := max(min(small, widget.LeastTextSize), small*2/3)
	left, right := p.scoreRows(score, skins, small)
	for left.Width()+small+right.Width() > strip.Dx() {
		if small > least {
			small--
		} else if !leaveOutOne(&score) {
			break
		}
		left, right = p.scoreRows(score, skins, small)
	}
	middle := strip.Dy() * 11 / 20
	left.Draw(strip.Min.X, middle)
	right.Draw(strip.Max.X-right.Width(), middle)
}

// leaveOutOne removes the least important part of a score, and reports whether there was one.
func leaveOutOne(score *look.Score) bool {
	if len(score.Icons) > 0 && score.Note == "" {
		score.Icons = nil
		return true
	}
	for _, part := range []*string{&score.Note, &score.Best, &score.Steps, &score.Title, &score.Target} {
		if *part != "" {
			*part = ""
			return true
		}
	}
	return false
}

// scoreRows lays out the left and right ends of the strip, with the given size of small text.
func (p *painter) scoreRows(score look.Score, skins look.Skins, small int) (left, right *look.Row) {
	colours := p.canvas.Theme()
	large := max(1, p.strip().Dy()*3/5)
	add := func(row *look.Row, text string, size int, ink color.RGBA) {
		if text != "" {
			row.Gap(small)
			row.Counter(text, size, ink)
		}
	}

	left = look.NewRow(p.canvas)
	if skins == look.ClassicSkin { // Classic counts the snake's length
		left.Picture(p.snakeIcon(p.palette.solo, staring), snakeIconCells*large*9/10, large*9/10)
	} else if score.Count != "" { // a puzzle may have no fruit
		left.Picture(p.appleIcon, large*5/4, large*5/4)
	}
	if score.Count != "" {
		left.Gap(large / 5)
		left.Counter(score.Count, large, colours.Text)
	}
	if score.Keys != "" {
		left.Gap(small / 2)
		left.Picture(p.keyIcon, large, large)
		left.Gap(large / 5)
		left.Counter(score.Keys, large, colours.Text)
	}
	if score.Title != "" {
		left.Gap(small)
		left.Text(score.Title, small, colours.Quiet)
	} else {
		add(left, cmp.Or(score.Steps, score.Best), small, colours.Quiet)
	}
	add(left, score.Target, small, colours.Accent)

	right = look.NewRow(p.canvas)
	right.Icons(score.Icons, small*3/2)
	if score.Title != "" {
		add(right, score.Best, small, colours.Quiet)
	}
	if score.Ahead {
		add(right, score.Note, small, colours.Accent)
	} else {
		add(right, score.Note, small, colours.Quiet)
	}
	add(right, cmp.Or(score.Points, score.Clock), large, colours.Text)
	return left, right
}

func (p *painter) drawStandings(standings []look.Standing) {
	look.DrawStandings(p.canvas, p.strip(), standings, look.StandingArt{
		Rival: func(rival int, out bool) scene.Picture {
			if out {
				return p.snakeIcon(rivalSkin(rival).fallen(), dazed)
			}
			return p.snakeIcon(rivalSkin(rival), staring)
		},
		RivalWidth: snakeIconCells,
		Round: func(won bool) scene.Picture {
			if won {
				return p.art.Icon(TrophyIcon, true)
			}
			return p.art.Icon(emptyTrophyIcon, false)
		},
		Apple: p.appleIcon,
	})
}

func (p *painter) appleIcon(c *scene.Canvas, area image.Rectangle) {
	c.Put(area, p.itemStyle(world.Item{Kind: world.Apple}))
}

func (p *painter) keyIcon(c *scene.Canvas, area image.Rectangle) {
	c.Put(area, p.itemStyle(world.Item{Kind: world.Key, Number: look.Unpaired}))
}

// snakeIconCells is the width of a snakeIcon, as a multiple of its height.
const snakeIconCells = 2

// snakeIcon is a head, and enough of a body to show its marking.
func (p *painter) snakeIcon(s skin, eyes expression) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		c.Put(area, styleOf(&p.art.snakes, shortSnake{s, eyes}))
	}
}

// shortSnake is the drawing of a snakeIcon.
type shortSnake struct {
	skin skin
	eyes expression
}

func (s shortSnake) drawing() *scene.Drawing {
	// place scales a square drawing, so many cells across, and moves its middle to x.
	whole := &scene.Drawing{}
	place := func(part *scene.Drawing, x, span float32) {
		for _, polygon := range part.Polygons {
			for i, point := range polygon.Points {
				polygon.Points[i].X = (x + (point.X-0.5)*span) / snakeIconCells
				polygon.Points[i].Y = 0.5 + (point.Y-0.5)*span
			}
			whole.Polygons = append(whole.Polygons, polygon)
		}
	}
	body := pen{span: 1}
	body.line(s.skin.outline, vec{-0.28, 0}, vec{0.8, 0}, 2*bodyRadius)
	body.line(s.skin.body, vec{-0.28, 0}, vec{0.8, 0}, 2*(bodyRadius-outlineWidth))
	if s.skin.marking == stripe {
		body.line(s.skin.mark, vec{-0.3, 0}, vec{0.8, 0}, 0.2)
	}
	piece{skin: s.skin, tip: noTip}.marks(&body)
	place(face{skin: s.skin, outlineOnly: true}.drawing(), 1.46, headSpan)
	place(body.done(), 0.68, 1)
	place(face{skin: s.skin, eyes: s.eyes}.drawing(), 1.46, headSpan)
	return whole
}
