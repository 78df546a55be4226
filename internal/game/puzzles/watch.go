package puzzles

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// watchPace is in moves a second: slow enough to follow.
const watchPace = 3

// Viewer shows the replay of a puzzle.
type Viewer struct {
	ui     *screen.UI
	board  *board
	moves  puzzle.Moves
	hinted bool
	paused bool
}

// Watch makes the screen that shows a game's moves since its last restart.
func (p *Puzzles) Watch(game replay.PuzzleGame) *Viewer {
	return &Viewer{ui: p.UI, board: p.newBoard(game.Puzzle().Begin()), moves: game.Moves(), hinted: game.Hinted}
}

func (v *Viewer) atEnd() bool { return v.board.attempt.MoveCount() == len(v.moves) }

// State asks for ticks only while the replay runs.
func (v *Viewer) State() screen.State {
	game := screen.Game{Phase: screen.Running, Pace: watchPace, Watched: true}
	switch {
	case v.atEnd():
		game = screen.Game{Phase: screen.Ended, Watched: true}
	case v.paused:
		game = screen.Game{Phase: screen.Paused, Watched: true}
	}
	return screen.State{FullWindow: true, HasBackButton: true, Game: game}
}

// Title is the score line as a sentence.
func (v *Viewer) Title() string { return v.ui.T("Replay") + ": " + v.board.summary() }

// Handle plays, pauses and steps the replay.
func (v *Viewer) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Act:
		v.act(e.Action)
	case screen.Click:
		v.click(e.At)
	case screen.Tick:
		v.advance()
	case screen.Pause:
		v.paused = true
	}
	return false
}

func (v *Viewer) act(action control.Action) {
	switch action {
	case control.Menu, control.Back:
		v.ui.Nav.Back()
	case control.Pause, control.Confirm:
		v.playOrPause()
	case control.Left, control.StepBack, control.Rewind:
		v.stepBack()
	case control.Right, control.StepOn:
		v.stepOn()
	}
}

func (v *Viewer) click(at image.Point) {
	if button, found := v.buttons().At(at); found {
		button.Press()
	} else {
		v.playOrPause()
	}
}

func (v *Viewer) advance() {
	if !v.atEnd() {
		v.board.step(v.moves[v.board.attempt.MoveCount()])
	}
}

func (v *Viewer) stepOn() {
	v.paused = true
	v.advance()
}

func (v *Viewer) stepBack() {
	v.paused = true
	v.board.jumpTo(v.board.attempt.Undo())
}

// playOrPause toggles the pause. At the end of the replay, it plays again from the start.
func (v *Viewer) playOrPause() {
	v.paused = !v.paused
	if v.atEnd() {
		v.paused = false
		v.board.jumpTo(v.board.puzzle().Begin())
	}
}

func (v *Viewer) buttons() widget.Buttons {
	ui := v.ui
	play := ui.T("Pause")
	if v.paused || v.atEnd() {
		play = ui.T("Play")
	}
	return inBottomStrip(ui.View, widget.Buttons{
		newButton(ui, ui.T("Back"), ui.Devices.Name(control.Back), ui.Nav.Back),
		{Label: "◄", Press: v.stepBack},
		newButton(ui, play, ui.Devices.ConfirmName(), v.playOrPause),
		{Label: "►", Press: v.stepOn},
	})
}

// Draw adds the board to the canvas, with a caption and the buttons.
func (v *Viewer) Draw(c *scene.Canvas, covered bool) {
	v.board.draw(c)
	if covered {
		return
	}
	solve := scores.Solve{Moves: len(v.moves), Hinted: v.hinted}
	v.board.drawCaption(c, v.ui.T("Replay")+": "+solveText(solve, v.ui.Words), false)
	v.buttons().Draw(c)
}
