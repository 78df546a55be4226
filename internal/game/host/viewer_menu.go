package host

import (
	"snake/internal/view/kit"
)

func (v *Viewer) openMenu() {
	v.paused = true
	v.host.openPauseMenu(v.recording.About, v.menuButtons)
}

func (v *Viewer) menuButtons() (first *kit.Control, others []kit.Node) {
	ui := v.ui
	resume := func() {
		ui.Nav.Resume()
		v.paused = false
	}
	return kit.Primary(ui.T("Resume"), resume), []kit.Node{v.stopButton(), v.saveButton()}
}

func (v *Viewer) resultButtons(Result) []kit.Node {
	buttons := []kit.Node{kit.Primary(v.ui.T("Watch again"), v.watchAgain), v.stopButton()}
	if v.canSeek() {
		buttons = append(buttons, kit.Button(v.ui.T("Rewind"), v.rewind))
	}
	if save := v.saveButton(); save != nil {
		buttons = append(buttons, save)
	}
	return buttons
}

func (v *Viewer) stopButton() kit.Node {
	return kit.Button(v.ui.T("Stop watching"), func() {
		v.ui.Nav.Resume()
		v.ui.Nav.Back()
	})
}

// saveButton saves the replay where the game never replaces it.
func (v *Viewer) saveButton() kit.Node {
	ui := v.ui
	saved := func(_ string, err error) {
		if err != nil {
			ui.Tell(ui.T("Not saved"), err.Error())
			return
		}
		ui.Tell(ui.T("Replay saved"), ui.T("You can find it in Records, under Saved replays."))
	}
	save := func() { ui.Store.KeepReplay(v.recording.About().SaveAs, v.game, saved) }
	return kit.If(v.game != nil && !ui.Kiosk, kit.Button(ui.T("Save replay"), save))
}
