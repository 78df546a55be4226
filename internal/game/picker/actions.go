package picker

import (
	"slices"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/view/garden"
	"snake/internal/view/kit"
)

// Watch is the action that shows the replay of the player's best.
func Watch(ui *screen.UI, watch func()) Action {
	icon := ui.Looks.Art.Icon(garden.PlayIcon, true)
	return Action{Label: ui.T("Watch your best"), Verb: ui.C("hint", "watch"), Key: control.KeyB, Icon: icon, Do: watch}
}

// Edit is an action that opens the editor.
func Edit(ui *screen.UI, label, verb string, edit func()) Action {
	return Action{
		Label: label,
		Verb:  verb,
		Key:   control.KeyE,
		Icon:  ui.Looks.Art.Icon(garden.PencilIcon, true),
		Do:    edit,
	}
}

// second is what the second button does: a card's only action, or the choice among several.
func (p *Picker) second(card Card) Action {
	switch len(card.Actions) {
	case 0:
		return Action{}
	case 1:
		return card.Actions[0]
	}
	icon := p.ui.Looks.Art.Icon(garden.MenuIcon, true)
	return Action{Verb: p.ui.C("hint", "more"), Icon: icon, Do: func() { p.offerActions(card) }}
}

func (p *Picker) offerActions(card Card) {
	ui := p.ui
	var buttons []kit.Node
	for _, action := range card.Actions {
		buttons = append(buttons, kit.Button(action.Label, func() {
			ui.Nav.Back()
			action.Do()
		}))
	}
	ui.OpenCard(func() kit.Page {
		return kit.Page{Title: card.Label, Body: kit.Column(buttons...), Foot: kit.Button(ui.T("Back"), ui.Nav.Back)}
	})
}

// keyed lists the actions of a card that have a key to themselves, which the player has bound to nothing else.
func (p *Picker) keyed(card Card) (actions []Action) {
	for _, action := range card.Actions {
		isTaken := slices.ContainsFunc(actions, func(earlier Action) bool { return earlier.Key == action.Key })
		if !isTaken && p.ui.Devices.Keyboard().IsFree(action.Key) {
			actions = append(actions, action)
		}
	}
	return actions
}

// takeKey does the action that a key stands for on the card in focus.
func (p *Picker) takeKey(in control.Input) bool {
	if in.Kind != control.KeyPressed || in.Key.Repeat || in.Key.Ctrl {
		return false
	}
	d := p.ui.Devices
	for _, action := range p.keyed(p.cardInFocus(p.Tabs()[p.tab])) {
		if d.Keyboard().HasLabel(in.Key.Position, action.Key) {
			d.UseKeys(control.FirstKeys)
			action.Do()
			return true
		}
	}
	return false
}

// keyHints names the keys of a card's actions, where the second button would only offer a choice.
func (p *Picker) keyHints(card Card) (hints []string) {
	d := p.ui.Devices
	if len(card.Actions) < 2 || d.Pad != 0 || d.TouchOnly() {
		return nil
	}
	for _, action := range p.keyed(card) {
		if action.Verb != card.Verb {
			hints = append(hints, d.HintFor(p.ui.KeyWord(action.Key.String()), action.Verb))
		}
	}
	return hints
}
