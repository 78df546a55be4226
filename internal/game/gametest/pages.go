package gametest

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/view/kit"
	"snake/internal/world"
)

// Top is the screen on top.
func (p *Player) Top() screen.Screen { return p.Screens()[len(p.Screens())-1] }

// Background is the FullWindow screen that is in view.
func (p *Player) Background() screen.Screen {
	for _, open := range slices.Backward(p.Screens()) {
		if open.State().FullWindow {
			return open
		}
	}
	return nil
}

// GameIsCovered reports whether the screen on top is not a game.
func (p *Player) GameIsCovered() bool { return !p.Top().State().ShowsGame() }

// Layout is the page or the card on top as it is drawn, or nil if there is none.
func (p *Player) Layout() *kit.Layout {
	if page, ok := p.Top().(interface{ Layout() *kit.Layout }); ok {
		return page.Layout()
	}
	return nil
}

// Focused is the label of the control in focus.
func (p *Player) Focused() string { return p.Layout().Focus().Label }

// ControlIndex finds a control on the page by its label or its ID, or returns -1.
func ControlIndex(layout *kit.Layout, label string) int {
	return slices.IndexFunc(layout.Controls, func(c kit.Placed) bool { return c.Label == label || c.ID == label })
}

// Ways finds the first step from the focus towards each control that the directions can reach, by the control's index.
func Ways(layout *kit.Layout) map[int]control.Action {
	start := ControlIndex(layout, layout.Cursor.ID)
	ways := map[int]control.Action{start: control.None}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, action := range control.Directions() {
			way := image.Point(world.Cell{}.Toward(action.Dir()))
			next := layout.Neighbour(from, way)
			if _, seen := ways[next]; seen || way.X != 0 && layout.Controls[from].Adjust != nil {
				continue
			}
			ways[next] = cmp.Or(ways[from], action)
			queue = append(queue, next)
		}
	}
	return ways
}

// WalkTo moves the focus to a control by a device's directions. It looks on every tab, and down a long list.
func (p *Player) WalkTo(label string, press func(control.Action)) {
	p.T.Helper()
	for range 100 {
		layout := p.Layout()
		if layout == nil {
			break
		}
		target := ControlIndex(layout, label)
		way, reachable := Ways(layout)[target]
		switch {
		case reachable && way == control.None:
			return
		case reachable:
			press(way)
		case ControlIndex(layout, kit.TabsID) >= 0:
			press(control.StepOn)
		default:
			press(control.Down)
		}
	}
	p.T.Fatalf("no way to %q in %q", label, p.Text())
}

// PressKeyFor presses the key for a direction, or for the next tab.
func (p *Player) PressKeyFor(action control.Action) {
	if action == control.StepOn {
		p.Press(".")
	} else {
		p.Press(action.String())
	}
}

// MoveTo moves the focus to a control by the keys.
func (p *Player) MoveTo(label string) {
	p.T.Helper()
	p.WalkTo(label, p.PressKeyFor)
}

// Choose presses Enter on one control after another.
func (p *Player) Choose(labels ...string) {
	p.T.Helper()
	for _, label := range labels {
		p.MoveTo(label)
		p.Press("Enter")
	}
}

// IsOnHome reports whether Home is in view, with no card over it.
func (p *Player) IsOnHome() bool {
	return p.Top() == p.Background() && p.Top().Title() == p.UI.T("Home")
}

// FromHome goes to Home by keys, and then chooses items. A label that ends in + opens that tile's options.
func (p *Player) FromHome(labels ...string) {
	p.T.Helper()
	for tries := 0; !p.IsOnHome(); tries++ {
		if tries == 10 {
			p.T.Fatalf("no way Home from %q", p.Text())
		}
		if layout := p.Layout(); layout != nil && ControlIndex(layout, p.UI.T("Home")) >= 0 {
			p.Choose(p.UI.T("Home"))
		} else {
			p.Press("Escape")
		}
	}
	for _, label := range labels {
		tile, options := strings.CutSuffix(label, "+")
		p.MoveTo(tile)
		if options {
			p.Press("Space")
		} else {
			p.Press("Enter")
		}
	}
}

// ChooseByPad is Choose with a pad's buttons.
func (p *Player) ChooseByPad(pad int, labels ...string) {
	p.T.Helper()
	for _, label := range labels {
		p.WalkTo(label, func(action control.Action) { p.PressPad(pad, action) })
		p.PressPad(pad, control.Confirm)
	}
}
