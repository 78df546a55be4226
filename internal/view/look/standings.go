package look

import (
	"image"

	"snake/internal/view/scene"
)

// StandingArt is a look's pictures for the standings of a match.
type StandingArt struct {
	Rival      func(rival int, out bool) scene.Picture
	RivalWidth int // as a multiple of its height
	Round      func(won bool) scene.Picture
	Apple      scene.Picture
}

// DrawStandings gives each rival an equal share of a strip, for a picture, the rounds won and the score.
func DrawStandings(c *scene.Canvas, strip image.Rectangle, standings []Standing, art StandingArt) {
	share := strip.Dx() / len(standings)
	// The size leaves room for the longest score, so that it does not change during a match.
	units := art.RivalWidth + 3
	if rounds := standings[0].WinsNeeded; rounds > 0 {
		units += rounds + 1
	}
	side := max(1, min(strip.Dy()*2/3, share*6/5/units))
	for i, standing := range standings {
		row := standingRow(c, standing, i, side, art)
		row.Draw(strip.Min.X+i*share+max(0, share-side*units*5/6)/2, strip.Min.Y+strip.Dy()/2)
	}
}

func standingRow(c *scene.Canvas, standing Standing, rival, side int, art StandingArt) *Row {
	row := NewRow(c)
	if standing.Clock {
		row.Counter(standing.Text, side, c.Theme().Accent)
		return row
	}
	row.Picture(art.Rival(rival, standing.Out), art.RivalWidth*side, side)
	row.Gap(side / 5)
	small := max(1, side*4/5)
	if standing.WinsNeeded > 0 {
		for round := range standing.WinsNeeded {
			row.Picture(art.Round(round < standing.Wins), small, small)
		}
		row.Gap(side / 5)
		row.Picture(art.Apple, small, small)
	}
	ink := c.Theme().Text
	if standing.Out {
		ink = c.Theme().Quiet
	}
	row.Counter(standing.Text, small, ink)
	return row
}
