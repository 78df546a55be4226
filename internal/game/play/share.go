package play

import (
	"runtime"

	"snake/internal/modes/challenge"
	"snake/internal/player/profile"
	"snake/internal/view/menu"
)

// clipboardOutlastsProgram is false on X and Wayland, where the program itself holds what was copied.
const clipboardOutlastsProgram = runtime.GOOS == "windows" || runtime.GOOS == "darwin"

// copyRows shows the game's code, and copies it with the result so far. It is empty for a game that has no code.
func (s *Screen) copyRows() []menu.Row {
	if !s.board.Kind().HasCode {
		return nil
	}
	ui := s.ui
	code := challenge.Code(s.board.Setup)
	switch {
	case ui.Kiosk, !ui.Devices.HasKeyboard():
		return []menu.Row{menu.Note(ui.F("Code %s", code))}
	case s.copied && clipboardOutlastsProgram:
		return []menu.Row{menu.Item(ui.T("Copied"), code, s.copyResult)}
	case s.copied:
		return []menu.Row{menu.Item(ui.T("Copied"), code, s.copyResult), menu.Note(ui.T("Paste it before you quit."))}
	case s.board.Steps() == 0:
		return []menu.Row{menu.Item(ui.T("Copy code"), code, s.copyResult)}
	}
	return []menu.Row{menu.Item(ui.T("Copy result"), code, s.copyResult)}
}

func (s *Screen) copyResult() {
	text := challenge.ResultLine(s.board.Match, s.board.medal(), s.streak())
	if s.board.Steps() == 0 {
		text = challenge.Code(s.board.Setup)
	}
	err := s.ui.Copy(text)
	s.copied = err == nil
	if err != nil {
		s.ui.Tell(s.ui.T("Not copied"), err.Error())
	}
}

// streak is the days in a row that the player has kept up. It is 0 unless this is a daily game on its own day.
func (s *Screen) streak() int {
	if profile.TableOf(s.board.Setup).Day == "" {
		return 0
	}
	return s.games.Records.Streak(s.board.Started)
}
