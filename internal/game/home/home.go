// Package home is the front door: Continue, a tile for each kind of game, and buttons for everything else.
package home

import (
	"image"
	"sync"

	"snake/internal/game/host"
	"snake/internal/game/levels"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// Home holds what the screen needs.
type Home struct {
	UI       *screen.UI
	Settings *profile.Settings
	Records  *profile.Records
	Host     *host.Host
	Campaign *levels.Set[*maze.Level]
	Chapters *levels.Set[puzzle.Level]
}

// homeScreen does no work until it is in view, because it also lies under the game that the program opens on.
type homeScreen struct {
	*Home
	*screen.Page
	golds    func() int // the gold medals of the mazes are slow to count
	pictures map[pictureKey]scene.Picture
}

// Screen makes the screen, with the focus on Continue if there is a saved game.
func (h *Home) Screen() screen.Screen {
	s := &homeScreen{Home: h, golds: sync.OnceValue(h.countGolds), pictures: map[pictureKey]scene.Picture{}}
	s.Page = h.UI.NewPage(s.page)
	return s
}

func (s *homeScreen) Title() string { return s.UI.T("Home") }

func (s *homeScreen) Handle(e screen.Event) bool {
	switch {
	case e.Kind == screen.Uncovered:
		s.golds = sync.OnceValue(s.countGolds)
	case e.Kind == screen.Update && !s.Settings.SeenHome && !s.UI.Kiosk:
		s.Settings.Change(func(s *settings.Settings) { s.SeenHome = true })
	}
	return s.Page.Handle(e)
}

// page has no Back, so Esc and B do nothing.
func (s *homeScreen) page() kit.Page {
	window := s.UI.View.Ems()
	tiles := s.tiles()
	switch {
	case window.X < 31 || window.Y < 31:
		return kit.Page{Header: s.header(2.4), Body: kit.Column(asRows(tiles), s.buttons())}
	case window.X < 48 || window.Y < 38:
		grid := asGrid(tiles, columnsIn(window), tile.narrowCaption)
		return kit.Page{Header: s.header(3.4), Body: grid, Foot: s.buttons()}
	}
	return kit.Page{Header: s.header(5), Body: asGrid(tiles, columnsIn(window), tile.wideCaption), Foot: s.buttons()}
}

func columnsIn(window image.Point) int {
	if window.X*10 >= window.Y*13 {
		return 3
	}
	return 2
}

// header is the logo, at a height in ems, beside Continue.
func (s *homeScreen) header(height float64) kit.Node {
	logo := kit.Stretch(kit.Picture{Draw: s.UI.Looks.Art.Logo, Width: 2 * height, Height: height})
	games := s.Host.Saved.All()
	if len(games) == 0 {
		return logo
	}
	return kit.Line(logo, kit.Stretch(kit.Wide(s.continueButton(games), 20)))
}

// buttons is one row if there is room. The globe lets a player find their language without reading.
func (h *Home) buttons() kit.Node {
	ui := h.UI
	globe := kit.Button(ui.T("Language"), h.goTo(route.Languages{}))
	globe.Face = kit.Icon(ui.Looks.Art.Globe, 1.7)
	var buttons []kit.Node
	oneRow := []kit.Node{globe}
	add := func(label string, press func()) {
		button := kit.Button(label, press)
		button.Face = kit.Text{Words: label, Align: kit.Centre, OneLine: true}
		buttons = append(buttons, button)
		oneRow = append(oneRow, kit.Stretch(button))
	}
	add(ui.T("Records"), h.goTo(route.Records{}))
	if !ui.Kiosk {
		add(ui.T("Make your own"), h.goTo(route.MakeYourOwn{}))
	}
	add(ui.T("Settings"), h.goTo(route.Settings{}))
	if !ui.Kiosk {
		add(ui.T("Quit"), h.goTo(route.Quit{}))
	}
	return kit.FirstThatFits(kit.Line(oneRow...), kit.Row(append(buttons, globe)...))
}

func (h *Home) goTo(to route.Route) func() { return func() { h.UI.Nav.Go(to) } }
