package entry_test

import (
	"testing"

	"snake/internal/control"
	"snake/internal/game/entry"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
)

// line is a field that takes anything.
type line struct {
	text string
	done bool
}

func (l *line) Type(text string) bool { return l.Pick(text) }

func (l *line) Pick(key string) bool {
	l.text += key
	return true
}

func (l *line) Paste() { l.text += "pasted" }

func (l *line) DeleteLast() { l.text = l.text[:max(0, len(l.text)-1)] }

func (l *line) Done() bool {
	l.done = true
	return true
}

func (l *line) Status(unfinished string) entry.Status {
	return entry.Status{Text: "<" + l.text + unfinished + ">", IsNew: l.text != ""}
}

func open(p *gametest.Player) *line {
	field := &line{}
	p.UI.Nav.Open(entry.New(p.UI, entry.Form{
		Title: "Word", Field: field, Keys: "abcdefghijklmnopqrstuvwxyz0123456789", Columns: 6, FirstKey: "b",
		DoneLabel: "Done", DoneVerb: "done",
	}))
	p.Settle()
	return field
}

func TestTheCursorTicksAndTheTextStaysInView(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.ResizeTo(320, 240)
	open(p)
	p.PressPad(1, control.Down, control.Down, control.Down, control.Down, control.Down)
	if p.Ticks != 5 {
		t.Errorf("five moves have ticked %d times", p.Ticks)
	}
	p.PressPad(1, control.Confirm)
	p.Sees("<5>")
	if !p.MiddleOf("<5>").In(p.Status().TextBox) {
		t.Error("an input method would show its window away from the text")
	}
}

func TestEnterFinishesWhereverTheMouseHasStrayed(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	field := open(p)
	gametest.TypeCode(p, "x")
	p.Send(control.Input{Kind: control.Pointed, At: p.MiddleOf("k")})
	p.Press("Enter")
	if *field != (line{text: "x", done: true}) {
		t.Errorf("got %+v", *field)
	}
}

func TestTheArrowsAndEnterPickAKey(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	field := open(p)
	p.Press("Up")
	p.Choose("k", "7")
	if *field != (line{text: "k7"}) {
		t.Errorf("got %+v", *field)
	}
}

func TestAPadsBDeletesBeforeItLeaves(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	open(p)
	p.PressPad(1, control.Confirm)
	p.Sees("<b>", "B: delete")
	p.PressPad(1, control.Back)
	p.Sees("<>", "B: back")
	p.PressPad(1, control.Back)
	p.DoesNotSee("Word")
}

func TestOnlyTheOwnerPastes(t *testing.T) {
	for kiosk, want := range map[bool]string{false: "pasted", true: ""} {
		p := gametest.NewPlayer(t, match.Classic)
		p.UI.Kiosk = kiosk
		field := open(p)
		p.Paste()
		if field.text != want {
			t.Errorf("kiosk %v: got %q", kiosk, field.text)
		}
	}
}
