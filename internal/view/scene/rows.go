package scene

import (
	"cmp"
	"image"
	"image/color"
)

const itemTextSize = 21

func (s *sheet) row(index int, row Row, selected Target) {
	ink := s.theme.Text
	if row.Marked {
		ink = s.theme.Accent
	}
	switch row.Kind {
	case Note:
		for _, line := range s.noteLines(row) {
			s.text(s.take(entryHeight), middle, line, noteTextSize, ink)
		}
		s.take(6)
	case Heading:
		s.entry(row, 15, s.theme.Quiet)
	case Entry:
		s.entry(row, noteTextSize, ink)
	case Legend:
		s.item(index, row, Target{Row: -1})
	default:
		s.item(index, row, selected)
	}
}

func (s *sheet) entry(row Row, size float64, ink color.RGBA) {
	box := s.inset(s.take(entryHeight))
	s.text(box, left, row.Label, size, ink)
	for i, column := range s.columns(box, 90, 110, 140)[:len(row.Values)] {
		s.text(column, right, row.Values[i], size, ink)
	}
}

func (s *sheet) item(index int, row Row, selected Target) {
	whole := s.take(s.rowHeight(row))
	box, ink, quiet := s.inset(whole), s.theme.Text, s.theme.Quiet
	labelInk := cmp.Or(row.Ink, ink)
	if row.Kind != Legend {
		s.hotspots = append(s.hotspots, hotspot{whole, Target{index, WholeRow}})
	}
	if index == selected.Row && row.Kind != Slots {
		s.highlight(whole, s.theme.Accent)
		ink, quiet, labelInk = s.theme.AccentInk, s.theme.AccentInk, s.theme.AccentInk
	}

	if row.Picture != nil {
		picture := whole.Inset(scaled(5, s.down))
		picture.Max.X = picture.Min.X + picture.Dy()*7/5
		s.picture(row.Picture, picture)
		box.Min.X = picture.Max.X + s.x(10)
		if row.Kind != Choice {
			s.caption(row, box, labelInk, quiet)
			return
		}
	}

	var columns []image.Rectangle
	switch row.Kind {
	case Choice:
		columns = s.columns(whole, 40, 170, 40)
		s.text(columns[0], middle, "◄", 14, quiet)
		s.text(columns[1], middle, row.Values[0], itemTextSize, ink)
		s.text(columns[2], middle, "►", 14, quiet)
	case Slots:
		columns = s.columns(whole, 135, 135)
		for i, column := range columns {
			fill, ink := s.theme.Surface, s.theme.Text
			if selected == (Target{index, i}) {
				fill, ink = s.theme.Accent, s.theme.AccentInk
			}
			s.add(column.Inset(scaled(3, s.down)), Look{Radius: s.x(7), Fill: fill, Border: s.x(1), Edge: s.theme.Outline})
			s.text(s.inset(column), middle, cmp.Or(row.Values[i], "–"), noteTextSize, ink)
		}
	default:
		for _, value := range row.Values {
			column := s.columns(box, 225)[0]
			s.text(column, right, value, 16, quiet)
			box.Max.X = max(column.Min.X, box.Max.X-s.font.Width(value, s.x(16))) - s.x(6)
		}
	}
	for i, column := range columns {
		s.hotspots = append(s.hotspots, hotspot{column, Target{index, i}})
		box.Max.X = min(box.Max.X, column.Min.X)
	}
	s.text(box, left, row.Label, itemTextSize, labelInk)
}

// caption is the text beside a picture: the label, above its value.
func (s *sheet) caption(row Row, box image.Rectangle, ink, quiet color.RGBA) {
	label, value := box, box
	label.Min.Y, label.Max.Y = box.Min.Y+box.Dy()/14, box.Min.Y+box.Dy()*4/7
	value.Min.Y, value.Max.Y = box.Min.Y+box.Dy()/2, box.Max.Y-box.Dy()/14
	value.Max.X += s.x(panelPadding / 2)
	s.text(label, left, row.Label, itemTextSize, ink)
	s.text(value, left, row.Values[0], 16, quiet)
	if row.Kind == Switch {
		s.toggle(centred(s.columns(label, 38)[0], s.x(38), s.x(20)), row.Marked, quiet)
	}
}

// toggle is a knob in a slot. One that is on is filled, with the knob on the right.
func (s *sheet) toggle(slot image.Rectangle, on bool, edge color.RGBA) {
	knob := rectAt(slot.Min.X, slot.Min.Y, slot.Dy(), slot.Dy())
	fill, knobFill := s.theme.Surface, s.theme.Quiet
	if on {
		knob = knob.Add(image.Pt(slot.Dx()-slot.Dy(), 0))
		fill, knobFill = s.theme.Accent, s.theme.AccentInk
	}
	s.add(slot, Look{Radius: slot.Dy() / 2, Fill: fill, Border: s.x(1), Edge: edge})
	s.add(knob.Inset(s.x(4)), Look{Form: Disc, Fill: knobFill})
}

func (s *sheet) highlight(row image.Rectangle, fill color.RGBA) {
	s.add(row.Inset(round(s.down)), Look{Radius: s.x(8), Fill: fill})
}

// inset leaves a row's margins.
func (s *sheet) inset(row image.Rectangle) image.Rectangle {
	row.Min.X += s.x(panelPadding)
	row.Max.X -= s.x(panelPadding)
	return row
}

// columns cuts boxes of some widths, in points, from the right end of a row.
func (s *sheet) columns(row image.Rectangle, widths ...float64) []image.Rectangle {
	boxes := make([]image.Rectangle, len(widths))
	for i := len(widths) - 1; i >= 0; i-- {
		boxes[i] = row
		boxes[i].Min.X = row.Max.X - s.x(widths[i])
		row.Max.X = boxes[i].Min.X
	}
	return boxes
}
