package game

import (
	"image"
	"slices"

	"snake/internal/control"
	"snake/internal/scene"
)

// menu is an open page, and the player's place on it.
type menu struct {
	page   func() page
	cursor scene.Target
}

// show makes the page, and keeps the cursor on a row that can be chosen.
func (m *menu) show() page {
	p := m.page()
	m.cursor.Row = min(m.cursor.Row, len(p.rows)-1)
	if p.rows[m.cursor.Row].choose == nil {
		m.move(p, 1)
	}
	return p
}

func (m *menu) move(p page, by int) {
	for range p.rows {
		if m.cursor.Row = cycle(m.cursor.Row, by, len(p.rows)); p.rows[m.cursor.Row].choose != nil {
			return
		}
	}
}

// topMenu is the panel on screen, or nil. A result is a menu that only the
// mouse can move in: it is made anew each time, on its first item.
func (g *Game) topMenu() *menu {
	switch {
	case len(g.menus) > 0:
		return g.menus[len(g.menus)-1]
	case g.play.phase == ended:
		return &menu{page: g.resultPage}
	}
	return nil
}

func (g *Game) openMenu() {
	g.pause()
	g.notices = notices{}
	g.open(g.mainPage)
}

func (g *Game) open(page func() page) { g.setMenus(append(g.menus, &menu{page: page})) }

func (g *Game) back() { g.setMenus(g.menus[:len(g.menus)-1]) }

func (g *Game) closeMenus() { g.setMenus(nil) }

func (g *Game) setMenus(menus []*menu) {
	// Each speed has its own scores, so a game cannot change speed midway.
	// Waiting until the menu closes lets the player think better of it.
	if len(menus) == 0 && g.speedChanged() {
		g.restart()
	}
	g.menus, g.hotspots = menus, nil
}

// speedChanged reports whether the player's game was begun under another speed setting.
func (g *Game) speedChanged() bool {
	return g.play.show == nil && g.play.speedSetting != g.settings.Speed
}

func (g *Game) navigate(action control.Action) {
	m := g.topMenu()
	page := m.show()
	row := page.rows[m.cursor.Row]
	by := 1
	if action == control.Up || action == control.Left {
		by = -1
	}
	switch action {
	case control.Up, control.Down:
		m.move(page, by)
	case control.Left, control.Right:
		if row.adjust != nil {
			row.adjust(by)
		} else if row.Kind == scene.Slots {
			m.cursor.Column = cycle(m.cursor.Column, by, len(row.Values))
		}
	case control.Confirm, control.Pause:
		row.choose(m.cursor.Column)
	case control.Back:
		g.back()
	case control.Menu:
		g.closeMenus()
	}
}

// point selects what is under the mouse, and chooses it on a click.
func (g *Game) point(at image.Point, clicked bool) {
	m := g.topMenu()
	if g.capture != nil && clicked {
		g.capture = nil
	} else if target, found := g.targetAt(at); found && m != nil && g.capture == nil {
		m.cursor.Row = target.Row
		row := m.show().rows[m.cursor.Row]
		if row.Kind == scene.Slots {
			m.cursor.Column = max(0, target.Column)
		}
		switch {
		case clicked && row.Kind == scene.Choice && target.Column == 0:
			row.adjust(-1)
		case clicked:
			row.choose(m.cursor.Column)
		}
	}
}

func (g *Game) targetAt(at image.Point) (scene.Target, bool) {
	for _, spot := range slices.Backward(g.hotspots) {
		if at.In(spot.Rect) {
			return spot.Target, true
		}
	}
	return scene.Target{}, false
}
