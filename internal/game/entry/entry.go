// Package entry is the one page on which text is entered: typed, pasted, or picked from a keyboard on the screen.
package entry

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/sfx"
	"snake/internal/view/kit"
)

// Form is what an entry asks for.
type Form struct {
	Title string
	Field Field

	Keys     string // the characters of the keyboard on the screen
	Columns  int    // the most that this keyboard has
	FirstKey string // where a pad's cursor begins
	// IsFreeText adds a space bar, and invites the system's own keyboard, which has the other letters.
	IsFreeText bool

	DoneLabel string
	DoneVerb  string // for the hints
}

// Field holds the text, and knows its rules.
type Field interface {
	// Type adds text from a real keyboard, and Pick adds a key from the screen. Both report whether all is well.
	Type(text string) (ok bool)
	Pick(key string) (ok bool)
	// Paste uses what is on the clipboard.
	Paste()
	// DeleteLast removes the last character, if there is one.
	DeleteLast()
	// Done acts on the text, and reports false if the text will not do.
	Done() (ok bool)
	// Status describes the text as it stands, with an input method's unfinished text, if any.
	Status(unfinished string) Status
}

// Status is how a Field is shown.
type Status struct {
	Text    string
	Note    string // what is known of the text
	Ink     kit.Ink
	IsNew   bool // leaving would throw away something that the player has entered
	IsWhole bool // nothing more can be added, and the text will do
}

// Entry is the screen.
type Entry struct {
	*screen.Page
	ui   *screen.UI
	form Form

	textBox   image.Rectangle // kept, because the state is asked for far more often than the page changes
	composing string          // an input method's unfinished text
	picking   bool            // the arrows or a pad have taken the focus to the keyboard on the screen
}

// New makes the screen for a form.
func New(ui *screen.UI, form Form) *Entry {
	e := &Entry{ui: ui, form: form, picking: ui.Devices.Pad != 0}
	e.Page = ui.NewPage(e.page)
	if e.picking {
		e.FocusOn(form.FirstKey)
	} else {
		e.FocusOn(doneID)
	}
	return e
}

// State asks for typed text. Some systems answer with a keyboard of their own, which would cover this one, so a
// player with a pad or a finger gets that only for free text.
func (e *Entry) State() screen.State {
	d := e.ui.Devices
	touching := d.Pointing && d.Finger
	state := e.Page.State()
	state.Typing = e.form.IsFreeText || !touching && d.Pad == 0
	state.TextBox = e.textBox
	return state
}

// Handle takes what is typed, and leaves the rest to the page.
func (e *Entry) Handle(event screen.Event) bool {
	if event.Kind == screen.Update {
		e.textBox = e.Layout().Area(fieldName)
	}
	if event.Kind != screen.Raw {
		return e.Page.Handle(event)
	}
	switch in := event.Input; in.Kind {
	case control.Typed:
		e.typeText(in.Text)
	case control.Composing:
		e.composing = in.Text
	case control.KeyPressed:
		return e.takeKey(in.Key)
	case control.PadPressed:
		e.beginPicking()
		return false
	default:
		return false
	}
	return true
}

// takeKey keeps the keys that type from doing what they are bound to.
func (e *Entry) takeKey(key control.Keystroke) (used bool) {
	action, cluster := e.ui.Devices.Keyboard().Lookup(key)
	e.ui.Devices.UseKeys(cluster)
	switch {
	case action == control.Fullscreen, action == control.Quit:
		return false
	case e.composing != "": // The keys belong to the input method.
		if action == control.Back {
			e.composing = ""
		}
	case key.Position == control.KeyBackspace:
		e.form.Field.DeleteLast()
	case control.Arrow(key.Position) != control.None:
		e.picking = true
		return false
	case key.Repeat:
	case action == control.Paste:
		e.paste()
	case action == control.Confirm && !e.picking: // The mouse may have strayed over a key.
		e.finish()
	case action == control.Confirm, action == control.Back:
		return false
	}
	return true
}

// beginPicking puts the focus on the first key, when a player takes up a pad before they have entered anything.
func (e *Entry) beginPicking() {
	if !e.picking && !e.status().IsNew {
		e.FocusOn(e.form.FirstKey)
	}
	e.picking = true
}

// act gives Start and B their meanings here.
func (e *Entry) act(action control.Action) (used bool) {
	switch {
	case action == control.Menu:
		e.finish()
	case action == control.Back && e.backDeletes():
		e.form.Field.DeleteLast()
	default:
		return false
	}
	return true
}

// backDeletes lets a pad's B delete, so that one slip does not cost the whole text.
func (e *Entry) backDeletes() bool { return e.ui.Devices.Pad != 0 && e.status().IsNew }

func (e *Entry) status() Status { return e.form.Field.Status(e.composing) }

func (e *Entry) typeText(text string) {
	e.composing = ""
	e.picking = false
	e.sound(e.form.Field.Type(text))
	e.FocusOn(doneID)
}

func (e *Entry) pick(key string) {
	e.sound(e.form.Field.Pick(key))
	if e.status().IsWhole {
		e.FocusOn(doneID)
	}
}

// paste does nothing in a kiosk, whose clipboard is its owner's.
func (e *Entry) paste() {
	if !e.ui.Kiosk {
		e.form.Field.Paste()
	}
}

func (e *Entry) finish() {
	if !e.form.Field.Done() {
		e.ui.PlaySound(sfx.Bump)
	}
}

func (e *Entry) sound(ok bool) {
	if ok {
		e.ui.PlaySound(sfx.Cursor)
	} else {
		e.ui.PlaySound(sfx.Bump)
	}
}
