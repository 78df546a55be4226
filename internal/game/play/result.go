package play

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
	board       *board
	menu        *menu.Menu
	celebration celebration
	since       time.Duration // when the game ended
}

// celebration is how much there is to celebrate. Its zero value is nothing.
type celebration struct {
	confetti int
	trophy   bool
	medal    trial.Medal // shown in place of the trophy
	sound    effect.Sound
}

func newRecord() celebration { return celebration{confetti: 40, sound: effect.Cheer} }
func bigWin() celebration    { return celebration{confetti: 90, trophy: true, sound: effect.Fanfare} }
func finalWin() celebration  { return celebration{confetti: 200, trophy: true, sound: effect.Fanfare} }

func smallWin(medal trial.Medal) celebration {
	return celebration{confetti: 30 + 15*int(medal), trophy: true, medal: medal, sound: effect.Cheer}
}

// lateTurn is how long after the end a direction still belongs to the game.
// The usual way to crash is to turn just too late, and that key must not move the cursor.
const lateTurn = 300 * time.Millisecond

func newResult(b *board, source menu.Source, won celebration) *result {
	if won != (celebration{}) {
		b.ui.PlaySound(won.sound)
	}
	return &result{board: b, menu: menu.New(source), celebration: won, since: b.ui.Clock}
}

func (r *result) panel() widget.Panel {
	panel := r.menu.Panel()
	panel.Aside = true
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
	if !action.Steers() || r.board.ui.Clock >= r.since+lateTurn {
		r.menu.Act(action)
	}
}

func (r *result) point(at image.Point, clicked bool) {
	if target, found := r.panel().TargetAt(at, r.board.ui.View, r.board.ui.Font); found {
		r.menu.Point(target, clicked)
	}
}

func (r *result) draw(c *scene.Canvas) {
	r.board.look.DrawResult(c, look.Result{
		DrawPanel: func() { r.panel().Draw(c) },
		Confetti:  r.celebration.confetti,
		Since:     r.since,
	})
}
