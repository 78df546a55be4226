package workshop

import (
	"image"
	"strings"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// namePrompt takes a name: typed, pasted, or picked letter by letter.
type namePrompt struct {
	ui       *screen.UI
	name     []rune
	fresh    bool // the first letter replaces the old name
	selected int  // the index of the key under the cursor
	accept   func(string)
}

const (
	promptLetters = "abcdefghijklmnopqrstuvwxyz0123456789-'!"
	promptColumns = 13
)

func newNamePrompt(ui *screen.UI, name string, accept func(string)) *namePrompt {
	return &namePrompt{ui: ui, name: []rune(name), fresh: true, accept: accept}
}

func (n *namePrompt) State() screen.State {
	return screen.State{HasCursor: true, HasBackButton: true, Typing: true, TextBox: n.slot(0, -1, promptColumns)}
}

func (n *namePrompt) Title() string { return "" }

func (n *namePrompt) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return n.takeInput(e.Input)
	case screen.Act, screen.Wheel:
		n.act(e.Action)
	case screen.Hover, screen.Click:
		n.point(e.At, e.Kind == screen.Click)
	}
	return false
}

// takeInput keeps keys that type from doing what they are bound to.
func (n *namePrompt) takeInput(in control.Input) bool {
	if in.Kind == control.Typed {
		n.add(in.Text)
		return true
	}
	if in.Kind != control.KeyPressed {
		return false
	}
	action, _ := n.ui.Devices.Keyboard().Lookup(in.Key)
	key := in.Key.Position
	switch {
	case action == control.Paste:
		n.ui.Effects.Add(effect.Paste{Then: func(text string) { n.add(strings.Join(strings.Fields(text), " ")) }})
	case key == control.KeyBackspace:
		n.deleteLast()
	case key == control.KeyEnter && !in.Key.Alt && !in.Key.Repeat:
		n.finish()
	case action == control.Back, action == control.Fullscreen, action == control.Quit:
		return false
	}
	return true
}

func (n *namePrompt) add(text string) {
	if n.fresh {
		n.name = nil
		n.fresh = false
	}
	n.name = append(n.name, []rune(text)...)
	n.name = n.name[:min(len(n.name), maze.MaxName)]
}

// pick adds a letter from the screen. The first is a capital.
func (n *namePrompt) pick(letter string) {
	if n.fresh || len(n.name) == 0 {
		letter = strings.ToUpper(letter)
	}
	n.add(letter)
}

func (n *namePrompt) deleteLast() {
	n.name = n.name[:max(0, len(n.name)-1)]
	n.fresh = false
}

func (n *namePrompt) finish() {
	n.ui.Nav.Back()
	n.accept(string(n.name))
}

func (n *namePrompt) act(action control.Action) {
	keys := n.keys()
	switch action {
	case control.Left:
		n.selected = menu.Cycle(n.selected, -1, len(keys))
	case control.Right:
		n.selected = menu.Cycle(n.selected, 1, len(keys))
	case control.Up:
		n.selected = max(n.selected-promptColumns, n.selected%promptColumns)
	case control.Down:
		n.selected = min(n.selected+promptColumns, len(keys)-1)
	case control.Confirm:
		keys[n.selected].Press()
	case control.Menu:
		n.finish()
	case control.Back:
		n.ui.Nav.Back()
	}
}

func (n *namePrompt) point(at image.Point, clicked bool) {
	for i, key := range n.keys() {
		if at.In(key.Rect) {
			n.selected = i
			if clicked {
				key.Press()
			}
		}
	}
}

// slot is a place in a grid of keys, whose row -1 is the name's.
func (n *namePrompt) slot(column, row, width int) image.Rectangle {
	side := min(n.ui.View.Pixels.X/promptColumns, n.ui.View.Pixels.Y/6, n.ui.View.Px(58))
	corner := n.ui.View.Pixels.Sub(image.Pt(promptColumns*side, 3*side)).Div(2).Add(image.Pt(column, row).Mul(side))
	return image.Rectangle{corner, corner.Add(image.Pt(width*side, side))}.Inset(side / 20)
}

func (n *namePrompt) keys() (keys widget.Buttons) {
	add := func(rect image.Rectangle, label string, press func()) {
		keys = append(keys, widget.Button{Rect: rect, Label: label, Selected: len(keys) == n.selected, Press: press})
	}
	for i, letter := range promptLetters {
		add(n.slot(i%promptColumns, i/promptColumns, 1), string(letter), func() { n.pick(string(letter)) })
	}
	add(n.slot(0, 3, 4), n.ui.KeyWord("Space"), func() { n.add(" ") })
	add(n.slot(4, 3, 3), n.ui.T("Delete"), n.deleteLast)
	add(n.slot(7, 3, 3), n.ui.T("Cancel"), n.ui.Nav.Back)
	add(n.slot(10, 3, 3), n.ui.T("Done"), n.finish)
	return keys
}

func (n *namePrompt) Draw(c *scene.Canvas, _ bool) {
	widget.Dim(c, image.Rectangle{Max: n.ui.View.Pixels}, c.Theme().Board)
	c.Add(scene.Shape{Rect: n.slot(0, -1, promptColumns).Union(n.slot(0, 3, 1)), Style: scene.Style{Fill: c.Theme().Board}})
	text := string(n.name)
	if !n.fresh {
		text += "_"
	}
	widget.Button{Rect: n.slot(0, -1, promptColumns), Label: text}.Draw(c)
	n.keys().Draw(c)
}
