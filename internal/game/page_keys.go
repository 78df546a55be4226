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
	for action := control.Up; action <= control.Mute; action++ {
		r := row{
			Row:    scene.Row{Kind: scene.Slots, Label: action.String()},
			choose: func(slot int) { g.capture = &keySlot{action: action, slot: slot} },
		}
		for _, key := range g.settings.Keys[action] {
			r.Values = append(r.Values, key.String())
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
	keys, c := g.settings.Keys, g.capture
	if c.refused = !keys.Bind(c.action, c.slot, key.For(c.action)); !c.refused {
		g.capture = nil
		g.setKeys(keys)
	}
}

func (g *Game) setKeys(keys control.Bindings) {
	g.change(func(s *settings.Settings) { s.Keys = keys })
}
