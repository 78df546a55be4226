package puzzles

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/job"
	"snake/internal/modes/puzzle"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// Screen is a puzzle that the player is solving. It has no clock, so it wants no ticks.
type Screen struct {
	puzzles  *Puzzles
	ui       *screen.UI
	board    *board
	recorder *profile.PuzzleRecorder
	isTest   bool // the puzzle is the editor's, and nothing is saved

	search  *job.Job // for a hint or for the par
	hint    hint
	hinted  bool           // a hint has helped since the puzzle was last solved
	refusal puzzle.Refusal // of the latest move
	ideas   []idea         // those of the puzzle that are new to the player
	result  *result        // nil until the puzzle is solved

	parIsSettled  bool // the solver has answered for the puzzle as a whole
	hasNoSolution bool
}

func (p *Puzzles) newScreen(recorder *profile.PuzzleRecorder, game replay.PuzzleGame) *Screen {
	s := &Screen{
		puzzles: p, ui: p.UI, board: p.newBoard(game.Attempt), recorder: recorder, isTest: recorder == nil,
		hinted: game.Hinted, ideas: p.newIdeas(game.Puzzle()),
	}
	s.findPar()
	return s
}

// State describes the game. The row of buttons has its own way to the menu.
func (s *Screen) State() screen.State {
	phase := screen.Waiting
	switch {
	case s.result != nil:
		phase = screen.Ended
	case s.board.attempt.CanUndo():
		phase = screen.Running
	}
	return screen.State{
		FullWindow: true, HasCursor: s.result != nil, HasBackButton: true, Game: screen.Game{Phase: phase},
	}
}

// Title is the score line as a sentence.
func (s *Screen) Title() string {
	if s.result != nil {
		return s.ui.F("%s, solved", s.board.summary())
	}
	return s.board.summary()
}

// Handle makes moves, and takes them back.
func (s *Screen) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return s.takeKey(e.Input)
	case screen.Act, screen.Wheel:
		s.act(e.Action)
	case screen.Click:
		s.click(e.At)
	case screen.Returned:
		s.dropHint() // leaving has cancelled the search
		s.findPar()
	case screen.Leave:
		s.search.Cancel()
	}
	return false
}

func (s *Screen) act(action control.Action) {
	onPad := s.ui.Devices.Pad != 0
	switch {
	case action == control.Menu:
		s.openMenu()
	case action == control.Restart, action == control.StepBack && onPad:
		s.restart()
	case s.result != nil:
		if action == control.Confirm || action == control.Pause {
			_, goOn := s.onward()
			goOn()
		}
	case action.Steers():
		s.move(action.Dir())
	case action == control.Undo, action == control.Rewind, action == control.Back:
		s.undo()
	case action == control.Pause && onPad:
		s.askForHint()
	case action == control.Pause:
		s.openMenu()
	}
}

// click presses a button, or makes one move towards a tap that is in line with the head.
func (s *Screen) click(at image.Point) {
	if s.result != nil {
		if button, found := s.resultButtons().At(at); found && s.ui.Clock >= s.result.since+lateMove {
			button.Press()
		}
		return
	}
	if button, found := s.buttons().At(at); found {
		button.Press()
	} else if dir := s.board.dirTowards(at); dir != world.None {
		s.move(dir)
	}
}

func (s *Screen) move(dir world.Dir) {
	outcome := s.board.step(dir)
	s.refusal = outcome.Refusal
	if outcome.Refused() {
		return
	}
	s.dropHint()
	s.ui.Notices.Dismiss() // they age with ticks, and a puzzle has none
	if outcome.Won {
		s.finish()
	} else {
		s.save()
	}
}

// undo takes back a move. If the hint said to undo, it asks again, so that the player sees how far back to go.
func (s *Screen) undo() {
	if !s.board.attempt.CanUndo() {
		return
	}
	wasLost := s.hint.saysUndo()
	s.goBackTo(s.board.attempt.Undo())
	if wasLost {
		s.askForHint()
	}
}

// restart can be undone, unless the puzzle was solved. Then it begins a new attempt, with no mark of a hint.
func (s *Screen) restart() {
	if s.result != nil {
		s.result = nil
		s.hinted = false
	}
	s.goBackTo(s.board.attempt.Restart())
}

func (s *Screen) goBackTo(attempt puzzle.Attempt) {
	s.board.jumpTo(attempt)
	s.refusal = puzzle.NotRefused
	s.dropHint()
	s.save()
}

func (s *Screen) game() replay.PuzzleGame {
	return replay.PuzzleGame{Attempt: s.board.attempt, Hinted: s.hinted}
}

// save is called after every change, so that leaving a puzzle never loses a move.
func (s *Screen) save() {
	if !s.isTest {
		s.recorder.Save(s.game())
	}
}

// Draw adds the board to the canvas, and either the result or the caption and the buttons.
func (s *Screen) Draw(c *scene.Canvas, covered bool) {
	s.board.draw(c)
	switch {
	case covered:
	case s.result != nil:
		s.result.draw(c, s.resultButtons())
	default:
		s.drawHint(c)
		text, urgent := s.caption()
		s.board.drawCaption(c, text, urgent)
		s.buttons().Draw(c)
	}
}
