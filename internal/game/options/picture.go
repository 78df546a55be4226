package options

import (
	"fmt"

	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/view/kit"
)

func (o *options) pictureSettings() kit.Node {
	fullscreen := o.toggle(o.ui.T("Full screen"), func(s *settings.Settings) *bool { return &s.Fullscreen })
	fullscreen.Help = o.ui.T("Off plays in a window.")
	return kit.Column(kit.If(!o.ui.Kiosk, fullscreen), o.look(), o.colours(), o.textSize(), o.motion())
}

// preview shows the game in hand, or else Arcade, in the look and the colours that are chosen.
func (o *options) preview() kit.Node {
	mode := match.Arcade
	if game := o.ui.Nav.Game().Match; game != nil {
		mode = game.Mode
	}
	board := o.ui.Looks.Sketch(mode, []string{
		"#......",
		"..>>>E.",
		"..^....",
		">>^..a.",
		"......#",
	})
	picture := kit.Picture{Draw: board, Width: 14, Height: 10, Tallest: 5.0 / 7}
	return kit.Panel(kit.Raised, kit.Column(picture, kit.Detail(o.ui.T("As it will look")).Centred()))
}

func (o *options) look() *kit.Control {
	ui := o.ui
	titles := map[settings.Look]string{
		settings.AutoLook: ui.T("By game"),
		settings.Garden:   ui.T("Garden"),
		settings.Blocks:   ui.T("Blocks"),
	}
	return kit.Choice(ui.T("Look"), titles[o.settings.Look], func(by int) {
		look := kit.Next(settings.Looks(), o.settings.Look, by)
		o.settings.Change(func(s *settings.Settings) { s.Look = look })
	}).WithHelp(ui.T("By game, Classic and Walls are in blocks, and all else is in the garden."))
}

func (o *options) colours() *kit.Control {
	ui := o.ui
	return kit.Choice(ui.T("Colours"), ui.T(ui.Looks.Theme().Title), func(by int) {
		theme := kit.Next(settings.Themes(), o.settings.Theme, by)
		o.settings.Change(func(s *settings.Settings) { s.Theme = theme })
	}).WithHelp(ui.T("There are colours for low vision, and for colour blindness."))
}

// These sizes are in per cent.
const (
	sizeStep     = 25
	smallestSize = 75
	largestSize  = 300
)

func (o *options) textSize() *kit.Control {
	ui := o.ui
	help := ui.T("This also sizes the cells of Classic and Walls.")
	if game := ui.Nav.Game(); game.Match != nil && game.Match.Mode == match.Classic && !game.Watched {
		help = ui.T("This also sizes the cells, so a new size starts Classic again.")
	}
	return kit.Choice(ui.T("Text size"), fmt.Sprintf("%d%%", o.settings.Size), func(by int) {
		// The file may ask for less than the page offers, and a step down must not raise that.
		least := min(smallestSize, o.settings.Size)
		size := min(max((o.settings.Size/sizeStep+by)*sizeStep, least), largestSize)
		o.settings.Change(func(s *settings.Settings) { s.Size = size })
	}).WithHelp(help)
}

func (o *options) motion() *kit.Control {
	toggle := o.toggle(o.ui.T("Motion"), func(s *settings.Settings) *bool { return &s.Motion })
	toggle.Help = o.ui.T("Off stops gliding, effects and Classic's changing colours.")
	game := o.ui.Nav.Game().Match
	return o.markIgnored(toggle, game != nil && !o.ui.Looks.HasMotion(game.Setup))
}
