package puzzles

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/host"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/puzzle"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// game is a puzzle that the player is solving.
type game struct {
	*board
	recorder *profile.PuzzleRecorder // nil in a test of the editor's puzzle
	changes  int

	hint    hint
	hinted  bool           // a hint has helped in this attempt
	refusal puzzle.Refusal // of the latest move
	tips    []tip          // those of the puzzle that are new to the player
	search  search
	gains   gains // what the solve has changed in the records
}

func (p *Puzzles) newGame(recorder *profile.PuzzleRecorder, played replay.PuzzleGame) *game {
	return &game{
		board: p.newBoard(played.Attempt), recorder: recorder, hinted: played.Hinted, tips: p.newTips(played.Puzzle()),
	}
}

// Status describes a game that has no clock, and so wants no ticks.
func (g *game) Status() host.Status {
	return host.Status{
		Begun: true, Over: g.state().Won(), Changes: g.changes, HasNoClock: true, CanUndo: true, HasButtons: true,
	}
}

// Title is the score line as a sentence.
func (g *game) Title() string {
	if g.state().Won() {
		return g.ui.F("%s, solved", g.summary())
	}
	return g.summary()
}

// About puts a hint in the pause menu, so that a joystick with few buttons finds everything.
func (g *game) About() host.About {
	ui := g.ui
	about := g.board.About()
	about.Leave = ui.T("Back to the editor")
	about.Buttons = []kit.Node{g.allPuzzlesButton(), kit.Button(ui.T("Hint"), func() {
		ui.Nav.Resume()
		g.askForHint()
	})}
	return about
}

func (g *game) allPuzzlesButton() *kit.Control {
	return kit.Button(g.ui.T("All puzzles"), func() { g.ui.Nav.Go(route.ChoosePuzzle{At: g.puzzle()}) })
}

// Handle makes moves, and takes them back.
func (g *game) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return g.takeKey(e.Input)
	case screen.Act:
		g.act(e.Action)
	case screen.Click:
		g.click(e.At)
	case screen.Update:
		g.findPar()
	case screen.Leave:
		g.dropHint()
		g.search.job.Cancel()
	}
	return false
}

func (g *game) act(action control.Action) {
	onPad := g.ui.Devices.Pad != 0
	switch {
	case action == control.Restart, action == control.StepBack && onPad:
		g.restart()
	case action.Steers():
		g.move(action.Dir())
	case action == control.Undo, action == control.Rewind, action == control.Back:
		g.undo()
	case action == control.Pause && onPad:
		g.askForHint()
	case action == control.Pause:
		g.ui.Nav.Go(route.PauseMenu{})
	}
}

// click presses a button, or makes one move towards a tap that is in line with the head.
func (g *game) click(at image.Point) {
	if g.buttons().Click(at) {
		return
	}
	if dir := g.dirTowards(at); dir != world.None {
		g.move(dir)
	}
}

func (g *game) move(dir world.Dir) {
	outcome := g.step(dir, true)
	g.refusal = outcome.Refusal
	if outcome.Refused() {
		return
	}
	g.dropHint()
	g.changes++
	g.ui.Notices.Dismiss() // They age with ticks, and a puzzle has none.
}

// undo takes back a move. If the hint said to undo, it asks again, so that the player sees how far back to go.
func (g *game) undo() {
	if !g.attempt.CanUndo() {
		return
	}
	wasLost := g.hint.saysUndo()
	g.goBackTo(g.attempt.Undo())
	if wasLost {
		g.askForHint()
	}
}

func (g *game) restart() { g.goBackTo(g.attempt.Restart()) }

func (g *game) goBackTo(attempt puzzle.Attempt) {
	g.jumpTo(attempt)
	g.refusal = puzzle.NotRefused
	g.dropHint()
	g.changes++
}

// Again begins a new attempt at a puzzle that has been solved, with no mark of a hint.
func (g *game) Again() host.Game {
	if g.recorder == nil {
		return g.puzzles.test(g.puzzle())
	}
	return g.puzzles.open(g.puzzle())
}

func (g *game) played() replay.PuzzleGame {
	return replay.PuzzleGame{Attempt: g.attempt, Hinted: g.hinted}
}

// DrawOverlay adds the hint, the caption and the buttons.
func (g *game) DrawOverlay(c *scene.Canvas, phase screen.Phase) {
	if phase == screen.Ended {
		return
	}
	text, urgent := g.caption()
	g.drawCaption(c, text, urgent)
	g.buttons().Draw(c)
}
