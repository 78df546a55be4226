package pages

import (
	"fmt"

	"snake/internal/player/settings"
	"snake/internal/sfx"
	"snake/internal/view/menu"
)

// SettingsPage is the first page of the settings.
func (p *Pages) SettingsPage() menu.Source {
	ui := p.UI
	speeds := p.speeds()
	return func() menu.Page {
		fullscreen := p.switchRow(ui.T("Full screen"), func(s *settings.Settings) *bool { return &s.Fullscreen })
		rows := []menu.Row{p.speedRow(speeds), p.volumeRow()}
		rows = append(rows, ui.ForOwner(fullscreen)...)
		rows = append(rows,
			p.themeRow(),
			p.languageRow(),
			menu.Link(ui.T("Display"), func() { ui.OpenMenu(p.display) }),
			menu.Link(ui.T("Controls"), p.openControls),
			ui.BackRow(),
		)
		return menu.Page{Title: ui.T("Settings"), Footer: p.speedWarning(), Rows: rows}
	}
}

func (p *Pages) display() menu.Page {
	ui := p.UI
	rows := []menu.Row{
		p.lookRow(),
		p.switchRow(ui.T("Motion"), func(s *settings.Settings) *bool { return &s.Motion }),
		p.sizeRow(),
	}
	rows = append(rows, ui.ForOwner(p.startRow())...)
	return menu.Page{Title: ui.T("Display"), Rows: append(rows, ui.BackRow())}
}

func (p *Pages) startRow() menu.Row {
	value, next := p.UI.T("Off"), settings.StartHome
	if p.Settings.Start == settings.StartHome {
		value, next = p.UI.T("On"), settings.StartAuto
	}
	return menu.Choice(p.UI.T("Start on Home"), value, func(int) {
		p.Settings.Change(func(s *settings.Settings) { s.Start = next })
	})
}

// switchRow turns a setting on and off. The field function picks the setting.
func (p *Pages) switchRow(label string, field func(*settings.Settings) *bool) menu.Row {
	on := *field(&p.Settings.Settings)
	value := p.UI.T("Off")
	if on {
		value = p.UI.T("On")
	}
	return menu.Choice(label, value, func(int) {
		p.Settings.Change(func(s *settings.Settings) { *field(s) = !on })
	})
}

// sizeRow sets the size of text, and of the cells that Classic and Walls fill the window with.
func (p *Pages) sizeRow() menu.Row {
	return menu.Choice(p.UI.T("Size"), fmt.Sprintf("%d%%", p.Settings.Size), func(by int) {
		// The file may ask for less than the menu offers, and a step down must not raise that.
		least := min(75, p.Settings.Size)
		size := min(max((p.Settings.Size/25+by)*25, least), 300)
		p.Settings.Change(func(s *settings.Settings) { s.Size = size })
	})
}

func (p *Pages) volumeRow() menu.Row {
	value := fmt.Sprintf("%d%%", p.Settings.Volume)
	if p.Settings.Muted {
		value = p.UI.T("Muted")
	}
	return menu.Choice(p.UI.T("Volume"), value, func(by int) {
		volume := min(max(p.Settings.Volume+10*by, 0), 100)
		switch {
		case p.Settings.Muted:
			p.Settings.SetMuted(false)
		case volume == p.Settings.Volume:
			return // A held key would pile up the sound until it clips.
		default:
			p.Settings.Change(func(s *settings.Settings) { s.Volume = volume })
		}
		p.UI.PlaySound(sfx.Crunch)
	})
}

func (p *Pages) themeRow() menu.Row {
	ui := p.UI
	return menu.Choice(ui.T("Theme"), ui.T(ui.Looks.Theme().Title), func(by int) {
		name := menu.Next(settings.Themes(), p.Settings.Theme, by)
		p.Settings.Change(func(s *settings.Settings) { s.Theme = name })
	})
}

func (p *Pages) lookRow() menu.Row {
	ui := p.UI
	titles := map[settings.Look]string{
		settings.AutoLook: ui.T("Automatic"),
		settings.Garden:   ui.T("Garden"),
		settings.Blocks:   ui.T("Blocks"),
	}
	return menu.Choice(ui.T("Look"), titles[p.Settings.Look], func(by int) {
		look := menu.Next(settings.Looks(), p.Settings.Look, by)
		p.Settings.Change(func(s *settings.Settings) { s.Look = look })
	})
}
