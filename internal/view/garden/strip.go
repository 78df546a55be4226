package garden

import (
	"cmp"
	"image"
	"image/color"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// strip is the part of the top strip that goes with the board.
func (p *painter) strip() image.Rectangle {
	view := p.canvas.View()
	widest := view.Pixels.X - view.Strip()/2
	if view.ForTV {
		widest = min(widest, view.SafeArea().Dx())
	}
	width := min(widest, max(p.area.Dx(), 15*view.Strip()+8*view.Overscan()))
	return scene.RectAt((view.Pixels.X-width)/2, view.Overscan(), width, view.Strip())
}

// textSizes gives the two sizes of the score line. They depend on the window, and never on the words.
func (p *painter) textSizes() (small, large int) {
	strip := p.strip()
	least := p.canvas.View().LeastText()
	small = max(least, min(strip.Dy()*2/5, strip.Dx()/36))
	large = max(least, min(strip.Dy()*3/5, strip.Dx()/17))
	return small, large
}

func (p *painter) drawStrip(game look.Game, a *animation) {
	switch {
	case game.Standings != nil:
		p.drawStandings(game.Standings)
	case a.passed.lasts(a.stepped):
		p.drawScoreWithFlourish(game, a.passed)
	default:
		p.drawScore(game.Score, game.Skins)
	}
}

// drawScore draws the strip of a game for one. If the parts do not fit, the least important are left out.
func (p *painter) drawScore(score look.Score, skins look.Skins) {
	strip := p.strip()
	small, _ := p.textSizes()
	left, right := p.scoreRows(score, skins)
	for left.Width()+small+right.Width() > strip.Dx() && score.LeaveOutOne() {
		left, right = p.scoreRows(score, skins)
	}
	middle := strip.Min.Y + strip.Dy()*11/20
	left.Draw(strip.Min.X, middle)
	right.Draw(strip.Max.X-right.Width(), middle)
}

// scoreRows lays out the left and right ends of the strip.
func (p *painter) scoreRows(score look.Score, skins look.Skins) (left, right *look.Row) {
	colours := p.canvas.Theme()
	small, large := p.textSizes()
	add := func(row *look.Row, text string, ink color.RGBA) {
		if text != "" {
			row.Gap(small)
			row.Counter(text, small, ink)
		}
	}

	left = p.countsRow(score, skins)
	if score.Label != "" {
		left.Gap(small)
		left.Plate(score.Label, small, colours.Accent)
	}
	if score.Title != "" {
		left.Gap(small)
		left.Text(score.Title, small, colours.Quiet)
	} else {
		add(left, cmp.Or(score.Steps, score.Best), colours.Quiet)
	}
	add(left, score.Target, colours.Accent)

	right = look.NewRow(p.canvas)
	right.Icons(score.Icons, small*3/2)
	if score.Title != "" {
		add(right, score.Best, colours.Quiet)
	}
	if score.Ahead {
		add(right, score.Note, colours.Accent)
	} else {
		add(right, score.Note, colours.Quiet)
	}
	switch {
	case score.Points != "":
		p.addPoints(right, score)
	case score.Clock != "":
		right.Gap(small)
		right.Clock(score.Clock, large, colours.Text, score.Urgent)
	}
	return left, right
}

// countsRow begins the left end of the strip, with what the snake has taken.
func (p *painter) countsRow(score look.Score, skins look.Skins) *look.Row {
	small, large := p.textSizes()
	ink := p.canvas.Theme().Text
	row := look.NewRow(p.canvas)
	if skins == look.ClassicSkin { // Classic counts the snake's length
		row.Picture(p.snakeIcon(p.palette.solo, staring), snakeIconCells*large*9/10, large*9/10)
	} else if score.Count != "" { // a puzzle may have no fruit
		row.Picture(p.appleIcon, large*5/4, large*5/4)
	}
	if score.Count != "" {
		row.Gap(large / 5)
		row.Counter(score.Count, large, ink)
	}
	if score.Leading && score.Points == "" {
		p.addCrown(row)
	}
	if score.Keys != "" {
		row.Gap(small / 2)
		row.Picture(p.keyIcon, large, large)
		row.Gap(large / 5)
		row.Counter(score.Keys, large, ink)
	}
	return row
}

func (p *painter) addPoints(row *look.Row, score look.Score) {
	small, large := p.textSizes()
	colours := p.canvas.Theme()
	row.Gap(small)
	if score.PointsLabel != "" {
		row.Text(score.PointsLabel, small, colours.Text)
		row.Gap(large / 5)
	}
	row.Counter(score.Points, large, colours.Text)
	if score.Leading {
		p.addCrown(row)
	}
}

func (p *painter) addCrown(row *look.Row) {
	_, large := p.textSizes()
	row.Gap(large / 5)
	row.Picture(p.art.Icon(CrownIcon, true), large, large)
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
		Crown: p.art.Icon(CrownIcon, true),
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
