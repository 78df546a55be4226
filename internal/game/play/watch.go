package play

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/world"
)

const (
	demoSide       = 16 // the columns and the rows of the demo's board
	maxRate        = 64
	maxPace        = 60 // a faster game takes several steps in each tick
	maxAudibleRate = 2  // above this rate the sounds would merge into noise
)

// Viewer is a game that the player watches: a replay, or the demo.
type Viewer struct {
	ui       *screen.UI
	settings *profile.Settings
	board    *board
	replay   *replay.Replay // nil in the demo, which a bot plays as it goes
	seeker   *replay.Seeker // finds any step of the replay
	result   *result        // nil until the game has ended
	phase    screen.Phase
	rate     int // multiplies the game's own speed. It is a power of two.
}

// Watch makes the screen of a replay.
func (g *Games) Watch(r *replay.Replay) *Viewer {
	v := g.newViewer(match.New(r.Setup))
	v.replay = r
	v.seeker = replay.NewSeeker(r)
	return v
}

// Demo makes the screen on which a bot fills the board.
func (g *Games) Demo() *Viewer {
	return g.newViewer(match.New(match.Setup{
		Mode: match.Walls, Speed: g.Settings.Speed, Seed: g.NewSeed(),
		Columns: demoSide, Rows: demoSide, Seats: []match.Seat{match.Solver},
	}))
}

func (g *Games) newViewer(m *match.Match) *Viewer {
	table := profile.TableOf(m.Setup)
	b := newBoard(g, m)
	b.watched = true
	b.toBeat = g.Records.High(table)
	b.splitsToBeat = g.Records.RecordSplits(table)
	return &Viewer{ui: g.UI, settings: g.Settings, board: b, phase: screen.Running, rate: 1}
}

func (v *Viewer) isDemo() bool { return v.replay == nil }

// State describes the game.
func (v *Viewer) State() screen.State {
	return screen.State{
		FullWindow: true,
		HasCursor:  v.phase == screen.Ended,
		Game:       screen.Game{Match: v.board.Match, Phase: v.phase, Pace: v.pace(), Watched: true},
	}
}

// Title is the score line as a sentence.
func (v *Viewer) Title() string { return v.board.summary() }

// Handle changes the rate, pauses, seeks and steps the game.
func (v *Viewer) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Act, screen.Wheel:
		v.act(e.Action)
	case screen.Hover, screen.Click:
		v.point(e.At, e.Kind == screen.Click)
	case screen.Tick:
		v.tick()
	case screen.Pause:
		v.pause()
	case screen.Update:
		v.board.updateLook(v.pace(), v.nextTurns())
	}
	return false
}

func (v *Viewer) act(action control.Action) {
	switch {
	case action == control.Menu:
		v.openMenu()
	case !v.isDemo() && action.Seeks():
		v.seek(action)
	case !v.isDemo() && action == control.Back: // only a pad's B arrives as Back, because Esc opens the menu
		v.seek(control.Rewind)
	case v.phase == screen.Ended:
		v.result.act(action)
	case action == control.Right, action == control.Up:
		v.playAt(min(v.rate*2, maxRate))
	case action == control.Left, action == control.Down:
		v.playAt(max(v.rate/2, 1))
	case action == control.Pause && v.phase == screen.Running:
		v.pause()
	case action == control.Pause, action == control.Confirm:
		v.playAt(v.rate)
	}
}

func (v *Viewer) point(at image.Point, clicked bool) {
	if v.phase == screen.Ended {
		v.result.point(at, clicked)
	} else if clicked && !v.clickProgress(at) {
		v.act(control.Pause)
	}
}

func (v *Viewer) playAt(rate int) {
	v.phase = screen.Running
	v.rate = rate
}

func (v *Viewer) pause() {
	if v.phase == screen.Running {
		v.phase = screen.Paused
	}
}

// speed is the steps that are shown in a second. The demo follows the setting as it changes.
func (v *Viewer) speed() float64 {
	if v.isDemo() {
		return float64(v.settings.Speed * v.rate)
	}
	return v.board.presentSpeed() * float64(v.rate)
}

func (v *Viewer) stepsInATick() int {
	steps := 1
	for v.speed()/float64(steps) > maxPace {
		steps *= 2
	}
	return steps
}

func (v *Viewer) pace() float64 {
	switch {
	case v.phase == screen.Ended:
		return v.result.pace()
	case v.phase != screen.Running:
		return 0
	case v.board.BetweenRounds():
		return 1
	}
	return v.speed() / float64(v.stepsInATick())
}

func (v *Viewer) nextTurns() world.Turns {
	if v.isDemo() {
		return world.Turns{v.board.NextTurn(0)}
	}
	return v.replay.NextTurns(v.board.Match)
}

func (v *Viewer) tick() {
	if v.phase == screen.Ended {
		v.result.bringUp()
		return
	}
	if v.board.BetweenRounds() {
		v.board.NextRound()
		return
	}
	for range v.stepsInATick() {
		events := v.step()
		v.board.noteStep(events)
		if v.rate <= maxAudibleRate {
			v.board.playSounds(events)
		}
		v.endIfFinished()
		if v.phase == screen.Ended || v.board.BetweenRounds() {
			return
		}
	}
}

func (v *Viewer) step() world.Events {
	if v.isDemo() {
		return v.board.Step()
	}
	return v.replay.Step(v.board.Match)
}

func (v *Viewer) endIfFinished() {
	switch {
	case v.isDemo() && v.board.Over():
		v.phase = screen.Ended
		v.result = newResult(v.board, v.resultPage, bigWin())
	case !v.isDemo() && v.board.Steps() == v.replay.Steps:
		v.phase = screen.Ended
		v.result = newResult(v.board, v.resultPage, celebration{})
	}
}
