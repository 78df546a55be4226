package game

import (
	"image"
	"time"

	"snake/internal/control"
	"snake/internal/menu"
	"snake/internal/scene"
)

// result is the panel at the end of a game. It leaves the board in view.
type result struct {
	board *board
	menu  *menu.Menu
	since time.Time
}

// lateTurn is how long after the end a direction still belongs to the game: the
// usual way to crash is to turn just too late.
const lateTurn = 300 * time.Millisecond

func newResult(b *board, source menu.Source) *result {
	return &result{b, menu.New(source), b.shared.now()}
}

func (r *result) panel() scene.Panel {
	panel, shared := r.menu.Panel(), r.board.shared
	panel.Aside = true
	panel.Avoid = scene.CrashArea(r.board.World, r.board.fit(), shared.view, shared.theme())
	return panel
}

func (r *result) act(action control.Action) {
	if !action.Steers() || r.board.shared.now().Sub(r.since) >= lateTurn {
		r.menu.Act(action)
	}
}

func (r *result) point(at image.Point, clicked bool) {
	if target, found := r.panel().TargetAt(at, r.board.shared.view, r.board.shared.font()); found {
		r.menu.Point(target, clicked)
	}
}

func (r *result) draw(c *scene.Canvas) { c.Panel(r.panel()) }

// menuItem ends every result.
func menuItem(devices *devices, d director) menu.Row {
	return menu.Item("Menu", devices.wording("Esc", "Start"), d.openMainMenu)
}
