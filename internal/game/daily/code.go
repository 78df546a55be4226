package daily

import (
	"strings"
	"unicode"

	"snake/internal/game/entry"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/words"
	"snake/internal/modes/challenge"
	"snake/internal/view/kit"
)

// codeField is a challenge's code, which is checked as it grows.
type codeField struct {
	daily *Daily
	code  challenge.Entry
}

// CodeEntry makes the screen on which a code is entered.
func (d *Daily) CodeEntry() screen.Screen {
	ui := d.UI
	return entry.New(ui, entry.Form{
		Title: ui.T("Enter a code"),
		Field: &codeField{daily: d, code: challenge.CheckEntry("")},
		Keys:  challenge.Alphabet, Columns: 8, FirstKey: "1", // Most codes begin with 1.
		DoneLabel: ui.T("Play"), DoneVerb: ui.C("hint", "play"),
	})
}

// Type passes over spaces and dashes.
func (f *codeField) Type(text string) (ok bool) {
	ok = true
	for _, character := range text {
		if !unicode.IsSpace(character) && !unicode.IsPunct(character) {
			ok = f.Pick(string(character)) && ok
		}
	}
	return ok
}

// Pick refuses a character that no code has, and any that follows a whole code or a mistake.
func (f *codeField) Pick(character string) (ok bool) {
	next := challenge.CheckEntry(f.code.Text + character)
	if f.code.Missing == 0 || f.code.Err != nil || next.Text == f.code.Text {
		return false
	}
	f.code = next
	return next.Err == nil
}

// Paste takes a whole result, a date or a maze as well as a code.
func (f *codeField) Paste() { f.daily.Paste() }

func (f *codeField) DeleteLast() {
	text := f.code.Text
	f.code = challenge.CheckEntry(text[:max(0, len(text)-1)])
}

func (f *codeField) Done() (ok bool) {
	if !f.code.Complete() {
		return false
	}
	ui := f.daily.UI
	ui.Nav.Go(route.NewGame{Setup: challenge.AsDaily(f.code.Setup, ui.Now())})
	return true
}

func (f *codeField) Status(unfinished string) entry.Status {
	ui := f.daily.UI
	status := entry.Status{Text: f.withBlanks(), IsNew: f.code.Text != "", IsWhole: f.code.Complete()}
	if unfinished != "" {
		status.Text = f.code.Text + "[" + unfinished + "]"
	}
	switch setup := f.code.Setup; {
	case f.code.Err != nil:
		status.Note = explain(f.code.Err, ui.Words)
		status.Ink = kit.Alert
	case f.code.Complete():
		status.Note = words.Join(ui.TwistsSummary(setup.Variant.Twists), f.daily.boardAndPace(setup))
		status.Ink = kit.Accent
	case f.code.Text == "":
		status.Note = ui.T("A code is on a friend's result, and in their pause menu.")
	default:
		status.Note = ui.N("%d more character", "%d more characters", f.code.Missing)
	}
	return status
}

// withBlanks returns text such as "1 C M _ _ - _ _ _ _ _".
func (f *codeField) withBlanks() string {
	const firstGroup = 5 // characters, before the dash
	code := strings.ReplaceAll(f.code.Text, "-", "") + strings.Repeat("_", f.code.Missing)
	dash := min(firstGroup, len(code))
	return strings.Join(strings.Split(code[:dash]+"-"+code[dash:], ""), " ")
}
