package puzzles

import (
	"image"
	"time"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
	"snake/internal/player/scores"
	"snake/internal/view/look"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// result is the panel that follows a solve.
type result struct {
	board *board
	menu  *menu.Menu
	solve scores.Solve
	since time.Duration // when the puzzle was solved

	best          scores.Solve // as it was before this solve. It has no moves if there was none.
	openedChapter string       // the name of the chapter that this solve has opened, if any
	completedAll  bool         // this solve was the last that the game's own puzzles lacked
}

// lateMove is how long after the win a direction still belongs to the puzzle, and must not move the cursor.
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
	s.result = &result{board: s.board, menu: menu.New(s.resultPage), solve: s.game().Solve(), since: s.ui.Clock}
	if !s.isTest {
		s.enterSolve()
	}
	if s.result.completedAll {
		s.ui.PlaySound(effect.Fanfare)
	} else {
		s.ui.PlaySound(effect.Cheer)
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
	s.puzzles.Records.EnterSolve(s.game())
	s.result.completedAll = isFirstSolve && all.CountSolved(all.Levels()) == len(all.Levels())
}

func (s *Screen) resultPage() menu.Page {
	ui := s.ui
	page := menu.Page{Title: ui.T("Solved!"), Rows: s.result.notes()}
	if s.result.completedAll {
		page.Title = ui.T("All puzzles solved!")
	}
	again := menu.Item(ui.T("Play again"), s.restartName(), s.restart)
	if s.isTest {
		page.Rows = append(page.Rows, menu.Item(ui.T("Back to the editor"), ui.Devices.MenuName(), s.openMenu), again)
		return page
	}
	page.Rows = append(page.Rows, s.onwardRow(), again, menu.Item(ui.T("Menu"), ui.Devices.MenuName(), s.openMenu))
	return page
}

// onwardRow leads to the next puzzle, or to the chapters if there is none.
func (s *Screen) onwardRow() menu.Row {
	ui := s.ui
	level, isShipped := s.puzzles.Chapters.Find(s.board.puzzle())
	if !isShipped {
		return s.allPuzzlesRow()
	}
	next, found := s.puzzles.Chapters.Next(level)
	if !found {
		return s.allPuzzlesRow()
	}
	play := func() { ui.Nav.Go(route.PlayPuzzle{Puzzle: next.Puzzle}) }
	return menu.Item(ui.T("Next puzzle"), ui.Devices.ConfirmName(), play)
}

// notes tells how good the solve was, and what it has opened.
func (r *result) notes() []menu.Row {
	ui := r.board.ui
	notes := []menu.Row{menu.Note(solveAndPar(r.solve, r.board.par, ui.Words))}
	switch {
	case medalOf(r.solve, r.board.par) == trial.Gold:
		notes = append(notes, menu.GoodNews(ui.T("Perfect: there is no shorter way.")))
	case r.best.Moves > 0 && r.solve.Beats(r.best):
		notes = append(notes, menu.GoodNews(ui.T("Your best so far!")))
	case r.best.Moves > 0 && r.best.Beats(r.solve):
		notes = append(notes, menu.Note(ui.F("Your best: %s", solveText(r.best, ui.Words))))
	}
	if r.openedChapter != "" {
		notes = append(notes, menu.GoodNews(ui.F("A new chapter is open: %s", ui.T(r.openedChapter))))
	}
	return notes
}

func (r *result) panel() widget.Panel {
	panel := r.menu.Panel()
	panel.Aside = true
	panel.Emblem = r.board.ui.Looks.Medal(medalOf(r.solve, r.board.par))
	return panel
}

func (r *result) act(action control.Action) {
	if !action.Steers() || r.board.ui.Clock >= r.since+lateMove {
		r.menu.Act(action)
	}
}

// point ignores a tap that was meant as one more move.
func (r *result) point(at image.Point, clicked bool) {
	ui := r.board.ui
	if target, found := r.panel().TargetAt(at, r.board.view(), ui.Font); found && ui.Clock >= r.since+lateMove {
		r.menu.Point(target, clicked)
	}
}

func (r *result) draw(c *scene.Canvas) {
	confetti := 15 * int(medalOf(r.solve, r.board.par))
	if r.completedAll {
		confetti = 200
	}
	drawPanel := func() { r.panel().Draw(c) }
	r.board.look().DrawResult(c, look.Result{DrawPanel: drawPanel, Confetti: confetti, Since: r.since})
}
