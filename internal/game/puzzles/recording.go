package puzzles

import (
	"fmt"

	"snake/internal/game/host"
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// watchSpeed is in moves a second: slow enough to follow.
const watchSpeed = 3

// recording is the moves of a game since its last restart.
type recording struct {
	*board
	moves puzzle.Moves
	solve scores.Solve
}

// Watch prepares a recorded game for the viewer.
func (p *Puzzles) Watch(game replay.Game) host.Recording {
	played := game.(replay.PuzzleGame)
	return &recording{board: p.newBoard(played.Puzzle().Begin()), moves: played.Moves(), solve: played.Solve()}
}

func (r *recording) Progress() host.Progress {
	step := r.attempt.MoveCount()
	return host.Progress{
		Step: step, Length: len(r.moves), Over: step == len(r.moves), Speed: watchSpeed, HasNoClock: true,
	}
}

func (r *recording) Title() string { return r.ui.T("Replay") + ": " + r.summary() }

func (r *recording) Step(audible bool) { r.step(r.moves[r.attempt.MoveCount()], audible) }

// Seek shows a single step forward as a move, and any other change at once.
func (r *recording) Seek(step int) {
	if step == r.attempt.MoveCount()+1 {
		r.Step(true)
		return
	}
	attempt := r.attempt
	for attempt.MoveCount() > step {
		attempt = attempt.Undo()
	}
	for attempt.MoveCount() < step {
		attempt, _ = attempt.Move(r.moves[attempt.MoveCount()])
	}
	r.jumpTo(attempt)
}

// Update has nothing to do, because the look of a puzzle remembers nothing.
func (r *recording) Update(float64) {}

func (r *recording) Draw(c *scene.Canvas) {
	r.draw(c, world.None)
	r.drawCaption(c, r.ui.T("Replay")+": "+solveText(r.solve, r.ui.Words), false)
}

func (r *recording) Result() host.Result {
	result := r.bareResult(r.solve)
	result.Headline = r.ui.T("End of the replay")
	return result
}

// About also names the replay's file, as in "puzzle-1a2b3c4d-moves-23".
func (r *recording) About() host.About {
	about := r.board.About()
	about.SaveAs = fmt.Sprintf("%s-%s-moves-%d", replay.PuzzleMode, r.puzzle().ID(), len(r.moves))
	return about
}
