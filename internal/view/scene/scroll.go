package scene

import (
	"image"
)

// leastSpacing is how far a panel's rows may be squeezed before they scroll instead.
const leastSpacing = 0.72

// span is the rows of a panel that are in view.
type span struct {
	first, end int
	height     float64 // in points
}

// scroll picks the rows round the anchor that fit some room, of which the title
// and the footer take a part. Both are in points.
func (c *Canvas) scroll(p Panel, room, taken float64) span {
	heights := make([]float64, len(p.Rows))
	all := span{end: len(p.Rows)}
	for i, row := range p.Rows {
		heights[i] = c.rowHeight(row)
		all.height += heights[i]
	}
	free := room/leastSpacing - taken
	if c.view.Roomy {
		free = room - taken
	}
	if p.Aside || all.height <= free || len(p.Rows) == 0 {
		return all
	}

	// Its height is the same wherever it is scrolled to, so that the card keeps still.
	shown := span{p.Anchor, p.Anchor + 1, max(free, heights[p.Anchor])}
	free -= heights[p.Anchor]
	for grew := true; grew; {
		grew = false
		if shown.end < len(heights) && heights[shown.end] <= free {
			free -= heights[shown.end]
			shown.end++
			grew = true
		}
		if shown.first > 0 && heights[shown.first-1] <= free {
			shown.first--
			free -= heights[shown.first]
			grew = true
		}
	}
	return shown
}

// rows draws those in view, beside a scroll bar if there are others.
func (s *sheet) rows(p Panel, shown span) {
	top := s.free.Min.Y
	for i := shown.first; i < shown.end; i++ {
		s.row(i, p.Rows[i], p.Selected)
	}
	if shown.end-shown.first == len(p.Rows) {
		return
	}
	track := rectAt(s.free.Max.X+s.x(4), top, s.x(6), int(shown.height*s.down))
	thumb := image.Rect(track.Min.X, top+track.Dy()*shown.first/len(p.Rows), track.Max.X, top+track.Dy()*shown.end/len(p.Rows))
	s.add(track, Look{Radius: s.x(3), Fill: s.theme.Outline})
	s.add(thumb, Look{Radius: s.x(3), Fill: s.theme.Accent})
	s.free.Min.Y = track.Max.Y
}
