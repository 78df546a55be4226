package home

import (
	"image"

	"snake/internal/view/scene"
)

// layout is where the parts of the screen are.
type layout struct {
	logo, hint image.Rectangle
	rects      []image.Rectangle // one for each item. It is empty for an item that is scrolled out of view.
	topRow     int
	scrollBar  image.Rectangle // the part of it that stands for the rows in view, if not all are
}

// isList reports whether the window is too small for a grid of tiles.
func isList(view scene.View) bool {
	size := view.Points()
	return size.X < 440 || size.Y < 400
}

func (h *Home) layOut(items []item) layout {
	// A television may crop 5% from each edge.
	window := h.ui.View.Pixels
	safe := scene.Centred(image.Rectangle{Max: window}, window.X*9/10, window.Y*9/10)
	if isList(h.ui.View) {
		return h.layOutList(safe, len(items))
	}
	// In a very wide or very tall window, tiles that filled it would lose their shape.
	room := scene.Centred(safe, min(safe.Dx(), safe.Dy()*2), min(safe.Dy(), safe.Dx()*3/2))
	return h.layOutGrid(room, items)
}

// layOutList scrolls no further than it must to keep the cursor in view.
func (h *Home) layOutList(room image.Rectangle, count int) layout {
	rowHeight := scene.Scaled(41, h.ui.View.Scale)
	l := layout{rects: make([]image.Rectangle, count)}
	l.logo = scene.CutTop(&room, rowHeight*5/6)
	l.hint = scene.CutBottom(&room, rowHeight/3)
	rows := max(1, room.Dy()/rowHeight)
	l.topRow = max(0, min(max(h.topRow, h.cursor+1-rows), h.cursor, count-rows))
	for i := l.topRow; i < min(count, l.topRow+rows); i++ {
		l.rects[i] = scene.GridCell(room, image.Pt(1, rows), image.Pt(0, i-l.topRow))
		l.rects[i].Min.Y += rowHeight / 12
	}
	if rows < count {
		top := room.Min.Y + room.Dy()*l.topRow/count
		l.scrollBar = scene.RectAt(room.Max.X+rowHeight/10, top, rowHeight/10, room.Dy()*rows/count)
	}
	return l
}

func (h *Home) layOutGrid(room image.Rectangle, items []item) layout {
	unit := min(room.Dy(), room.Dx()*9/10)
	gap := unit / 40
	columns := 2
	if room.Dx()*10 >= room.Dy()*13 {
		columns = 3
	}

	var l layout
	l.logo = scene.CutTop(&room, unit*3/20)
	l.hint = scene.CutBottom(&room, unit/18)
	footer := scene.CutBottom(&room, unit*2/25)
	if items[0].kind == continueItem {
		width := l.logo.Dx() * 11 / 20
		if columns == 3 {
			width = l.logo.Dx() * 9 / 20
		}
		l.logo.Max.X -= width
		l.rects = append(l.rects, scene.RectAt(l.logo.Max.X, l.logo.Min.Y+gap/2, width, l.logo.Dy()-gap))
	}

	tiles := count(items, tileItem)
	room.Min.Y += gap
	room.Max.Y -= gap
	l.rects = append(l.rects, spread(room, image.Pt(columns, (tiles+columns-1)/columns), gap)[:tiles]...)

	language := footer
	language.Max.X = footer.Min.X + footer.Dy()*5/4
	footer.Min.X = language.Max.X + gap/2
	l.rects = append(l.rects, language)
	l.rects = append(l.rects, h.layOutButtons(footer, items, gap/2)...)
	return l
}

// layOutButtons gives each button a share of the row that suits the length of its title.
func (h *Home) layOutButtons(row image.Rectangle, items []item, gap int) (rects []image.Rectangle) {
	const textSize = 20 // Any size gives the same shares.
	var shares []int
	total := 0
	for _, it := range items {
		if it.kind == buttonItem {
			share := h.ui.Font.Width(it.title, textSize) + 2*textSize
			shares = append(shares, share)
			total += share
		}
	}
	width := row.Dx() + gap
	taken := 0
	for _, share := range shares {
		left := row.Min.X + width*taken/total
		taken += share
		right := row.Min.X + width*taken/total - gap
		rects = append(rects, image.Rect(left, row.Min.Y, right, row.Max.Y))
	}
	return rects
}

func count(items []item, kind itemKind) (n int) {
	for _, item := range items {
		if item.kind == kind {
			n++
		}
	}
	return n
}

// spread divides an area into a grid of equal cells with gaps between them, in reading order.
func spread(area image.Rectangle, size image.Point, gap int) (cells []image.Rectangle) {
	width := (area.Dx()+gap)/size.X - gap
	height := (area.Dy()+gap)/size.Y - gap
	for i := range size.X * size.Y {
		x := area.Min.X + i%size.X*(width+gap)
		y := area.Min.Y + i/size.X*(height+gap)
		cells = append(cells, scene.RectAt(x, y, width, height))
	}
	return cells
}

// parts is where the parts of one tile, or of Continue, are.
type parts struct {
	picture image.Rectangle
	columns int // of the picture
	text    image.Rectangle
	options image.Rectangle // empty if the item has none
}

func partsOf(it item, rect image.Rectangle) (p parts) {
	padding := max(3, min(rect.Dy()/20, rect.Dx()/36))
	p.text = rect.Inset(padding)
	switch {
	case it.kind != tileItem:
		p.text.Min.X += rect.Dy() / 6
		p.text.Max.X -= rect.Dy() / 6
	case rect.Dx() > 3*rect.Dy():
		p.columns = leastColumns
		side := p.text.Dy() / pictureRows
		top := p.text.Min.Y + (p.text.Dy()-side*pictureRows)/2
		p.picture = scene.RectAt(p.text.Min.X, top, side*p.columns, side*pictureRows)
		p.text.Min.X = p.picture.Max.X + padding
	default:
		wantedSide := max(1, p.text.Dy()*5/8/pictureRows)
		p.columns = min(max((p.text.Dx()+wantedSide-1)/wantedSide, leastColumns), mostColumns)
		side := p.text.Dx() / p.columns
		p.picture = scene.Centred(scene.CutTop(&p.text, side*pictureRows), side*p.columns, side*pictureRows)
		p.text.Min.Y += padding / 2
	}
	p.text.Min.X += padding
	if it.options != nil {
		p.options = p.text
		p.options.Min.X = p.text.Max.X - max(min(p.text.Dy(), p.text.Dx()/5), min(p.text.Dx()*3/10, p.text.Dy()*2))
		p.text.Max.X = p.options.Min.X - padding
	}
	return p
}
