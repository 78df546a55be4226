package game

import (
	"fmt"

	"snake/internal/player/effect"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
)

func settingsPage(s *shared, d director) menu.Source {
	speedRow := s.speedRows()
	return func() menu.Page {
		return menu.Page{Title: s.T("Settings"), Footer: s.speedWarning(d), Rows: []menu.Row{
			speedRow(),
			s.volumeRow(),
			s.switchRow(s.T("Full screen"), s.settings.Fullscreen, s.settings.SetFullscreen),
			s.themeRow(),
			s.languageRow(),
			link(s.T("Display"), s, d, displayPage),
			menu.Item(s.T("Controls"), "►", func() { d.open(newKeysScreen(s, d)) }),
			s.backItem(d),
		}}
	}
}

func displayPage(s *shared, d director) menu.Source {
	return func() menu.Page {
		return menu.Page{Title: s.T("Display"), Rows: []menu.Row{
			s.lookRow(),
			s.switchRow(s.T("Motion"), s.settings.Motion, func(on bool) { s.settings.Change(func(s *settings.Settings) { s.Motion = on }) }),
			s.sizeRow(),
			s.backItem(d),
		}}
	}
}

// sizeRow sets that of text, and of the cells that Classic and Walls fill the window with.
func (s *shared) sizeRow() menu.Row {
	current := s.settings
	return menu.Choice(s.T("Size"), fmt.Sprintf("%d%%", current.Size), func(by int) {
		size := min(max((current.Size/25+by)*25, 75), 300)
		current.Change(func(s *settings.Settings) { s.Size = size })
	})
}

func (s *shared) switchRow(label string, on bool, set func(bool)) menu.Row {
	value := s.T("Off")
	if on {
		value = s.T("On")
	}
	return menu.Choice(label, value, func(int) { set(!on) })
}

func (s *shared) volumeRow() menu.Row {
	current := s.settings
	value := fmt.Sprintf("%d%%", current.Volume)
	if current.Muted {
		value = s.T("Muted")
	}
	return menu.Choice(s.T("Volume"), value, func(by int) {
		if current.Muted {
			current.SetMuted(false)
		} else {
			volume := min(max(current.Volume+10*by, 0), 100)
			current.Change(func(s *settings.Settings) { s.Volume = volume })
		}
		s.play(effect.Crunch)
	})
}

func (s *shared) themeRow() menu.Row {
	current := s.settings
	return menu.Choice(s.T("Theme"), s.T(s.theme().Title), func(by int) {
		name := menu.Next(settings.Themes(), current.Theme, by)
		current.Change(func(s *settings.Settings) { s.Theme = name })
	})
}

func (s *shared) lookRow() menu.Row {
	current := s.settings
	titles := map[settings.Look]string{settings.AutoLook: s.T("Automatic"), settings.Garden: s.T("Garden"), settings.Blocks: s.T("Blocks")}
	return menu.Choice(s.T("Look"), titles[current.Look], func(by int) {
		look := menu.Next(settings.Looks(), current.Look, by)
		current.Change(func(s *settings.Settings) { s.Look = look })
	})
}
