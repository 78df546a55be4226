package play

import (
	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/view/menu"
)

func (v *Viewer) watchAgain() {
	if v.isDemo() {
		v.ui.Nav.Go(route.Demo{})
	} else {
		v.ui.Nav.Go(route.Watch{Replay: v.replay})
	}
}

func (v *Viewer) stopWatching() {
	v.ui.Nav.CloseMenus()
	v.ui.Nav.Back()
}

func (v *Viewer) resultPage() menu.Page {
	ui := v.ui
	title := ui.T("End of the replay")
	if v.isDemo() {
		title = ui.T("The board is full")
	}
	return menu.Page{Title: title, Rows: []menu.Row{
		menu.Note(v.board.summary()),
		menu.Prompt(ui.T("Watch again"), ui.Devices.ConfirmName(), v.watchAgain),
		menu.Item(ui.T("Stop watching"), "", v.stopWatching),
		menu.Item(ui.T("Menu"), ui.Devices.MenuName(), v.openMenu),
	}}
}

func (v *Viewer) openMenu() {
	title := v.ui.T("Replay")
	if v.isDemo() {
		title = v.ui.T("Demo")
	}
	v.ui.Nav.Go(route.PauseMenu{Title: title, GameRows: v.menuRows})
}

// menuRows is what the viewer puts at the top of the pause menu.
func (v *Viewer) menuRows() []menu.Row {
	ui := v.ui
	first := menu.Item(ui.T("Resume"), "", ui.Nav.CloseMenus)
	if v.phase == screen.Ended {
		first = menu.Item(ui.T("Watch again"), "", v.watchAgain)
	}
	rows := []menu.Row{first, menu.Item(ui.T("Stop watching"), "", v.stopWatching)}
	if v.isDemo() {
		return rows
	}
	rewind := menu.Item(ui.T("Rewind"), "", func() { v.seek(control.Rewind) })
	rows = append(rows, rewind)
	if !ui.Kiosk {
		rows = append(rows, saveReplayRow(ui, v.replay))
	}
	return rows
}
