package puzzles

import (
	"snake/internal/game/route"
	"snake/internal/view/menu"
)

// openMenu opens the pause menu. A test goes straight back to the editor.
func (s *Screen) openMenu() {
	if s.isTest {
		s.search.Cancel()
		s.ui.Nav.Back()
		return
	}
	s.ui.Nav.Go(route.PauseMenu{Title: s.board.name(), GameRows: s.menuRows, Help: s.board.help()})
}

// menuRows is what a puzzle puts at the top of the pause menu. A joystick with few buttons finds everything here.
func (s *Screen) menuRows() []menu.Row {
	ui := s.ui
	closing := func(do func()) func() {
		return func() {
			ui.Nav.CloseMenus()
			do()
		}
	}
	if s.result != nil {
		return []menu.Row{
			menu.Item(ui.T("Play again"), "", closing(s.restart)),
			menu.Item(ui.T("Watch your best"), "", func() { s.puzzles.watchBestSolve(s.board.puzzle()) }),
			s.allPuzzlesRow(),
		}
	}
	return []menu.Row{
		menu.Item(ui.T("Resume"), "", ui.Nav.CloseMenus),
		menu.Item(ui.T("Restart"), "", closing(s.restart)),
		menu.Item(ui.T("Hint"), "", closing(s.askForHint)),
		s.allPuzzlesRow(),
	}
}

func (s *Screen) allPuzzlesRow() menu.Row {
	return menu.Item(s.ui.T("All puzzles"), "", func() {
		s.ui.Nav.CloseMenus()
		s.ui.Nav.Go(route.ChoosePuzzle{At: s.board.puzzle()})
	})
}
