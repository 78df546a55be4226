package play

import (
	"fmt"
	"strings"

	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/view/menu"
)

// openMenu opens the pause menu. The opening board goes straight to Home, and a test of a maze back to the editor.
func (s *Screen) openMenu() {
	switch {
	case s.isTest():
		s.ui.Nav.Back()
	case s.opening:
		s.ui.Nav.Go(route.Home{})
	default:
		title := s.games.Campaign.GameTitle(s.board.Setup, s.ui.Words)
		s.ui.Nav.Go(route.PauseMenu{Title: title, GameRows: s.menuRows})
	}
}

// menuRows is what the game puts at the top of the pause menu.
func (s *Screen) menuRows() []menu.Row {
	ended := s.phase == screen.Ended
	rows := []menu.Row{
		menu.Item(s.ui.T("Resume"), "", s.ui.Nav.CloseMenus),
		menu.Item(s.ui.T("Restart"), s.restartKey(), s.playAgain),
	}
	if ended {
		rows = []menu.Row{menu.Item(s.ui.T("Play again"), "", s.playAgain)}
	}
	if s.board.hasRivals() {
		rows = append(rows, s.changePlayersRow())
	}
	if s.board.Level != nil {
		rows = append(rows, s.allMazesRow())
	}
	if ended && !s.ui.Kiosk && s.board.Steps() <= replay.MaxSteps {
		rows = append(rows, saveReplayRow(s.ui, replay.Of(s.board.Match)))
	}
	return append(rows, s.copyRows()...)
}

func (s *Screen) allMazesRow() menu.Row {
	return menu.Item(s.ui.T("All mazes"), "", func() {
		s.ui.Nav.CloseMenus()
		s.ui.Nav.Go(route.ChooseMode{Mode: match.Maze})
	})
}

// restartKey is the name of the key that restarts, if the player is using a keyboard and has not bound that key.
func (s *Screen) restartKey() string {
	d := s.ui.Devices
	if d.Pad != 0 || d.Pointing || !d.Keyboard().CanRestart() {
		return ""
	}
	return "R"
}

// saveReplayRow is the row that saves a replay where the game never replaces it.
func saveReplayRow(ui *screen.UI, r *replay.Replay) menu.Row {
	saved := func(_ string, err error) {
		if err != nil {
			ui.Tell(ui.T("Not saved"), err.Error())
			return
		}
		ui.Tell(ui.T("Replay saved"), ui.T("You can find it under Replays, on Home."))
	}
	return menu.Item(ui.T("Save replay"), "", func() {
		ui.Store.KeepReplay(replayName(r), r, saved)
	})
}

// replayName is as in "arcade-2026-12-25-183005-score-23".
func replayName(r *replay.Replay) string {
	score := strings.ReplaceAll(match.Tally(r.Scores), " : ", "-")
	return fmt.Sprintf("%s-%s-score-%s", r.Mode, r.Started.Format("2006-01-02-150405"), score)
}
