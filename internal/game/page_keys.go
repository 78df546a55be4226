package game

import (
	"snake/internal/control"
	"snake/internal/scene"
	"snake/internal/settings"
)

// keySlot is a place for a key.
type keySlot struct {
	action  control.Action
	slot    int
	refused bool // the last key offered would not do
}

func (g *Game) keysPage() page {
	p := page{title: "Keys", footer: "Enter, Esc and the arrows always work in menus"}
	for _, action := range control.Rebindable() {
		r := row{
			Row:    scene.Row{Kind: scene.Slots, Label: action.String()},
			choose: func(slot int) { g.capture = &keySlot{action: action, slot: slot} },
		}
		for slot := range control.Slots {
			r.Values = append(r.Values, g.keyboard().Name(action, slot))
		}
		p.rows = append(p.rows, r)
	}
	if c := g.capture; c != nil {
		p.rows[c.action].Values[c.slot] = "Press a key"
		if p.footer = g.either("Esc: cancel", "B: cancel"); c.refused {
			p.footer = "That key is needed elsewhere.     " + p.footer
		}
	}
	p.rows = append(p.rows, item("Restore defaults", "", func() { g.setKeys(control.DefaultBindings()) }), g.backItem())
	return p
}

// bind gives a key to the slot that is waiting for one.
func (g *Game) bind(key control.Keystroke) {
	keys, ok := g.keyboard().Rebind(g.capture.action, g.capture.slot, key.Position)
	g.capture.refused = !ok
	if ok {
		g.capture = nil
		g.setKeys(keys)
	}
}

func (g *Game) setKeys(keys control.Bindings) {
	g.change(func(s *settings.Settings) { s.Keys = keys })
}
