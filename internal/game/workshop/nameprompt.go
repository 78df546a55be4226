package workshop

import (
	"image"
	"strings"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/maze"
	"snake/internal/sfx"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// namePrompt takes a name: typed, pasted, or picked letter by letter from a grid.
type namePrompt struct {
	ui        *screen.UI
	name      []rune
	isOld     bool   // the name is untouched, and the first letter replaces it
	composing string // an input method's unfinished text
	selected  int    // the index of the key under the cursor
	accept    func(string)
}

func newNamePrompt(ui *screen.UI, name string, accept func(string)) *namePrompt {
	return &namePrompt{ui: ui, name: []rune(name), isOld: true, accept: accept}
}

func (n *namePrompt) State() screen.State {
	return screen.State{HasCursor: true, HasBackButton: true, Typing: true, TextBox: n.nameBox()}
}

func (n *namePrompt) Title() string { return "" }

func (n *namePrompt) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return n.takeInput(e.Input)
	case screen.Act:
		n.act(e.Action)
	case screen.Hover, screen.Click:
		n.point(e.At, e.Kind == screen.Click)
	}
	return false
}

func (n *namePrompt) takeInput(in control.Input) (used bool) {
	switch in.Kind {
	case control.Typed:
		n.composing = ""
		n.add(in.Text)
	case control.Composing:
		n.composing = in.Text
	case control.KeyPressed:
		return n.takeKey(in.Key)
	default:
		return false
	}
	return true
}

// takeKey keeps the keys that type from doing what they are bound to.
func (n *namePrompt) takeKey(key control.Keystroke) (used bool) {
	n.ui.Devices.UseKeys(control.FirstKeys)
	action, _ := n.ui.Devices.Keyboard().Lookup(key)
	switch {
	case action == control.Fullscreen, action == control.Quit:
		return false
	case n.composing != "": // the keys belong to the input method
		if action == control.Back {
			n.composing = ""
		}
	case key.Position == control.KeyBackspace:
		n.deleteLast()
	case key.Repeat:
	case action == control.Paste:
		n.addPasted(n.ui.Paste())
	case action == control.Confirm:
		n.finish()
	case action == control.Back:
		n.ui.Nav.Back()
	}
	return true
}

func (n *namePrompt) add(text string) {
	if n.isOld {
		n.name = nil
		n.isOld = false
	}
	n.name = append(n.name, []rune(text)...)
	n.name = n.name[:min(len(n.name), maze.MaxName)]
}

// addPasted looks only at the start of the text, which may be huge.
func (n *namePrompt) addPasted(text string) {
	const enoughBytes = 1000
	text = strings.TrimSpace(text[:min(len(text), enoughBytes)])
	if text != "" {
		n.add(maze.TidyName(text))
	}
}

// pick adds a letter from the grid. The first is a capital.
func (n *namePrompt) pick(letter string) {
	if n.isOld || len(n.name) == 0 {
		letter = strings.ToUpper(letter)
	}
	n.add(letter)
}

func (n *namePrompt) deleteLast() {
	n.name = n.name[:max(0, len(n.name)-1)]
	n.isOld = false
}

// finish keeps the old name if the new one is blank.
func (n *namePrompt) finish() {
	n.ui.Nav.Back()
	if strings.TrimSpace(string(n.name)) != "" {
		n.accept(string(n.name))
	}
}

// hasNewLetters reports whether leaving would throw away something that the player has entered.
func (n *namePrompt) hasNewLetters() bool { return !n.isOld && len(n.name) > 0 }

func (n *namePrompt) act(action control.Action) {
	switch {
	case action.Steers():
		n.move(action.Dir())
	case action == control.Confirm:
		n.keys()[n.selected].Press()
	case action == control.Menu:
		n.finish()
	case action == control.Back && n.hasNewLetters():
		n.deleteLast()
	case action == control.Back:
		n.ui.Nav.Back()
	}
}

func (n *namePrompt) move(dir world.Dir) {
	var rects []image.Rectangle
	for _, key := range n.keys() {
		rects = append(rects, key.Rect)
	}
	n.selected = widget.Neighbour(rects, n.selected, image.Point(world.Cell{}.Toward(dir)))
	n.ui.PlaySound(sfx.Tick)
}

func (n *namePrompt) point(at image.Point, clicked bool) {
	for i, key := range n.keys() {
		if at.In(key.Rect) {
			n.selected = i
			if clicked {
				key.Press()
			}
			return
		}
	}
}
