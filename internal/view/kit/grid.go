package kit

import (
	"image"
	"slices"

	"snake/internal/view/scene"
)

// Grid is cells of equal size, in reading order. It has fewer columns where its cells would be too narrow.
type Grid struct {
	Columns int    // the most
	Fixed   bool   // the columns have a meaning, as in a calendar, so their number never changes
	Cells   []Node // nil leaves no hole: use an empty Picture for that

	fillsRows bool // the cells of a short last row widen, and each row has its own height
}

// Row puts nodes side by side in equal widths. It breaks into several rows if they would be too narrow.
func Row(nodes ...Node) Node {
	return Grid{Columns: len(present(nodes)), Cells: nodes, fillsRows: true}
}

func (g Grid) width(m *Metrics) int {
	cell := widest(m, present(g.Cells))
	if g.Fixed {
		return g.Columns*(cell+m.Gap) - m.Gap
	}
	return cell
}

// rows divides the cells. It uses no more columns than the number of rows calls for, so 4 never become 3 and 1.
func (g Grid) rows(m *Metrics, width int) (rows [][]Node, columns int) {
	cells := present(g.Cells)
	if len(cells) == 0 {
		return nil, 1
	}
	columns = g.Columns
	if fitting := (width + m.Gap) / (widest(m, cells) + m.Gap); fitting < columns && !g.Fixed {
		rowCount := divideUp(len(cells), max(1, fitting))
		columns = divideUp(len(cells), rowCount)
	}
	return slices.Collect(slices.Chunk(cells, columns)), columns
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// cellOf is one of so many equal parts of a row, with gaps between them.
func cellOf(m *Metrics, row image.Rectangle, index, columns int) image.Rectangle {
	width := (row.Dx()+m.Gap)/columns - m.Gap
	left := row.Min.X + index*(row.Dx()+m.Gap)/columns
	return scene.RectAt(left, row.Min.Y, max(width, 0), row.Dy())
}

// gridRow is one row of a Grid.
type gridRow struct {
	cells   []Node
	columns int
	span    span
}

func (r gridRow) width(*Metrics) int { return 0 }

func (r gridRow) height(*Metrics, int) span { return r.span }

func (r gridRow) place(l *Layout, area image.Rectangle) {
	for i, cell := range r.cells {
		cell.place(l, cellOf(l.Metrics, area, i, r.columns))
	}
}

// asColumn is the grid at a width, as a column of its rows.
func (g Grid) asColumn(m *Metrics, width int) Node {
	divided, columns := g.rows(m, width)
	rows := make([]gridRow, len(divided))
	var tallest span
	for i, cells := range divided {
		row := gridRow{cells: cells, columns: columns}
		if g.fillsRows {
			row.columns = len(cells)
		}
		cellWidth := cellOf(m, image.Rect(0, 0, width, 0), 0, row.columns).Dx()
		for _, cell := range cells {
			row.span = row.span.atLeast(cell.height(m, cellWidth))
		}
		tallest = tallest.atLeast(row.span)
		rows[i] = row
	}
	var nodes []Node
	for _, row := range rows {
		if !g.fillsRows {
			row.span = tallest
		}
		nodes = append(nodes, row)
	}
	return Column(nodes...)
}

func (g Grid) height(m *Metrics, width int) span { return g.asColumn(m, width).height(m, width) }

func (g Grid) place(l *Layout, area image.Rectangle) { g.asColumn(l.Metrics, area.Dx()).place(l, area) }
