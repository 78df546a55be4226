package scene

import "image"

// Standing is how one rival is doing.
type Standing struct {
	Skin  Skin
	Text  string
	Out   bool
	Clock bool // it is no rival, but the time that they have left. It comes last.
}

// Standings draws each rival's head and figures, in place of a score line
// above a framed board.
func (c *Canvas) Standings(standings []Standing) {
	width := min(c.view.Pixels.X/len(standings), 5*c.strip)
	height := min(c.strip*5/8, width/5)
	g, textSize := grid{unit: float64(height) / nominalCell}, max(1, height*3/4)
	for i, s := range standings {
		ink := c.theme.Text
		if s.Out {
			s.Skin, ink = s.Skin.fallen(), c.theme.Quiet
		}
		textWidth := c.font.Width(s.Text, textSize) + textSize
		column := rectAt((c.view.Pixels.X-width*len(standings))/2+i*width, 0, width, c.strip)
		at := centred(column, 4*height+height/2, height).Min
		if !s.Clock {
			c.add(image.Rectangle{at, at.Add(image.Pt(height, height))}, c.head(g, s.Skin))
		}
		c.add(rectAt(at.X+height, at.Y, textWidth, height), Look{Text: s.Text, TextSize: textSize, Ink: ink})
	}
}
