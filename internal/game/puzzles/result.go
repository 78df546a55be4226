package puzzles

import (
	"image"
	"time"

	"snake/internal/game/route"
	"snake/internal/modes/trial"
	"snake/internal/player/scores"
	"snake/internal/sfx"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// result is what follows a solve. It keeps to the strips, so that the solved board stays in view.
type result struct {
	board *board
	solve scores.Solve
	since time.Duration // when the puzzle was solved

	best             scores.Solve // as it was before this solve. It has no moves if there was none.
	openedChapter    string       // the name of the chapter that this solve has opened, if any
	completedChapter string       // the name of the chapter that this solve has completed, if any
	completedAll     bool         // this solve was the last that the game's own puzzles lacked
}

// lateMove is how long after the win a tap still belongs to the puzzle, and must not press a button.
const lateMove = 300 * time.Millisecond

// medalOf is gold for par, silver for any other solve without hints, and bronze for a solve with hints.
func medalOf(solve scores.Solve, par int) trial.Medal {
	switch {
	case solve.Hinted:
		return trial.Bronze
	case solve.Moves == par:
		return trial.Gold
	}
	return trial.Silver
}

// finish saves the solve, and opens its result.
func (s *Screen) finish() {
	s.result = &result{board: s.board, solve: s.game().Solve(), since: s.ui.Clock}
	if !s.isTest {
		s.enterSolve()
	}
	if s.result.completedChapter != "" {
		s.ui.PlaySound(sfx.Fanfare)
	} else {
		s.ui.PlaySound(sfx.Cheer)
	}
}

// enterSolve puts the solve in the records, and notes what it has changed there.
func (s *Screen) enterSolve() {
	all := s.puzzles.Chapters
	level, isShipped := all.Find(s.board.puzzle())
	following := level.Chapter + 1
	isFirstSolve := isShipped && !all.IsSolved(level)
	if isFirstSolve && following < len(all.All()) && all.SolvesNeeded(following) == 1 {
		s.result.openedChapter = all.All()[following].Name
	}
	s.result.best, _ = s.puzzles.Records.BestSolve(s.board.puzzle().ID())
	s.save()
	if chapter := all.All()[level.Chapter]; isFirstSolve && all.CountSolved(chapter.Levels) == len(chapter.Levels) {
		s.result.completedChapter = chapter.Name
		s.result.completedAll = all.CountSolved(all.Levels()) == len(all.Levels())
	}
}

// resultButtons is the row below a solved board.
func (s *Screen) resultButtons() widget.Buttons {
	ui := s.ui
	again := newButton(ui, ui.T("Play again"), s.restartName(), s.restart)
	title, goOn := s.onward()
	onward := newButton(ui, title, ui.Devices.ConfirmName(), goOn)
	onward.Selected = true
	if s.isTest {
		return inBottomStrip(ui.View, widget.Buttons{again, onward})
	}
	menu := newButton(ui, ui.T("Menu"), ui.Devices.MenuName(), s.openMenu)
	return inBottomStrip(ui.View, widget.Buttons{menu, again, onward})
}

// onward leads back to the editor, to the next puzzle, or to the chapters if there is none.
func (s *Screen) onward() (title string, goOn func()) {
	ui := s.ui
	if s.isTest {
		return ui.T("Back to the editor"), s.openMenu
	}
	if level, isShipped := s.puzzles.Chapters.Find(s.board.puzzle()); isShipped {
		if next, found := s.puzzles.Chapters.Next(level); found {
			return ui.T("Next puzzle"), func() { ui.Nav.Go(route.PlayPuzzle{Puzzle: next.Puzzle}) }
		}
	}
	return ui.T("All puzzles"), func() { ui.Nav.Go(route.ChoosePuzzle{At: s.board.puzzle()}) }
}

func (r *result) medal() trial.Medal { return medalOf(r.solve, r.board.par) }

func (r *result) title() string {
	ui := r.board.ui
	switch {
	case r.completedAll:
		return ui.T("All puzzles solved!")
	case r.completedChapter != "":
		return ui.T("Chapter solved!")
	}
	return ui.T("Solved!")
}

// caption tells what the solve has completed or opened, or else how good it was.
func (r *result) caption() (text string, isGoodNews bool) {
	ui := r.board.ui
	switch {
	case r.completedChapter != "":
		// Translators: the name of a chapter of puzzles.
		return ui.F("You have solved every puzzle in this chapter: %s", ui.T(r.completedChapter)), true
	case r.openedChapter != "":
		return ui.F("A new chapter is open: %s", ui.T(r.openedChapter)), true
	case r.medal() == trial.Gold:
		return ui.T("Perfect: there is no shorter way."), true
	case r.best.Moves > 0 && r.solve.Beats(r.best):
		return ui.T("Your best so far!"), true
	case r.best.Moves > 0 && r.best.Beats(r.solve):
		return ui.F("Your best: %s", solveText(r.best, ui.Words)), false
	}
	return "", false
}

func (r *result) confetti() int {
	switch {
	case r.completedAll:
		return 200
	case r.completedChapter != "":
		return 120
	}
	return 15 * int(r.medal())
}

// draw puts a banner in place of the score line, and a caption and buttons below the board.
func (r *result) draw(c *scene.Canvas, buttons widget.Buttons) {
	r.drawBanner(c)
	drawFoot := func() {
		text, isGoodNews := r.caption()
		r.board.drawCaption(c, text, isGoodNews)
		buttons.Draw(c)
	}
	r.board.look().DrawResult(c, look.Result{DrawPanel: drawFoot, Confetti: r.confetti(), Since: r.since})
}

// drawBanner shrinks the medal and the words until they fit the top strip.
func (r *result) drawBanner(c *scene.Canvas) {
	ui := r.board.ui
	view := c.View()
	colours := c.Theme()
	strip := scene.CutTop(&image.Rectangle{Max: view.Pixels}, view.Strip())
	c.Put(strip, scene.Style{Fill: colours.Surface})
	for size := max(2, strip.Dy()*3/5); ; size-- {
		row := look.NewRow(c)
		row.Picture(ui.Looks.Medal(r.medal()), size*3/2, size*3/2)
		row.Gap(size / 4)
		row.Text(r.title(), size, colours.Accent)
		row.Gap(size * 2 / 3)
		row.Text(solveAndPar(r.solve, r.board.par, ui.Words), size*3/4, colours.Text)
		if size == 2 || row.Width() <= strip.Dx()-2*view.Margin() {
			row.Draw((strip.Dx()-row.Width())/2, strip.Dy()/2)
			return
		}
	}
}
