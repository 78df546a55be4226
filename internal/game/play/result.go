package play

import (
	"image"
	"time"

	"snake/internal/control"
	"snake/internal/modes/trial"
	"snake/internal/sfx"
	"snake/internal/view/look"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// result is the panel at the end of a game. It leaves the board in view.
type result struct {
	board       *board
	menu        *menu.Menu
	celebration celebration
	since       time.Duration // when the game ended, or when the panel came up after that
	heldBack    bool          // the panel waits, so that a full board can be admired
}

// celebration is how much there is to celebrate. Its zero value is nothing.
type celebration struct {
	confetti int
	trophy   bool
	medal    trial.Medal // shown in place of the trophy
	sound    sfx.Sound
}

func newRecord() celebration { return celebration{confetti: 40, sound: sfx.Cheer} }
func bigWin() celebration    { return celebration{confetti: 90, trophy: true, sound: sfx.Fanfare} }
func finalWin() celebration  { return celebration{confetti: 200, trophy: true, sound: sfx.Fanfare} }

func smallWin(medal trial.Medal) celebration {
	return celebration{confetti: 30 + 15*int(medal), trophy: true, medal: medal, sound: sfx.Cheer}
}

// The usual way to crash is to turn just too late. For so long after the end, a turn still belongs to the game.
const (
	lateTurn = 300 * time.Millisecond // a direction, which must not move the cursor
	lateTap  = 700 * time.Millisecond // a tap or a click that steers with two buttons, which must not use a row
)

// admireSeconds is how long a full board stays uncovered, unless the player goes on.
const admireSeconds = 4

func newResult(b *board, source menu.Source, won celebration) *result {
	r := &result{board: b, menu: menu.New(source), since: b.ui.Clock, heldBack: b.isFull()}
	r.celebrate(won)
	return r
}

// celebrate can be called again, for a medal that becomes known only after the end.
func (r *result) celebrate(won celebration) {
	if won.sound != r.celebration.sound && won.sound != 0 {
		r.board.ui.PlaySound(won.sound)
	}
	r.celebration = won
}

// pace asks for the one tick that brings up a panel that is held back.
func (r *result) pace() float64 {
	if r.heldBack {
		return 1.0 / admireSeconds
	}
	return 0
}

func (r *result) bringUp() {
	r.heldBack = false
	r.since = r.board.ui.Clock
}

func (r *result) panel() widget.Panel {
	panel := r.menu.Panel()
	panel.Undimmed = true
	switch {
	case r.celebration.medal != trial.NoMedal:
		panel.Emblem = r.board.ui.Looks.Medal(r.celebration.medal)
	case r.celebration.trophy:
		panel.Emblem = r.board.ui.Looks.Art.Trophy
	default:
		panel.Avoid = r.board.crashArea()
	}
	return panel
}

func (r *result) act(action control.Action) {
	switch {
	case action.Steers() && (r.heldBack || r.board.ui.Clock < r.since+lateTurn):
		return
	case r.heldBack:
		r.bringUp()
	default:
		r.menu.Act(action)
	}
}

// pointerIsLate reports whether the pointer was most likely meant to turn the snake.
func (r *result) pointerIsLate() bool {
	ui := r.board.ui
	steers := r.board.games.Settings.TwoButtons && ui.Devices.Pointing && !r.board.watched
	return steers && ui.Clock < r.since+lateTap
}

func (r *result) point(at image.Point, clicked bool) {
	if r.pointerIsLate() {
		return
	}
	if r.heldBack {
		if clicked {
			r.bringUp()
		}
		return
	}
	if target, found := r.panel().TargetAt(at, r.board.ui.View, r.board.ui.Font); found {
		r.menu.Point(target, clicked)
	}
}

func (r *result) draw(c *scene.Canvas) {
	drawPanel := func() {
		if !r.heldBack {
			r.panel().Draw(c)
		}
	}
	r.board.look.DrawResult(c, look.Result{DrawPanel: drawPanel, Confetti: r.celebration.confetti, Since: r.since})
}
