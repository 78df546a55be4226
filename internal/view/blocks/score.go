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
	phrases := slices.Concat(score.Phrases, []string{score.Clock, score.Note, score.Target})
	if score.Title != "" {
		phrases[0] = score.Title
		phrases = append(phrases, score.Best)
	}
	phrases = slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" })
	return strings.Join(phrases, "   ")
}

// drawScoreLine draws the plate at the top of the window.
func drawScoreLine(c *scene.Canvas, text string) {
	view := c.View()
	strip := c.TopStrip()
	textSize := scoreTextSize * view.Scale
	if strip > 0 {
		textSize = float64(strip) / 2
	}
	size, style := widget.Label(c, text, textSize)
	style.Fill = c.Theme().Plate
	style.Ink = c.Theme().PlateInk
	style.Fade = c.Theme().PlateFade
	place := scene.RectAt((view.Pixels.X-size.X)/2, view.Margin(), size.X, size.Y)
	if strip > 0 {
		place = scene.Centred(scene.RectAt(0, 0, view.Pixels.X, strip), size.X, size.Y)
	}
	// Above a framed board there are no cells under the text, so it needs no plate.
	if c.Framed() {
		style = scene.Style{Text: style.Text, TextSize: style.TextSize, Ink: c.Theme().Text}
	}
	c.Put(place, style)
}

// drawRunningScore draws a line with a clock or icons, in the strip above a framed board.
func drawRunningScore(c *scene.Canvas, score look.Score) {
	window := c.View().Pixels.X
	strip := c.View().Strip()
	for size := max(1, strip/2); ; size-- {
		row := look.NewRow(c)
		row.Icons(score.Icons, size*5/4)
		row.Gap(size)
		row.Counter(scoreText(score), size, c.Theme().Text)
		if size == 1 || row.Width() <= window-2*c.View().Margin() {
			row.Draw((window-row.Width())/2, strip/2)
			return
		}
	}
}

// drawStandings draws each rival's head and score in the strip above a framed board.
func drawStandings(c *scene.Canvas, standings []look.Standing) {
	// icon makes a picture from a style that is sized for its area.
	icon := func(style func(painter) scene.Style) scene.Picture {
		return func(c *scene.Canvas, area image.Rectangle) {
			c.Put(area, style(newPainter(c, grid{unit: float64(area.Dy()) / scene.NominalCell})))
		}
	}
	strip := scene.RectAt(0, 0, c.View().Pixels.X, c.TopStrip())
	strip = scene.Centred(strip, min(strip.Dx()-2*c.View().Margin(), 6*strip.Dy()*len(standings)), strip.Dy())
	look.DrawStandings(c, strip, standings, look.StandingArt{
		Rival: func(rival int, out bool) scene.Picture {
			skin := RivalSkins(c.Theme())[rival]
			if out {
				skin = skin.fallen()
			}
			return icon(func(p painter) scene.Style { return p.headStyle(skin) })
		},
		RivalWidth: 1,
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
