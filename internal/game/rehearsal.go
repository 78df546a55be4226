package game

import (
	"image"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// rehearsal is a try of the maze in the editor. Nothing of it is saved, and the
// player's own game waits behind it.
type rehearsal struct {
	*playing
	leave func() // back to the editor
	again func()
}

func newRehearsal(s *shared, d director, level *maze.Level, leave, again func()) *rehearsal {
	nowhere, m := &effect.Queue{}, s.newMatch(match.Setup{Mode: match.Maze, Level: level})
	attempt := profile.Begin(m, profile.NewRecords(scores.Book{}, nil, nowhere), profile.NewShelf(nil, nowhere), m.Started)
	r := &rehearsal{playingOf(s, d, attempt), leave, again}
	r.ending = func() *result { return newResult(&r.game, r.resultPage, noTriumph()) }
	return r
}

func (r *rehearsal) act(action control.Action) {
	if action != control.Confirm || r.phase != waiting { // which would continue another game
		r.playing.act(action)
	}
}

func (r *rehearsal) point(at image.Point, clicked bool) {
	if r.phase != waiting {
		r.playing.point(at, clicked)
	}
}

func (r *rehearsal) draw(c *scene.Canvas) {
	if r.phase == waiting && !r.devices.touchOnly() {
		widget.Hint(c, r.moveHint(), r.devices.wording(r.T("Esc: back to the editor"), r.T("Start: back to the editor")))
	} else {
		r.playing.draw(c)
	}
}

func (r *rehearsal) resultPage() menu.Page {
	title, note := r.T("Maze cleared!"), r.F("Score %d", r.game.Score())
	if crash := r.game.World.Snake(0).Crash(); !r.game.World.Snake(0).Alive() {
		title, note = r.T("Game over"), r.causeOf(crash.Into)
	}
	return menu.Page{Title: title, Rows: []menu.Row{
		menu.Note(note),
		menu.Item(r.T("Play again"), r.devices.confirmName(), r.again),
		menu.Item(r.T("Back to the editor"), r.devices.wording("Esc", "Start"), r.leave),
	}}
}
