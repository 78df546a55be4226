package game

import (
	"fmt"

	"snake/internal/effect"
	"snake/internal/menu"
	"snake/internal/profile"
	"snake/internal/scene"
	"snake/internal/settings"
)

func settingsPage(s *shared, d director) menu.Source {
	speedRow := speedRows(s.settings)
	return func() menu.Page {
		return menu.Page{Title: "Settings", Footer: speedWarning(d), Rows: []menu.Row{
			speedRow(),
			volumeRow(s.settings, s.effects),
			switchRow("Full screen", s.settings.Fullscreen, s.settings.SetFullscreen),
			themeRow(s.settings),
			link("Display", s, d, displayPage),
			menu.Item("Controls", "►", func() { d.open(newKeysScreen(s, d)) }),
			backItem(d),
		}}
	}
}

func displayPage(s *shared, d director) menu.Source {
	return func() menu.Page {
		return menu.Page{Title: "Display", Rows: []menu.Row{
			lookRow(s.settings),
			switchRow("Motion", s.settings.Motion, func(on bool) { s.settings.Change(func(s *settings.Settings) { s.Motion = on }) }),
			sizeRow(s.settings),
			backItem(d),
		}}
	}
}

// sizeRow sets that of text, and of the cells that Classic and Walls fill the window with.
func sizeRow(current *profile.Settings) menu.Row {
	return menu.Choice("Size", fmt.Sprintf("%d%%", current.Size), func(by int) {
		size := min(max((current.Size/25+by)*25, 75), 300)
		current.Change(func(s *settings.Settings) { s.Size = size })
	})
}

func switchRow(label string, on bool, set func(bool)) menu.Row {
	value := "Off"
	if on {
		value = "On"
	}
	return menu.Choice(label, value, func(int) { set(!on) })
}

func volumeRow(current *profile.Settings, effects *effect.Queue) menu.Row {
	value := fmt.Sprintf("%d%%", current.Volume)
	if current.Muted {
		value = "Muted"
	}
	return menu.Choice("Volume", value, func(by int) {
		if current.Muted {
			current.SetMuted(false)
		} else {
			volume := min(max(current.Volume+10*by, 0), 100)
			current.Change(func(s *settings.Settings) { s.Volume = volume })
		}
		effects.Add(effect.Play{Sound: effect.Crunch})
	})
}

func themeRow(current *profile.Settings) menu.Row {
	return menu.Choice("Theme", scene.ThemeNamed(current.Theme).Title, func(by int) {
		name := menu.Next(settings.Themes(), current.Theme, by)
		current.Change(func(s *settings.Settings) { s.Theme = name })
	})
}

func lookRow(current *profile.Settings) menu.Row {
	titles := map[settings.Look]string{settings.AutoLook: "Automatic", settings.Garden: "Garden", settings.Blocks: "Blocks"}
	return menu.Choice("Look", titles[current.Look], func(by int) {
		look := menu.Next(settings.Looks(), current.Look, by)
		current.Change(func(s *settings.Settings) { s.Look = look })
	})
}
