package blocks

import (
	"slices"
	"strings"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// scoreTextSize is in points.
const scoreTextSize = 28

func scoreText(score look.Score) string {
	phrases := slices.Concat(score.Phrases, []string{score.Clock, score.Note})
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

// drawStandings draws each rival's head and score in the strip above a framed board.
func drawStandings(c *scene.Canvas, standings []look.Standing) {
	windowWidth := c.View().Pixels.X
	width := min(windowWidth/len(standings), 5*c.TopStrip())
	height := min(c.TopStrip()*5/8, width/5)
	textSize := max(1, height*3/4)
	p := newPainter(c, grid{unit: float64(height) / scene.NominalCell})
	for i, standing := range standings {
		column := scene.RectAt((windowWidth-width*len(standings))/2+i*width, 0, width, c.TopStrip())
		at := scene.Centred(column, 4*height+height/2, height).Min
		ink := c.Theme().Text
		if !standing.Clock {
			skin := RivalSkins(c.Theme())[i]
			if standing.Out {
				skin = skin.fallen()
				ink = c.Theme().Quiet
			}
			c.Put(scene.RectAt(at.X, at.Y, height, height), p.headStyle(skin))
		}
		textWidth := c.Font().Width(standing.Text, textSize) + textSize
		text := scene.Style{Text: standing.Text, TextSize: textSize, Ink: ink}
		c.Put(scene.RectAt(at.X+height, at.Y, textWidth, height), text)
	}
}
