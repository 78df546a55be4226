package menu

import (
	"snake/internal/control"
	"snake/internal/view/widget"
)

// Menu is an open page, and the player's place on it.
type Menu struct {
	source Source
	cursor widget.Target

	// anchor is the row that stays in view. Hovering leaves it alone, or rows would scroll from under the mouse.
	anchor   int
	scrolled bool // the anchor has been set. Until then it is the first item.
}

// New opens a page on its first item.
func New(source Source) *Menu { return &Menu{source: source} }

// Panel is the page as it is to be drawn.
func (m *Menu) Panel() widget.Panel {
	page := m.source()
	panel := widget.Panel{Title: page.Title, TitleInk: page.TitleInk, Footer: page.Footer}
	panel.Selected = page.clampCursor(m.cursor)
	panel.Anchor = min(max(m.anchor, 0), len(page.Rows)-1)
	if !m.scrolled {
		panel.Anchor = page.clampCursor(widget.Target{}).Row
	}
	for i, row := range page.Rows {
		if row.namesButton && i != panel.Selected.Row {
			row.Values = []string{""}
		}
		panel.Rows = append(panel.Rows, row.Row)
	}
	return panel
}

// Act moves the cursor, or uses the row that it is on. It reports whether the cursor has moved.
func (m *Menu) Act(action control.Action) (moved bool) {
	page := m.source()
	m.cursor = page.clampCursor(m.cursor)
	before := m.cursor
	row := page.Rows[m.cursor.Row]
	switch action {
	case control.Up:
		m.cursor.Row = page.nextItem(m.cursor.Row, -1)
	case control.Down:
		m.cursor.Row = page.nextItem(m.cursor.Row, 1)
	case control.Left:
		m.moveAcross(row, -1)
	case control.Right:
		m.moveAcross(row, 1)
	case control.Confirm, control.Pause:
		row.choose(m.cursor.Column)
	}
	m.ScrollTo(m.cursor.Row)
	return m.cursor != before
}

// ScrollTo brings a row to the middle, or as near as the page allows.
func (m *Menu) ScrollTo(row int) {
	m.anchor = row
	m.scrolled = true
}

// OnFirstItem reports whether nothing above the cursor can be chosen.
func (m *Menu) OnFirstItem() bool {
	page := m.source()
	return page.clampCursor(m.cursor).Row == page.clampCursor(widget.Target{}).Row
}

func (m *Menu) moveAcross(row Row, by int) {
	if row.adjust != nil {
		row.adjust(by)
	} else if row.Kind == widget.Slots {
		m.cursor.Column = Cycle(m.cursor.Column, by, len(row.Values))
	}
}

// Point selects a target of the panel, and uses it on a click.
func (m *Menu) Point(target widget.Target, clicked bool) {
	if target.Column == widget.MoreArrow {
		if clicked {
			m.ScrollTo(target.Row)
		}
		return
	}
	row := m.source().Rows[target.Row]
	m.cursor.Row = target.Row
	if row.Kind == widget.Slots {
		m.cursor.Column = max(0, target.Column)
	}
	switch {
	case clicked && row.Kind == widget.Choice && target.Column == 0:
		row.adjust(-1)
	case clicked:
		row.choose(m.cursor.Column)
	}
}

// clampCursor puts a cursor on a row that can be chosen: the page may have changed under it.
func (p Page) clampCursor(cursor widget.Target) widget.Target {
	cursor.Row = min(cursor.Row, len(p.Rows)-1)
	if p.Rows[cursor.Row].choose == nil {
		cursor.Row = p.nextItem(cursor.Row, 1)
	}
	return cursor
}

func (p Page) nextItem(row, by int) int {
	for range p.Rows {
		row = Cycle(row, by, len(p.Rows))
		if p.Rows[row].choose != nil {
			break
		}
	}
	return row
}
