package host

import (
	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/view/scene"
)

// Recording is a game that the player watches.
type Recording interface {
	// Progress is asked for often, so it must be quick.
	Progress() Progress
	// Title is the score line as a sentence, for the window.
	Title() string
	// About tells what the host needs for the pause menu.
	About() About
	// Step takes the next step, with its sounds or without.
	Step(audible bool)
	// Seek shows the game after so many steps.
	Seek(step int)
	// Update follows every input and tick, with the ticks a second.
	Update(pace float64)
	// Draw begins the canvas, and adds the board and its score line.
	Draw(*scene.Canvas)
	// Result tells how the recording ends. The viewer adds the buttons.
	Result() Result
}

// Progress is how far a recording has come.
type Progress struct {
	Step   int
	Length int // in steps, or 0 for a game that a bot plays as it goes, which cannot seek
	Over   bool
	Speed  float64 // steps a second

	Rests      bool // the next step comes after a second, whatever the speed, as between two rounds
	HasNoClock bool // the game was played move by move, so Left and Right step

	Match *match.Match // if the game is one
}

const (
	maxRate        = 64
	maxAudibleRate = 2 // above this rate the sounds would merge into noise
	rewindSeconds  = 5 // how much of the game one press goes back

	// MaxPace is the most ticks a second. A faster game takes several steps in each.
	MaxPace = 60
)

// Viewer is where a game of any kind is watched.
type Viewer struct {
	host      *Host
	ui        *screen.UI
	recording Recording
	begin     func() Recording
	game      replay.Game // what Save replay saves, or nil

	paused bool
	rate   int         // multiplies the game's own speed. It is a power of two.
	result *resultCard // nil until the end
}

// Watch makes the screen of a replay.
func (h *Host) Watch(game replay.Game) *Viewer {
	v := h.Show(func() Recording { return h.kindOf(game).Watch(game) })
	v.game = game
	return v
}

// Show makes the screen of whatever a function begins, such as a bot's game.
func (h *Host) Show(begin func() Recording) *Viewer {
	return &Viewer{host: h, ui: h.UI, begin: begin, recording: begin(), rate: 1}
}

// State describes the game.
func (v *Viewer) State() screen.State {
	progress := v.recording.Progress()
	game := screen.Game{Match: progress.Match, Phase: screen.Running, Watched: true}
	switch {
	case v.result != nil:
		game.Phase = screen.Ended
		game.Pace = v.result.pace()
	case v.paused:
		game.Phase = screen.Paused
	case progress.Rests:
		game.Pace = 1
	default:
		game.Pace = v.speed() / float64(v.stepsInATick())
	}
	ended := v.result != nil
	return screen.State{FullWindow: true, HasCursor: ended, Scrolls: ended, HasBackButton: true, Game: game}
}

// Title is the recording's.
func (v *Viewer) Title() string { return v.recording.Title() }

// speed is the steps that are shown in a second.
func (v *Viewer) speed() float64 { return v.recording.Progress().Speed * float64(v.rate) }

func (v *Viewer) stepsInATick() int {
	steps := 1
	for v.speed()/float64(steps) > MaxPace {
		steps *= 2
	}
	return steps
}

func (v *Viewer) canSeek() bool { return v.recording.Progress().Length > 0 }

// Handle changes the rate, pauses, seeks and steps the game.
func (v *Viewer) Handle(e screen.Event) bool {
	switch {
	case e.Kind == screen.Update:
		v.update()
	case e.Kind == screen.Act && v.seek(e.Action):
	case v.result != nil:
		v.result.handle(e)
	case e.Kind == screen.Act:
		v.act(e.Action)
	case e.Kind == screen.Click:
		v.click(e.At)
	case e.Kind == screen.Tick:
		v.tick()
	case e.Kind == screen.Pause:
		v.paused = true
	}
	return false
}

func (v *Viewer) update() {
	if v.result == nil && v.recording.Progress().Over {
		v.result = newResultCard(v.ui, v.recording.Result, v.resultButtons)
		v.result.rewinds = v.canSeek()
	}
	v.recording.Update(v.State().Game.Pace)
	if v.result != nil {
		v.result.update()
	}
}

func (v *Viewer) act(action control.Action) {
	switch action {
	case control.Menu:
		v.openMenu()
	case control.Right, control.Up:
		v.changeRate(1)
	case control.Left, control.Down:
		v.changeRate(-1)
	case control.Pause:
		v.paused = !v.paused
	case control.Confirm:
		v.paused = !v.paused && v.recording.Progress().HasNoClock
	}
}

// changeRate doubles or halves the rate, and plays on.
func (v *Viewer) changeRate(by int) {
	v.paused = false
	if by > 0 {
		v.rate = min(v.rate*2, maxRate)
	} else {
		v.rate = max(v.rate/2, 1)
	}
}

func (v *Viewer) tick() {
	for range v.stepsInATick() {
		rested := v.recording.Progress().Rests
		v.recording.Step(v.rate <= maxAudibleRate)
		if progress := v.recording.Progress(); rested || progress.Over || progress.Rests {
			return
		}
	}
}

// seek rewinds, or takes one step either way and pauses. It reports whether the action is one of those.
func (v *Viewer) seek(action control.Action) bool {
	arrowsStep := v.recording.Progress().HasNoClock && v.result == nil
	switch {
	case !v.canSeek():
		return false
	case action == control.StepBack, action == control.Left && arrowsStep:
		v.stepBy(-1)
	case action == control.StepOn, action == control.Right && arrowsStep:
		v.stepBy(1)
	case action == control.Rewind, action == control.Back && v.ui.Devices.Pad != 0:
		v.rewind()
	default:
		return false
	}
	return true
}

func (v *Viewer) stepBy(steps int) {
	v.paused = true
	v.goToStep(v.recording.Progress().Step + steps)
}

func (v *Viewer) rewind() {
	v.rate = 1 // At a high rate, those few seconds would be gone again at once.
	v.paused = v.paused && v.result == nil
	v.goToStep(v.recording.Progress().Step - int(rewindSeconds*v.speed()))
}

func (v *Viewer) goToStep(step int) {
	v.result = nil
	v.recording.Seek(min(max(step, 0), v.recording.Progress().Length))
}

func (v *Viewer) watchAgain() {
	v.recording = v.begin()
	v.result = nil
	v.paused = false
	v.rate = 1
}
