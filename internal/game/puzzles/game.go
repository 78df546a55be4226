package puzzles

import (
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
	hand     hand

	hint       hint
	wantsHints bool           // the player has agreed to what hints cost
	hinted     bool           // a hint has helped in this attempt
	outcome    puzzle.Outcome // of the latest move
	tips       []tip          // those of the puzzle that are new to the player
	search     search
	gains      gains // what the solve has changed in the records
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
	return kit.Button(g.ui.T("All puzzles"), func() { g.ui.Nav.Go(route.ChoosePuzzle{}) })
}

// Handle makes moves, and takes them back.
func (g *game) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return g.takeInput(e.Input)
	case screen.Act:
		g.act(e.Action, e.Repeat)
	case screen.Click:
		g.click(e.At)
	case screen.Uncovered:
		g.hand = hand{}
	case screen.Update:
		g.findPar()
	case screen.Leave:
		g.dropHint()
		g.search.job.Cancel()
	}
	return false
}

func (g *game) makeMove(dir world.Dir) {
	g.outcome = g.step(dir, true)
	if g.outcome.Refused() {
		return
	}
	g.dropHint()
	g.changes++
	g.ui.Notices.Dismiss() // They age with ticks, and a puzzle has none.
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
