package picker

import (
	"image"

	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// These sizes are in points.
const (
	widest        = 1150
	headingHeight = 44
	tabHeight     = 46
	footerLine    = 26
	cardWidth     = 150 // the least, on a page that scrolls
	cardHeight    = 100
)

// A page of up to mostUnscrolled cards is shown whole. Its cards are no larger than on a page of fewestCards.
const (
	mostUnscrolled = 8
	fewestCards    = 6
)

// layout is where the picker's parts are in a window.
type layout struct {
	heading, tabs, cards, detail, hints image.Rectangle
	gap                                 int
	tabCount                            int // 0 if there is only one page

	columns, rows int // of the cards in view
	topRow        int
	first, end    int // the indexes of the cards in view
}

// layout keeps the selected card in view, whatever the window has become.
func (p *Picker) layout() layout {
	view := p.ui.View
	free := view.SafeArea().Inset(view.Px(2))
	free = scene.Centred(free, min(free.Dx(), view.Px(widest)), free.Dy())
	line := max(view.Px(footerLine), widget.TwoLines)
	l := layout{gap: view.Px(4), tabCount: len(p.pages())}
	l.heading = scene.CutTop(&free, view.Px(headingHeight))
	if l.tabCount > 1 {
		l.tabs = scene.CutTop(&free, view.Px(tabHeight))
	} else {
		l.tabCount = 0
	}
	l.hints = scene.CutBottom(&free, line)
	l.detail = scene.CutBottom(&free, line)

	count := p.page().Count
	if count <= mostUnscrolled {
		l.columns, l.rows = largestGrid(free.Size(), max(count, fewestCards))
	} else {
		l.columns = max(1, free.Dx()/view.Px(cardWidth))
		l.rows = max(1, free.Dy()/view.Px(cardHeight))
		l.rows = min(l.rows, max(2, free.Dy()*5/4*l.columns/max(1, free.Dx())))
	}
	squareCards := free.Dx() / l.columns * l.rows
	l.cards = scene.Centred(free, free.Dx(), min(free.Dy(), squareCards))

	row := p.cursor() / l.columns
	lastTopRow := max(0, (count-1)/l.columns+1-l.rows)
	l.topRow = min(max(p.topRow, row+1-l.rows), row, lastTopRow)
	l.first = l.topRow * l.columns
	l.end = min(count, l.first+l.rows*l.columns)
	return l
}

// largestGrid is the grid that gives so many cards the largest pictures.
func largestGrid(room image.Point, cards int) (columns, rows int) {
	best := -1
	for across := 1; across <= cards; across++ {
		down := (cards + across - 1) / across
		size := min(room.X/across*4, room.Y/down*5) // a card is best at 5 by 4
		if size > best {
			best = size
			columns = across
			rows = down
		}
	}
	return columns, rows
}

func (l layout) card(index int) image.Rectangle {
	cell := image.Pt(index%l.columns, index/l.columns-l.topRow)
	return scene.GridCell(l.cards, image.Pt(l.columns, l.rows), cell).Inset(l.gap)
}

func (l layout) tab(index int) image.Rectangle {
	tab := scene.GridCell(l.tabs.Inset(l.gap/2), image.Pt(l.tabCount, 1), image.Pt(index, 0))
	return tab.Inset(l.gap / 2)
}
