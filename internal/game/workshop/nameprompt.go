package workshop

import (
	"slices"
	"strings"

	"snake/internal/game/entry"
	"snake/internal/game/screen"
	"snake/internal/modes/maze"
)

// nameField is the name of a drawing while the player changes it.
type nameField struct {
	ui     *screen.UI
	name   []rune
	isOld  bool // the name is untouched, and the first letter replaces it
	accept func(string)
}

func newNamePrompt(ui *screen.UI, name string, accept func(string)) screen.Screen {
	return entry.New(ui, entry.Form{
		Title: ui.T("Name"),
		Field: &nameField{ui: ui, name: []rune(name), isOld: true, accept: accept},
		Keys:  "abcdefghijklmnopqrstuvwxyz0123456789-'!?", Columns: 10, FirstKey: "a", IsFreeText: true,
		DoneLabel: ui.T("Done"), DoneVerb: ui.C("hint", "done"),
	})
}

// Type adds as much of a text as a name has room for.
func (n *nameField) Type(text string) (ok bool) {
	if n.isOld {
		n.name = nil
		n.isOld = false
	}
	longer := slices.Concat(n.name, []rune(text))
	n.name = longer[:min(len(longer), maze.MaxName)]
	return len(longer) <= maze.MaxName
}

// Pick makes the first letter a capital.
func (n *nameField) Pick(letter string) (ok bool) {
	if !n.hasNewLetters() {
		letter = strings.ToUpper(letter)
	}
	return n.Type(letter)
}

// Paste looks only at the start of the clipboard, which may be huge.
func (n *nameField) Paste() {
	const enoughBytes = 1000
	text := n.ui.Paste()
	text = strings.TrimSpace(text[:min(len(text), enoughBytes)])
	if text != "" {
		n.Type(maze.TidyName(text))
	}
}

func (n *nameField) DeleteLast() {
	n.name = n.name[:max(0, len(n.name)-1)]
	n.isOld = false
}

// Done keeps the old name if the new one is blank.
func (n *nameField) Done() (ok bool) {
	n.ui.Nav.Back()
	if strings.TrimSpace(string(n.name)) != "" {
		n.accept(string(n.name))
	}
	return true
}

func (n *nameField) hasNewLetters() bool { return !n.isOld && len(n.name) > 0 }

// Status shows an input method's unfinished text in brackets.
func (n *nameField) Status(unfinished string) entry.Status {
	status := entry.Status{Text: string(n.name), Note: n.advice(), IsNew: n.hasNewLetters()}
	switch {
	case unfinished != "" && n.isOld:
		status.Text = "[" + unfinished + "]"
	case unfinished != "":
		status.Text += "[" + unfinished + "]"
	case !n.isOld:
		status.Text += "_"
	}
	return status
}

func (n *nameField) advice() string {
	switch d := n.ui.Devices; {
	case d.Pad != 0:
		return ""
	case d.Pointing && !d.HasKeyboard():
		return n.ui.T("Tap the letters of a name.")
	}
	return n.ui.T("Type a name.")
}
