package daily

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/sfx"
	"snake/internal/view/menu"
	"snake/internal/view/widget"
)

// The keypad has rows of characters, and then a row of commands.
const (
	keypadColumns = 8
	commandRow    = len(challenge.Alphabet) / keypadColumns
)

// CodeEntry takes a challenge's code: typed, or picked character by character.
type CodeEntry struct {
	daily *Daily
	ui    *screen.UI

	entry  challenge.Entry
	cursor image.Point // a column and a row of the keypad. A command is several columns wide.
}

// CodeEntry makes the screen, with nothing entered.
func (d *Daily) CodeEntry() *CodeEntry {
	first := image.Pt(strings.Index(challenge.Alphabet, "1"), 0) // Most codes begin with 1.
	return &CodeEntry{daily: d, ui: d.UI, entry: challenge.CheckEntry(""), cursor: first}
}

// State asks for the whole window. It asks for no typed text while a pad or a finger is in use,
// because some systems would otherwise cover the keypad with a keyboard of their own.
func (e *CodeEntry) State() screen.State {
	d := e.ui.Devices
	touching := d.Pointing && d.Finger
	return screen.State{
		FullWindow:    true,
		HasCursor:     true,
		HasBackButton: true,
		Typing:        !touching && d.Pad == 0,
		TextBox:       layOutCode(e.ui.View).code,
	}
}

// Title names the screen.
func (e *CodeEntry) Title() string { return e.ui.T("Enter a code") }

// Handle adds and deletes characters, and moves the cursor.
func (e *CodeEntry) Handle(event screen.Event) bool {
	switch event.Kind {
	case screen.Raw:
		return e.takeInput(event.Input)
	case screen.Act, screen.Wheel:
		e.act(event.Action)
	case screen.Hover, screen.Click:
		e.point(event.At, event.Kind == screen.Click)
	}
	return false
}

// takeInput keeps keys that type from doing what they are bound to.
func (e *CodeEntry) takeInput(in control.Input) (used bool) {
	if in.Kind == control.Typed {
		e.typeText(in.Text)
		return true
	}
	if in.Kind != control.KeyPressed {
		return false
	}
	key := in.Key.Position
	action, cluster := e.ui.Devices.Keyboard().Lookup(in.Key)
	e.ui.Devices.UseKeys(cluster)
	switch {
	case key == control.KeyBackspace:
		e.deleteLast()
	case control.Arrow(key) != control.None:
		return false
	}
	switch action {
	case control.Confirm, control.Back, control.Paste, control.Fullscreen, control.Quit:
		return false
	}
	return true
}

// typeText also puts the cursor on Play, so that Enter adds no character.
func (e *CodeEntry) typeText(text string) {
	for _, character := range text {
		if !unicode.IsSpace(character) && !unicode.IsPunct(character) {
			e.add(string(character))
		}
	}
	e.moveToPlay()
}

func (e *CodeEntry) moveToPlay() { e.cursor = image.Pt(keypadColumns-1, commandRow) }

// add refuses a character that no code has, and any that follows a whole code or a mistake.
func (e *CodeEntry) add(character string) {
	next := challenge.CheckEntry(e.entry.Text + character)
	if e.entry.Missing == 0 || e.entry.Err != nil || next.Text == e.entry.Text {
		e.ui.PlaySound(sfx.Bump)
		return
	}
	e.entry = next
	if next.Err != nil {
		e.ui.PlaySound(sfx.Bump)
	} else {
		e.ui.PlaySound(sfx.Tick)
	}
	if next.Complete() {
		e.moveToPlay()
	}
}

func (e *CodeEntry) deleteLast() {
	text := e.entry.Text
	e.entry = challenge.CheckEntry(text[:max(0, len(text)-1)])
}

func (e *CodeEntry) play() {
	if !e.entry.Complete() {
		e.ui.PlaySound(sfx.Bump)
		return
	}
	e.ui.Nav.Go(route.NewGame{Setup: challenge.AsDaily(e.entry.Setup, e.ui.Now())})
}

func (e *CodeEntry) act(action control.Action) {
	switch action {
	case control.Left:
		e.moveAcross(-1)
	case control.Right:
		e.moveAcross(1)
	case control.Up:
		e.cursor.Y = menu.Cycle(e.cursor.Y, -1, commandRow+1)
	case control.Down:
		e.cursor.Y = menu.Cycle(e.cursor.Y, 1, commandRow+1)
	case control.Confirm:
		e.keyAt(e.cursor).Press()
	case control.Menu:
		e.play()
	case control.Back:
		e.back()
	}
}

// back lets a pad's button delete, so that one slip does not cost the whole code.
func (e *CodeEntry) back() {
	if e.backDeletes() {
		e.deleteLast()
	} else {
		e.ui.Nav.Back()
	}
}

func (e *CodeEntry) backDeletes() bool { return e.ui.Devices.Pad != 0 && e.entry.Text != "" }

// moveAcross goes to the next key in the row, however wide the keys are.
func (e *CodeEntry) moveAcross(by int) {
	from := e.keyAt(e.cursor).cells
	for e.cursor.In(from) {
		e.cursor.X = menu.Cycle(e.cursor.X, by, keypadColumns)
	}
}

func (e *CodeEntry) point(at image.Point, clicked bool) {
	l := layOutCode(e.ui.View)
	if clicked && at.In(l.back) {
		e.ui.Nav.Back()
	}
	for _, key := range e.keys() {
		if !at.In(l.place(key.cells)) {
			continue
		}
		e.cursor = key.cells.Min
		if clicked {
			key.Press()
		}
	}
}

// key is a button, and the cells of the keypad that it covers.
type key struct {
	widget.Button
	cells image.Rectangle
}

// keys lists the keypad. The last key is Play.
func (e *CodeEntry) keys() (keys []key) {
	ui := e.ui
	add := func(column, row, width int, label string, press func()) {
		cells := image.Rect(column, row, column+width, row+1)
		keys = append(keys, key{widget.Button{Label: label, Selected: e.cursor.In(cells), Press: press}, cells})
	}
	for i, character := range strings.Split(challenge.Alphabet, "") {
		add(i%keypadColumns, i/keypadColumns, 1, character, func() { e.add(character) })
	}
	if ui.Devices.HasKeyboard() && !ui.Kiosk {
		add(0, commandRow, 2, ui.T("Delete"), e.deleteLast)
		add(2, commandRow, 2, ui.T("Paste"), func() { ui.Nav.Go(route.Paste{}) })
	} else {
		add(0, commandRow, 4, ui.T("Delete"), e.deleteLast)
	}
	add(4, commandRow, 4, ui.T("Play"), e.play)
	return keys
}

func (e *CodeEntry) keyAt(cell image.Point) key {
	keys := e.keys()
	return keys[slices.IndexFunc(keys, func(k key) bool { return cell.In(k.cells) })]
}
