package game

import (
	"fmt"
	"image"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/text/locale"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

const (
	demoSide = 16
	maxRate  = 64
	maxPace  = 60 // faster than this, a tick takes several steps
	maxHeard = 2  // above this rate the sounds would be one noise
)

// watching is a replay, or the demo.
type watching struct {
	*shared
	director director
	game     board
	feature
	reel   *reel   // nil for the demo, which has no record to go back over
	result *result // once it has ended
	phase  phase
	rate   int // times the game's own speed: a power of two
}

// feature is how a replay and the demo differ.
type feature struct {
	name, ending string
	step         func(*match.Match) world.Events
	turns        func(*match.Match) world.Turns // of the next step
	triumph      triumph
	finished     func(*match.Match) bool
	again        func()
	speed        func() int
}

func watchReplay(s *shared, d director, r *replay.Replay) *watching {
	w := newWatching(s, d, match.New(r.Setup), feature{
		name: locale.Mark("Replay"), ending: locale.Mark("End of the replay"),
		step:     r.Step,
		turns:    r.NextTurns,
		finished: func(m *match.Match) bool { return m.Steps() == r.Steps },
		again:    func() { d.watch(r) },
		speed:    func() int { return r.Speed },
	})
	w.reel = &reel{replay.NewReel(r), r}
	return w
}

func watchDemo(s *shared, d director) *watching {
	m := match.New(match.Setup{
		Mode: match.Walls, Speed: s.settings.Speed, Seed: s.seed(),
		Columns: demoSide, Rows: demoSide, Seats: []match.Seat{match.Solver},
	})
	return newWatching(s, d, m, feature{
		name: locale.Mark("Demo"), ending: locale.Mark("The board is full"),
		turns: func(m *match.Match) world.Turns { return world.Turns{m.NextTurn(0)} }, triumph: bigWin(),
		step: (*match.Match).Step, finished: (*match.Match).Over, again: d.watchDemo,
		speed: func() int { return s.settings.Speed },
	})
}

func newWatching(s *shared, d director, m *match.Match, f feature) *watching {
	table := profile.TableOf(m.Setup)
	w := &watching{
		shared: s, director: d, feature: f, phase: running, rate: 1,
		game: board{Match: m, shared: s, framed: true, watched: true, toBeat: s.records.High(table), splitsToBeat: s.records.RecordSplits(table)},
	}
	w.game.chooseLook()
	return w
}

func (w *watching) board() *board { return &w.game }

func (w *watching) isMenu() bool { return w.phase == ended }

func (w *watching) act(action control.Action) {
	switch {
	case w.reel != nil && action.Seeks():
		w.seek(action)
	case w.reel != nil && action == control.Back: // a pad's B: Esc opens the menu
		w.seek(control.Rewind)
	case w.phase == ended:
		w.result.act(action)
	case action == control.Right, action == control.Up:
		w.phase, w.rate = running, min(w.rate*2, maxRate)
	case action == control.Left, action == control.Down:
		w.phase, w.rate = running, max(w.rate/2, 1)
	case action == control.Pause && w.phase == running:
		w.pause()
	case action == control.Pause, action == control.Confirm:
		w.phase = running
	}
}

func (w *watching) point(at image.Point, clicked bool) {
	if w.phase == ended {
		w.result.point(at, clicked)
	} else if clicked {
		w.act(control.Pause)
	}
}

func (w *watching) pause() {
	if w.phase == running {
		w.phase = paused
	}
}

func (w *watching) resized()   {}
func (w *watching) uncovered() {}

func (w *watching) stepsInATick() int {
	steps := 1
	for w.speed()*w.rate/steps > maxPace {
		steps *= 2
	}
	return steps
}

func (w *watching) pace() int {
	switch {
	case w.phase != running:
		return 0
	case w.game.BetweenRounds():
		return 1
	}
	return w.speed() * w.rate / w.stepsInATick()
}

func (w *watching) nextTurns() world.Turns { return w.turns(w.game.Match) }

func (w *watching) tick() {
	if w.game.BetweenRounds() {
		w.game.NextRound()
		return
	}
	for range w.stepsInATick() {
		events := w.step(w.game.Match)
		w.game.stepped(events)
		if w.rate <= maxHeard {
			w.game.sound(events)
		}
		w.endIfFinished()
		if w.phase == ended || w.game.BetweenRounds() {
			return
		}
	}
}

func (w *watching) endIfFinished() {
	if w.finished(w.game.Match) {
		w.phase, w.result = ended, newResult(&w.game, w.resultPage, w.triumph)
	}
}

func (w *watching) draw(c *scene.Canvas) {
	switch w.phase {
	case ended:
		w.result.draw(c)
	case paused:
		w.drawPause(c)
	default:
		widget.Hint(c, w.hint()...)
		if w.game.BetweenRounds() {
			w.game.drawRoundResult(c)
		}
	}
}

func (w *watching) hint() []string {
	phrases := []string{fmt.Sprintf("%s ×%d", w.T(w.name), w.rate), w.T("◄ ►: speed")}
	if w.devices.touchOnly() {
		return phrases
	}
	phrases = append(phrases, w.F("%s: pause", w.devices.wording(w.devices.keyName(control.Pause), "Y")))
	if w.reel != nil {
		phrases = append(phrases, w.rewindHint())
	}
	return append(phrases, w.devices.wording(w.T("Esc: menu"), w.T("Start: menu")))
}

func (w *watching) resultPage() menu.Page {
	return menu.Page{Title: w.T(w.ending), Rows: []menu.Row{
		menu.Note(w.game.summary()),
		menu.Item(w.T("Watch again"), w.devices.confirmName(), w.again),
		w.menuItem(w.director),
	}}
}

func (w *watching) menuRows() []menu.Row {
	first := menu.Item(w.T("Resume"), "", w.director.closeMenus)
	if w.phase == ended {
		first = menu.Item(w.T("Watch again"), "", w.again)
	}
	rows := []menu.Row{first, menu.Item(w.T("Stop watching"), "", w.director.stopWatching)}
	if w.reel != nil {
		rows = append(rows, menu.Item(w.T("Rewind"), "", func() { w.seek(control.Rewind) }), keepItem(w.shared, w.director, w.reel.replay))
	}
	return rows
}
