// Package options is the Settings page.
package options

import (
	"sync"

	"snake/internal/game/screen"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/text/locale"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// Tab is a part of the page.
type Tab int

// The tabs.
const (
	GameTab Tab = iota
	PictureTab
	ControlsTab
	LanguageTab
)

// options is the state of the page.
type options struct {
	ui       *screen.UI
	settings *profile.Settings
	tab      Tab

	languageNames func() map[locale.Language]string // They are too slow to read for every layout.
}

// New makes the page, open at a tab.
func New(ui *screen.UI, chosen *profile.Settings, tab Tab) screen.Screen {
	o := &options{ui: ui, settings: chosen, tab: tab, languageNames: sync.OnceValue(readLanguageNames)}
	return ui.NewPage(o.page)
}

func (o *options) page() kit.Page {
	ui := o.ui
	page := kit.Page{Title: ui.T("Settings"), Tabs: &kit.Tabs{
		Titles: []string{ui.T("Game"), ui.T("Picture"), ui.T("Controls"), ui.T("Language")},
		// The globe is for a player who cannot read the present language.
		Icons:   map[int]scene.Picture{int(LanguageTab): ui.Looks.Art.Globe},
		Current: int(o.tab),
		Select:  func(tab int) { o.tab = Tab(tab) },
	}}
	switch o.tab {
	case GameTab:
		page.Body = o.gameSettings()
		page.Side = o.preview()
	case PictureTab:
		page.Body = o.pictureSettings()
		page.Side = o.preview()
	case ControlsTab:
		page.Body = o.controlSettings()
	case LanguageTab:
		page.Body = o.languages()
		page.Focus = languageID(o.settings.Language)
	}
	return page
}

// toggle turns a setting on and off. The field function picks the setting.
func (o *options) toggle(label string, field func(*settings.Settings) *bool) *kit.Control {
	toggle := kit.Switch(label, *field(&o.settings.Settings), func(on bool) {
		o.settings.Change(func(s *settings.Settings) { *field(s) = on })
	})
	toggle.Verb = o.ui.C("hint", "on or off")
	return toggle
}

// markIgnored says below a setting that the game in hand ignores it, if that is so.
// The setting can still be changed, for other games.
func (o *options) markIgnored(setting *kit.Control, ignored bool) *kit.Control {
	if ignored {
		setting.Face = kit.Lines(setting.Face, kit.Detail(o.ui.T("Does not apply to this game")))
	}
	return setting
}

// inPuzzle reports whether the game in hand is a puzzle, which is the one kind of game that is not a match.
func (o *options) inPuzzle() bool {
	game := o.ui.Nav.Game()
	return game.Phase != screen.NoGame && game.Match == nil
}
