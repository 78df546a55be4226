package options

import (
	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// prompt is the card that waits for a key or a button. It has no controls, because any press may be the answer.
type prompt struct {
	ui *screen.UI

	title, request string
	refusal        string // shown after a key or a button that cannot be used
	wayOut         string // how to cancel

	offer      func(control.Input) answer
	hasRefused bool
}

// answer is what an input means to a prompt.
type answer uint8

const (
	noAnswer answer = iota
	refused
	accepted
)

// Handle offers each input as the answer. A press that is no answer cancels the prompt.
func (p *prompt) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		answer := p.offer(e.Input)
		if answer == accepted {
			p.ui.Nav.Back()
		}
		p.hasRefused = p.hasRefused || answer == refused
		// The key that opened the prompt may still be held, and must not cancel it.
		return answer != noAnswer || e.Input.Key.Repeat
	case screen.Act, screen.Wheel, screen.Click:
		p.ui.Nav.Back()
	}
	return false
}

func (p *prompt) Draw(c *scene.Canvas, _ bool) {
	refusal := kit.Text{Words: p.refusal, Ink: kit.Alert, Align: kit.Centre}
	body := kit.Column(kit.Note(p.request), kit.If(p.hasRefused, refusal), kit.Detail(p.wayOut).Centred())
	widget.Dim(c, c.Window(), c.Theme().Board)
	kit.Page{Title: p.title, Body: body}.LayAsCard(p.ui.View, p.ui.Font, kit.Cursor{}).Draw(c)
}

func (p *prompt) State() screen.State { return screen.State{HasCursor: true, HasBackButton: true} }

func (p *prompt) Title() string { return "" }
