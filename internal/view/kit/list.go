package kit

import (
	"cmp"
	"image"
	"strconv"
	"strings"

	"snake/internal/view/scene"
)

// List is a grid that may have thousands of controls, because it makes only those in or near the view.
// They all get the height of the first, so limit their texts with MostLines. A page can have one List.
type List struct {
	Count     int
	CellWidth float64 // the least, in ems. With 0 the list has one column.
	Cell      func(index int) *Control
	Tallest   *Control // sets the height in place of the first, if their texts may wrap
}

// ListEntry is an Entry that always has one height, because a label or a detail that is too long is cut short.
func ListEntry(label, detail string, press func(), after ...Node) *Control {
	caption := Lines(Text{Words: label, MostLines: 1}, Text{Words: detail, Size: Small, Ink: Quiet, MostLines: 1})
	return &Control{Label: label, Face: Line(append([]Node{Stretch(caption)}, after...)...), Press: press}
}

const listPrefix = "list "

// ListID is the ID of a control of a List, by which it can be given the focus.
func ListID(index int) string { return listPrefix + strconv.Itoa(index) }

func (n List) width(m *Metrics) int {
	if n.Count == 0 || n.CellWidth > 0 {
		return m.Ems(n.CellWidth)
	}
	return n.Cell(0).width(m)
}

// measure gives the number of columns, and the distance from one row to the next.
func (n List) measure(m *Metrics, width int) (columns, pitch int) {
	columns = 1
	if n.CellWidth > 0 {
		columns = max(1, (width+m.Gap)/(m.Ems(n.CellWidth)+m.Gap))
	}
	cellWidth := cellOf(m, image.Rect(0, 0, width, 0), 0, columns).Dx()
	return columns, cmp.Or(n.Tallest, n.Cell(0)).height(m, cellWidth).least + m.Gap
}

func (n List) height(m *Metrics, width int) span {
	if n.Count == 0 {
		return span{}
	}
	columns, pitch := n.measure(m, width)
	return exactly(divideUp(n.Count, columns)*pitch - m.Gap)
}

// place adds the rows that can be seen, and those that the focus can reach in one move.
func (n List) place(l *Layout, area image.Rectangle) {
	if n.Count == 0 {
		return
	}
	columns, pitch := n.measure(l.Metrics, area.Dx())
	rows := divideUp(n.Count, columns)
	focused, _ := strconv.Atoi(strings.TrimPrefix(l.Cursor.ID, listPrefix))
	focusedRow := min(focused/columns, rows-1)
	for row := range rows {
		rect := scene.RectAt(area.Min.X, area.Min.Y+row*pitch, area.Dx(), pitch-l.Gap)
		nearFocus := row >= focusedRow-1 && row <= focusedRow+1
		if !rect.Overlaps(l.clip) && !nearFocus && row != 0 && row != rows-1 {
			continue
		}
		for index := row * columns; index < min(n.Count, (row+1)*columns); index++ {
			cell := n.Cell(index)
			cell.ID = ListID(index)
			cell.place(l, cellOf(l.Metrics, rect, index%columns, columns))
		}
	}
}
