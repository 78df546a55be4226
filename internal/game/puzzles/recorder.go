package puzzles

import (
	"time"

	"snake/internal/game/host"
	"snake/internal/player/profile"
)

// recorder saves a puzzle after every change, so that leaving it never loses a move.
type recorder struct {
	*profile.PuzzleRecorder
	game *game
}

// Recorder is nil in a test of the editor's puzzle.
func (g *game) Recorder() host.Recorder {
	if g.recorder == nil {
		return nil
	}
	return recorder{g.recorder, g}
}

func (r recorder) Stepped(time.Duration) { r.Save(r.game.played()) }

func (r recorder) Checkpoint() {}

func (r recorder) Finish() {
	r.game.gains = r.game.puzzles.gainsOf(r.game.puzzle(), func() { r.Save(r.game.played()) })
}
