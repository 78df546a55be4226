package host

import (
	"cmp"
	"slices"
	"time"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/game/words"
	"snake/internal/modes/trial"
	"snake/internal/sfx"
	"snake/internal/view/kit"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

// The usual way to crash is to turn just too late. For a moment after the end, a turn still belongs to the game.
const (
	lateTurn    = 400 * time.Millisecond // counted from the end, and again from each late turn
	longestLate = time.Second
	lateTap     = 500 * time.Millisecond // a tap or a click may have been meant to steer, too
)

// admireSeconds is how long a board that is worth a look stays uncovered, unless the player goes on.
const admireSeconds = 4

// resultCard is the one card that ends every game and every replay. It leaves the board in view.
type resultCard struct {
	ui      *screen.UI
	page    *screen.Page
	result  func() Result
	buttons func(Result) []kit.Node // the likeliest first

	since    time.Duration // when the game ended, or when the card came up after that
	lastTurn time.Duration
	heldBack bool
	sounded  sfx.Sound
	rewinds  bool // a pad's Back button rewinds, as it does everywhere in the viewer

	guardsAgainstMashing bool
	mashing              mashGuard
}

func newResultCard(ui *screen.UI, result func() Result, buttons func(Result) []kit.Node) *resultCard {
	r := &resultCard{
		ui: ui, result: result, buttons: buttons,
		since: ui.Clock, lastTurn: ui.Clock, heldBack: result().Admire, mashing: newMashGuard(ui.Clock),
	}
	r.page = ui.NewCard(r.source)
	return r
}

func (r *resultCard) source() kit.Page {
	result := r.result()
	buttons := r.buttons(result)
	rows := []kit.Node{
		r.scoreLine(result),
		kit.Detail(words.Join(result.Notes...)).Centred(),
		result.Figure,
		buttons[0],
		lesserButtons(buttons[1:]),
	}
	page := kit.Page{Title: result.Headline, TitleInk: result.Ink, Body: kit.Column(rows...), Avoid: result.Avoid}
	if result.Celebration != (Celebration{}) {
		page.TitleInk = cmp.Or(result.Ink, r.ui.Looks.Gold())
	}
	if r.rewinds && r.ui.Devices.Pad != 0 {
		page.BackVerb = r.ui.C("hint", "rewind")
	}
	return page
}

// lesserButtons puts buttons in threes, or in pairs where their labels are too long for that.
func lesserButtons(buttons []kit.Node) kit.Node {
	if len(buttons) == 4 {
		return inPairs(buttons) // A lone button would look like the main one.
	}
	var threes []kit.Node
	for row := range slices.Chunk(buttons, 3) {
		threes = append(threes, kit.Grid{Columns: len(row), Fixed: true, Cells: row})
	}
	return kit.FirstThatFits(kit.Column(threes...), inPairs(buttons))
}

func inPairs(buttons []kit.Node) kit.Node {
	var rows []kit.Node
	for pair := range slices.Chunk(buttons, 2) {
		rows = append(rows, kit.Row(pair...))
	}
	return kit.Column(rows...)
}

// scoreLine is the score, beside the medal or the trophy that it has won.
func (r *resultCard) scoreLine(result Result) kit.Node {
	const side = 3.4 // ems
	var emblem kit.Node
	switch won := result.Celebration; {
	case won.Medal != trial.NoMedal:
		emblem = kit.Icon(r.ui.Looks.Medal(won.Medal), side)
	case won.Trophy:
		emblem = kit.Icon(r.ui.Looks.Art.Trophy, side)
	}
	return kit.Line(emblem, kit.If(result.Score != "", kit.Text{Words: result.Score, Size: kit.Huge, OneLine: true}))
}

// update plays the celebration's sound. A medal may become known only after the end, and then brings its own.
func (r *resultCard) update() {
	if sound := r.result().Celebration.Sound; sound != r.sounded && sound != 0 {
		r.ui.PlaySound(sound)
		r.sounded = sound
	}
	r.page.Handle(screen.Event{Kind: screen.Update})
}

// pace asks for the one tick that brings up a card that is held back.
func (r *resultCard) pace() float64 {
	if r.heldBack {
		return 1.0 / admireSeconds
	}
	return 0
}

// isMashed notes a press, and reports whether it comes from somebody who is still hammering a button.
func (r *resultCard) isMashed(e screen.Event) bool {
	isPress := e.Kind == screen.Act || e.Kind == screen.Click
	return isPress && r.guardsAgainstMashing && !r.mashing.press(r.ui.Devices.Seat, r.ui.Clock)
}

func (r *resultCard) handle(e screen.Event) {
	now := r.ui.Clock
	steers := e.Kind == screen.Act && e.Action.Steers()
	switch {
	case steers && (r.heldBack || now < min(r.lastTurn+lateTurn, r.since+longestLate)):
		r.lastTurn = now
	case e.Kind == screen.Click && now < r.since+lateTap:
	case r.heldBack:
		r.bringUp(e)
	case e.Kind == screen.Act && e.Action == control.Menu: // There is no second menu behind a result.
	default:
		r.page.Handle(e)
	}
}

// bringUp shows a card that was held back, once the time is up or the player wants to go on.
func (r *resultCard) bringUp(e screen.Event) {
	if e.Kind == screen.Tick || e.Kind == screen.Act || e.Kind == screen.Click {
		r.heldBack = false
		r.since = r.ui.Clock
	}
}

func (r *resultCard) draw(c *scene.Canvas) {
	drawCard := func() {
		if !r.heldBack {
			r.page.DrawUndimmed(c)
		}
	}
	result := r.result()
	since := r.since + result.Delay
	result.Look.DrawResult(c, look.Result{DrawPanel: drawCard, Confetti: result.Celebration.Confetti, Since: since})
}

// Layout is the result's card as it is drawn, or nil while there is none.
func (s *Screen) Layout() *kit.Layout { return s.result.layout() }

// Layout is the result's card as it is drawn, or nil while there is none.
func (v *Viewer) Layout() *kit.Layout { return v.result.layout() }

func (r *resultCard) layout() *kit.Layout {
	if r == nil || r.heldBack {
		return nil
	}
	return r.page.Layout()
}
