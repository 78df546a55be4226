package blocks

import (
	"image"
	"slices"
	"strings"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// scoreTextSize is in points.
const scoreTextSize = 28

func scoreText(score look.Score) string {
	return joinPhrases(slices.Concat(score.Phrases, []string{score.Note, score.Target}))
}

func joinPhrases(phrases []string) string {
	phrases = slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" })
	return strings.Join(phrases, "   ")
}

// hasOwnStrip reports whether a score has parts that only a framed board has, and Classic's plate has no room for.
func hasOwnStrip(score look.Score) bool {
	return score.Clock != "" || score.Title != "" || score.Label != "" || len(score.Icons) > 0
}

// drawScoreLine draws the plate at the top of the window.
func drawScoreLine(c *scene.Canvas, text string) {
	view := c.View()
	textSize := scoreTextSize * view.Scale
	if c.HasTopStrip() {
		textSize = float64(view.Strip()) / 2
	}
	size, style := scorePlate(c, text, textSize)
	style.Fill = c.Theme().Plate
	style.Ink = c.Theme().PlateInk
	style.Fade = c.Theme().PlateFade
	place := scene.RectAt((view.Pixels.X-size.X)/2, view.Margin(), size.X, size.Y)
	if c.HasTopStrip() {
		place = scene.Centred(view.TopStrip(), size.X, size.Y)
	}
	// Above a framed board there are no cells under the text, so it needs no plate.
	if c.Framed() {
		style = scene.Style{Text: style.Text, TextSize: style.TextSize, Ink: c.Theme().Text}
	}
	c.Put(place, style)
}

// scorePlate sizes the plate. Classic's rules have its text shrink as far as it must to fit the window.
func scorePlate(c *scene.Canvas, text string, pixels float64) (image.Point, scene.Style) {
	margin := c.View().Margin()
	room := c.View().Pixels.Sub(image.Pt(2*margin, 2*margin))
	for textSize := max(1, scene.Round(pixels)); ; textSize-- {
		size, style := widget.Label(c, text, textSize)
		if textSize == 1 || size.X <= room.X && size.Y <= room.Y {
			return size, style
		}
	}
}

// drawRunningScore draws the line above a framed board. If it is too long, the least important parts are left out.
func (l *Look) drawRunningScore(c *scene.Canvas, score look.Score) {
	view := c.View()
	if score.Title == "" {
		score.Best = "" // the phrases have it
	} else if len(score.Phrases) > 0 {
		score.Phrases = score.Phrases[1:] // the title takes the place of the first
	}
	row := l.scoreRow(c, score)
	for row.Width() > view.TextWidth() && score.LeaveOutOne() {
		row = l.scoreRow(c, score)
	}
	row.Draw((view.Pixels.X-row.Width())/2, view.Overscan()+view.Strip()/2)
}

func (l *Look) scoreRow(c *scene.Canvas, score look.Score) *look.Row {
	view := c.View()
	size := max(view.LeastText(), min(view.Strip()/2, view.Pixels.X/34))
	row := look.NewRow(c)
	row.Icons(score.Icons, size*5/4)
	if score.Label != "" {
		row.Gap(size)
		row.Plate(score.Label, size, c.Theme().Accent)
	}
	row.Gap(size)
	if score.Leading {
		row.Picture(l.emblemPicture(crown), size*5/4, size*5/4)
	}
	phrases := slices.Concat([]string{score.Title}, score.Phrases, []string{score.Note, score.Target, score.Best})
	row.Counter(joinPhrases(phrases), size, c.Theme().Text)
	if score.Clock != "" {
		row.Gap(size)
		row.Clock(score.Clock, size, c.Theme().Text, score.Urgent)
	}
	return row
}

// drawStandings draws each rival's head and score in the strip above a framed board.
func (l *Look) drawStandings(c *scene.Canvas, standings []look.Standing) {
	// icon makes a picture from a style that is sized for its area.
	icon := func(style func(painter) scene.Style) scene.Picture {
		return func(c *scene.Canvas, area image.Rectangle) {
			c.Put(area, style(newPainter(c, grid{unit: float64(area.Dy()) / scene.NominalCell})))
		}
	}
	strip := c.View().TopStrip()
	margin := strip.Dy() * 3 / 10 // a crown reaches into it
	strip = scene.Centred(strip, min(strip.Dx()-2*margin, 6*strip.Dy()*len(standings)), strip.Dy())
	look.DrawStandings(c, strip, standings, look.StandingArt{
		Rival: func(rival int, out bool) scene.Picture {
			skin := RivalSkins(c.Theme())[rival]
			if out {
				skin = skin.fallen()
			}
			return icon(func(p painter) scene.Style {
				style := p.headStyle(skin)
				style.TextSize = max(style.TextSize, c.View().LeastText())
				return style
			})
		},
		RivalWidth: 1,
		Crown:      l.emblemPicture(crown),
		Round: func(won bool) scene.Picture {
			return icon(func(p painter) scene.Style { return p.roundStyle(won) })
		},
		Apple: func(c *scene.Canvas, area image.Rectangle) {
			apple := icon(func(p painter) scene.Style { return p.itemStyle(world.Item{Kind: world.Apple}) })
			apple(c, area.Inset(area.Dx()/6))
		},
	})
}

// roundStyle is a diamond, which is hollow until the round has been won.
func (p painter) roundStyle(won bool) scene.Style {
	if won {
		return scene.Style{Form: scene.Diamond, Fill: p.colours.Text}
	}
	return p.sized(scene.Style{Form: scene.Diamond, Fill: p.colours.Board, Border: 5, Edge: p.colours.Quiet})
}
