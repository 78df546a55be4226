package garden

import (
	"cmp"
	"image"
	"image/color"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// Readout is the strip above the board of a game for one.
type Readout struct {
	Main, Aside string // on the left, after an apple
	Lead, Trail string // on the right
	Ahead       bool   // Lead is good news
}

func readoutOf(score look.Score) Readout {
	if score.Title != "" {
		return Readout{Main: score.Count, Aside: score.Title, Lead: score.Best, Trail: score.Points}
	}
	return Readout{
		Main: score.Count, Aside: cmp.Or(score.Steps, score.Best),
		Lead: score.Note, Trail: score.Clock, Ahead: score.Ahead,
	}
}

// stripOver is the part of the top strip that goes with a board.
func stripOver(view scene.View, board image.Rectangle) image.Rectangle {
	margin := view.Strip() / 4
	width := min(view.Pixels.X-2*margin, max(board.Dx(), 12*view.Strip()))
	left := (view.Pixels.X - width) / 2
	return image.Rect(left, 0, left+width, view.Strip())
}

// Readout draws the score above a board.
func (a *Art) Readout(c *scene.Canvas, board image.Rectangle, r Readout) {
	strip, theme, p := stripOver(c.View(), board), c.Theme(), paletteOf(c.Theme().Name)
	large, small, gap := max(1, strip.Dy()*3/5), max(1, strip.Dy()*2/5), strip.Dy()/2
	middle := strip.Dy() * 11 / 20
	icon := image.Rect(strip.Min.X, middle-large*2/3, strip.Min.X+large*5/4, middle-large*2/3+large*5/4)
	c.Add(scene.Shape{Rect: icon, Style: scene.Style{Drawing: draw(&a.props, p.prop(world.Item{}))}})

	right := strip.Max.X
	addFromRight := func(text string, size int, ink color.RGBA) {
		if text != "" {
			shape := c.Text(text, 0, middle, size, ink)
			shape.Rect = shape.Rect.Add(image.Pt(right-shape.Rect.Dx(), 0))
			c.Add(shape)
			right = shape.Rect.Min.X - gap
		}
	}
	addFromRight(r.Trail, large, theme.Text)
	if r.Ahead {
		addFromRight(r.Lead, small, theme.Accent)
	} else {
		addFromRight(r.Lead, small, theme.Quiet)
	}

	main := c.Text(r.Main, icon.Max.X+large/5, middle, large, theme.Text)
	c.Add(main)
	aside := c.Text(r.Aside, main.Rect.Max.X+gap, middle, small, theme.Quiet)
	for size := small - 1; aside.Rect.Max.X > right && size > 0; size-- {
		aside = c.Text(r.Aside, aside.Rect.Min.X, middle, size, theme.Quiet)
	}
	if r.Aside != "" {
		c.Add(aside)
	}
}

// Standings draws each rival's head and figures above a board.
func (a *Art) Standings(c *scene.Canvas, board image.Rectangle, standings []look.Standing) {
	strip := stripOver(c.View(), board)
	width := strip.Dx() / len(standings)
	side := max(1, min(strip.Dy()*3/4, width*2/9))
	for i, standing := range standings {
		if standing.Clock {
			clock := c.Text(standing.Text, 0, strip.Dy()/2, max(1, side*4/5), c.Theme().Accent)
			clock.Rect = clock.Rect.Add(image.Pt(strip.Min.X+i*width+(width-clock.Rect.Dx())/2, 0))
			c.Add(clock)
			continue
		}
		f, ink := face{skin: rivalSkin(i), eyes: staring}, c.Theme().Text
		if standing.Out {
			f.skin, f.eyes, ink = f.skin.fallen(), dazed, c.Theme().Quiet
		}
		left := strip.Min.X + i*width + (width-side*4)/2
		icon := image.Rect(0, 0, side, side).Add(image.Pt(left, (strip.Dy()-side)/2))
		c.Add(scene.Shape{Rect: icon, Style: scene.Style{Drawing: draw(&a.faces, face{skin: f.skin, outlineOnly: true})}})
		c.Add(scene.Shape{Rect: icon, Style: scene.Style{Drawing: draw(&a.faces, f)}})
		c.Add(c.Text(standing.Text, icon.Max.X+side/5, strip.Dy()/2, max(1, side*3/5), ink))
	}
}

// Trophy is the emblem of a win.
func (a *Art) Trophy(c *scene.Canvas, area image.Rectangle) {
	c.Add(scene.Shape{Rect: area, Style: scene.Style{Drawing: draw(&a.trophies, trophy{})}})
}
