package widget

import (
	"snake/internal/view/scene"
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
func (l *panelLayout) scroll(p Panel, room, taken float64) span {
	heights := make([]float64, len(p.Rows))
	all := span{end: len(p.Rows)}
	for i, row := range p.Rows {
		heights[i] = l.rowHeight(row)
		all.height += heights[i]
	}
	free := room/leastSpacing - taken
	if l.canvas.View().ForTouch {
		free = room - taken
	}
	if p.Undimmed || all.height <= free || len(p.Rows) == 0 {
		return all
	}

	// The height is the same wherever it is scrolled to, so that the card keeps still.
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

// rows draws the rows that are in view, and a scroll bar if there are more.
func (l *panelLayout) rows(p Panel, shown span) {
	top := l.free.Min.Y
	for i := shown.first; i < shown.end; i++ {
		l.row(i, p.Rows[i], p.Selected)
	}
	if shown.end-shown.first == len(p.Rows) {
		return
	}
	track := scene.RectAt(l.free.Max.X+l.x(4), top, l.x(6), int(shown.height*l.down))
	thumb := track
	thumb.Min.Y = top + track.Dy()*shown.first/len(p.Rows)
	thumb.Max.Y = top + track.Dy()*shown.end/len(p.Rows)
	l.canvas.Put(track, scene.Style{Radius: l.x(3), Fill: l.colours.Outline})
	l.canvas.Put(thumb, scene.Style{Radius: l.x(3), Fill: l.colours.Accent})
	if shown.end < len(p.Rows) {
		l.moreArrow(shown.end, track.Max.Y)
	}
	l.free.Min.Y = track.Max.Y
}

// moreArrow points down from the last row in view, so that the space below that row does not look like the end.
// It lies in that space, which ends at bottom, and in the padding after it.
func (l *panelLayout) moreArrow(nextRow, bottom int) {
	gap := l.free
	gap.Max.Y = bottom + scene.Round(panelPadding*l.down)
	size := max(LeastTextSize, l.x(14))
	l.canvas.Put(scene.Centred(gap, 2*size, size), scene.Style{Text: "▼", TextSize: size, Ink: l.colours.Quiet})
	l.hotspots = append(l.hotspots, hotspot{gap, Target{nextRow, MoreArrow}})
}
