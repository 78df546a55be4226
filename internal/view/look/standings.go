package look

import (
	"image"
	"slices"

	"snake/internal/view/scene"
)

// StandingArt is a look's pictures for the standings of a match.
type StandingArt struct {
	Rival      func(rival int, out bool) scene.Picture
	RivalWidth int // as a multiple of its height
	Round      func(won bool) scene.Picture
	Apple      scene.Picture
	Crown      scene.Picture
}

// DrawStandings gives each rival an equal share of a strip, for a picture, the rounds won and the score.
// Where a share is too narrow, a match of several rounds does without its count of apples.
func DrawStandings(c *scene.Canvas, strip image.Rectangle, standings []Standing, art StandingArt) {
	share := strip.Dx() / len(standings)
	// The size leaves room for the longest score, so that it does not change during a match.
	units := art.RivalWidth + 3
	if rounds := standings[0].WinsNeeded; rounds > 0 {
		units += rounds + 1
	}
	table := standingsTable{canvas: c, art: art, withApples: true}
	table.side = max(1, min(strip.Dy()*2/3, share*6/5/units))
	rows := table.rows(standings)
	if slices.ContainsFunc(rows, func(row *Row) bool { return row.Width() > share }) {
		table.withApples = false
		rows = table.rows(standings)
	}
	indent := max(0, share-table.side*units*5/6) / 2
	for i, row := range rows {
		row.Draw(strip.Min.X+i*share+max(0, min(indent, share-row.Width())), strip.Min.Y+strip.Dy()/2)
	}
}

// standingsTable lays out the rows of the standings, all alike.
type standingsTable struct {
	canvas     *scene.Canvas
	art        StandingArt
	side       int // the height of a rival's picture
	withApples bool
}

func (t standingsTable) rows(standings []Standing) (rows []*Row) {
	for rival, standing := range standings {
		rows = append(rows, t.row(standing, rival))
	}
	return rows
}

func (t standingsTable) row(standing Standing, rival int) *Row {
	colours := t.canvas.Theme()
	leastText := t.canvas.View().LeastText()
	row := NewRow(t.canvas)
	if standing.Clock {
		row.Clock(standing.Text, max(t.side, leastText), colours.Accent, standing.Urgent)
		return row
	}
	row.Picture(t.portrait(standing, rival), t.art.RivalWidth*t.side, t.side)
	row.Gap(t.side / 5)
	small := max(1, t.side*4/5)
	if standing.WinsNeeded > 0 {
		for round := range standing.WinsNeeded {
			row.Picture(t.art.Round(round < standing.Wins), small, small)
		}
		if !t.withApples {
			return row
		}
		row.Gap(t.side / 5)
		row.Picture(t.art.Apple, small, small)
	}
	ink := colours.Text
	if standing.Out {
		ink = colours.Quiet
	}
	row.Counter(standing.Text, max(small, leastText), ink)
	return row
}

// portrait is a rival's picture. The leader's crown sits on its corner, so that nothing moves when the lead changes.
func (t standingsTable) portrait(standing Standing, rival int) scene.Picture {
	picture := t.art.Rival(rival, standing.Out)
	if !standing.Leading {
		return picture
	}
	return func(c *scene.Canvas, area image.Rectangle) {
		picture(c, area)
		side := t.side * 4 / 5
		headLeft := area.Max.X - t.side
		t.art.Crown(c, scene.RectAt(max(0, headLeft-side*3/4), area.Min.Y-t.side/4, side, side))
	}
}
