package game

import (
	"image"
	"time"

	"snake/internal/control"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
	"snake/internal/view/look"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// result is the panel at the end of a game. It leaves the board in view.
type result struct {
	board   *board
	menu    *menu.Menu
	triumph triumph
	since   time.Duration
}

// triumph is how much there is to celebrate.
type triumph struct {
	confetti int
	trophy   bool
	medal    trial.Medal // in place of the trophy
	sound    effect.Sound
}

func noTriumph() triumph { return triumph{} }
func newRecord() triumph { return triumph{confetti: 40, sound: effect.Cheer} }
func bigWin() triumph    { return triumph{confetti: 90, trophy: true, sound: effect.Fanfare} }
func finalWin() triumph  { return triumph{confetti: 200, trophy: true, sound: effect.Fanfare} }

func smallWin(medal trial.Medal) triumph {
	return triumph{confetti: 30 + 15*int(medal), trophy: true, medal: medal, sound: effect.Cheer}
}

// lateTurn is how long after the end a direction still belongs to the game: the
// usual way to crash is to turn just too late.
const lateTurn = 300 * time.Millisecond

func newResult(b *board, source menu.Source, t triumph) *result {
	if t != noTriumph() {
		b.shared.play(t.sound)
	}
	return &result{b, menu.New(source), t, b.shared.clock}
}

func (r *result) panel() widget.Panel {
	panel := r.menu.Panel()
	panel.Aside = true
	switch art := r.board.shared.art; {
	case r.triumph.medal != trial.NoMedal:
		panel.Emblem = art.Icon(medalIcon(r.triumph.medal), true)
	case r.triumph.trophy:
		panel.Emblem = art.Trophy
	default:
		panel.Avoid = r.board.crashArea()
	}
	return panel
}

func (r *result) act(action control.Action) {
	if !action.Steers() || r.board.shared.clock >= r.since+lateTurn {
		r.menu.Act(action)
	}
}

func (r *result) point(at image.Point, clicked bool) {
	if target, found := r.panel().TargetAt(at, r.board.shared.view, r.board.shared.font); found {
		r.menu.Point(target, clicked)
	}
}

func (r *result) draw(c *scene.Canvas) {
	draw := func() { r.panel().Draw(c) }
	r.board.look.DrawResult(c, look.Result{DrawPanel: draw, Confetti: r.triumph.confetti, Since: r.since})
}

// menuItem ends every result.
func (s *shared) menuItem(d director) menu.Row {
	return menu.Item(s.T("Menu"), s.devices.wording("Esc", "Start"), d.openMainMenu)
}
