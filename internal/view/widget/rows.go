package widget

import (
	"cmp"
	"image"
	"image/color"

	"snake/internal/view/scene"
)

const itemTextSize = 21

func (l *panelLayout) row(index int, row Row, selected Target) {
	ink := l.colours.Text
	if row.Marked {
		ink = l.colours.Accent
	}
	switch row.Kind {
	case Note:
		for _, line := range l.noteLines(row) {
			l.text(l.take(entryHeight), middle, line, noteTextSize, ink)
		}
		l.take(6)
	case Heading:
		l.entry(row, 15, l.colours.Quiet)
	case Entry:
		l.entry(row, noteTextSize, cmp.Or(row.Ink, ink))
	case Figure:
		l.picture(row.Picture, l.take(row.Height))
	case Legend:
		l.item(index, row, Target{Row: -1})
	default:
		l.item(index, row, selected)
	}
}

func (l *panelLayout) entry(row Row, size float64, ink color.RGBA) {
	box := l.inset(l.take(entryHeight))
	columns := l.columns(box, row.Widths...)
	if len(columns) > 0 {
		box.Max.X = columns[0].Min.X
	}
	l.text(box, left, row.Label, size, ink)
	for i, column := range columns {
		l.text(column, right, row.Values[i], size, ink)
	}
}

func (l *panelLayout) item(index int, row Row, selected Target) {
	whole := l.take(l.rowHeight(row))
	box := l.inset(whole)
	ink := l.colours.Text
	quiet := l.colours.Quiet
	labelInk := cmp.Or(row.Ink, ink)
	if row.Kind != Legend {
		l.hotspots = append(l.hotspots, hotspot{whole, Target{index, WholeRow}})
	}
	if index == selected.Row && row.Kind != Slots {
		l.highlight(whole, l.colours.Accent)
		ink = l.colours.AccentInk
		quiet = ink
		labelInk = ink
	}

	if row.Picture != nil {
		picture := whole.Inset(scene.Scaled(5, l.down))
		picture.Max.X = picture.Min.X + picture.Dy()*7/5
		l.picture(row.Picture, picture)
		box.Min.X = picture.Max.X + l.x(10)
		if row.Kind != Choice {
			l.caption(row, box, labelInk, quiet)
			return
		}
	}

	if row.Kind == Captioned {
		l.caption(row, box, labelInk, quiet)
		return
	}
	if row.Icon != nil {
		side := whole.Dy() * 3 / 5
		l.picture(row.Icon, scene.RectAt(box.Min.X, whole.Min.Y+(whole.Dy()-side)/2, side, side))
		box.Min.X += side + l.x(8)
	}

	var columns []image.Rectangle
	switch row.Kind {
	case Choice:
		columns = l.columns(whole, 40, 170, 40)
		l.text(columns[0], middle, "◄", 14, quiet)
		l.text(columns[1], middle, row.Values[0], itemTextSize, ink)
		l.text(columns[2], middle, "►", 14, quiet)
	case Slots:
		columns = l.columns(whole, 135, 135)
		for i, column := range columns {
			slot := scene.Style{Radius: l.x(7), Fill: l.colours.Surface, Border: l.x(1), Edge: l.colours.Outline}
			ink := l.colours.Text
			if selected == (Target{index, i}) {
				slot.Fill = l.colours.Accent
				ink = l.colours.AccentInk
			}
			l.canvas.Put(column.Inset(scene.Scaled(3, l.down)), slot)
			l.text(l.inset(column), middle, cmp.Or(row.Values[i], "–"), noteTextSize, ink)
		}
	default:
		for _, value := range row.Values {
			column := l.columns(box, 225)[0]
			l.text(column, right, value, 16, quiet)
			box.Max.X = max(column.Min.X, box.Max.X-l.canvas.Font().Width(value, l.x(16))) - l.x(6)
		}
	}
	for i, column := range columns {
		l.hotspots = append(l.hotspots, hotspot{column, Target{index, i}})
		box.Max.X = min(box.Max.X, column.Min.X)
	}
	l.text(box, left, row.Label, itemTextSize, labelInk)
}

// caption is the text beside a picture: the label, above its value.
func (l *panelLayout) caption(row Row, box image.Rectangle, ink, quiet color.RGBA) {
	label := box
	label.Min.Y = box.Min.Y + box.Dy()/14
	label.Max.Y = box.Min.Y + box.Dy()*4/7
	value := box
	value.Min.Y = box.Min.Y + box.Dy()/2
	value.Max.Y = box.Max.Y - box.Dy()/14
	value.Max.X += l.x(panelPadding / 2)
	l.text(label, left, row.Label, itemTextSize, ink)
	l.text(value, left, row.Values[0], 16, quiet)
	if row.Kind == Switch {
		l.toggle(scene.Centred(l.columns(label, 38)[0], l.x(38), l.x(20)), row.Marked, quiet)
	}
}

// toggle is a knob in a slot. One that is on is filled, with the knob on the right.
func (l *panelLayout) toggle(slot image.Rectangle, on bool, edge color.RGBA) {
	knob := scene.RectAt(slot.Min.X, slot.Min.Y, slot.Dy(), slot.Dy())
	fill := l.colours.Surface
	knobFill := l.colours.Quiet
	if on {
		knob = knob.Add(image.Pt(slot.Dx()-slot.Dy(), 0))
		fill = l.colours.Accent
		knobFill = l.colours.AccentInk
	}
	l.canvas.Put(slot, scene.Style{Radius: slot.Dy() / 2, Fill: fill, Border: l.x(1), Edge: edge})
	l.canvas.Put(knob.Inset(l.x(4)), scene.Style{Form: scene.Disc, Fill: knobFill})
}

func (l *panelLayout) highlight(row image.Rectangle, fill color.RGBA) {
	l.canvas.Put(row.Inset(scene.Round(l.down)), scene.Style{Radius: l.x(8), Fill: fill})
}

// inset leaves a row's margins.
func (l *panelLayout) inset(row image.Rectangle) image.Rectangle {
	row.Min.X += l.x(panelPadding)
	row.Max.X -= l.x(panelPadding)
	return row
}

// columns cuts boxes of some widths, in points, from the right end of a row.
func (l *panelLayout) columns(row image.Rectangle, widths ...float64) []image.Rectangle {
	boxes := make([]image.Rectangle, len(widths))
	for i := len(widths) - 1; i >= 0; i-- {
		boxes[i] = row
		boxes[i].Min.X = row.Max.X - l.x(widths[i])
		row.Max.X = boxes[i].Min.X
	}
	return boxes
}
