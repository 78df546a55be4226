// Package home is the main menu: a tile for each kind of game, and buttons for everything else.
package home

import (
	"image"
	"slices"

	"snake/internal/control"
	"snake/internal/game/campaign"
	"snake/internal/game/chapters"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/sfx"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// Home is the screen.
type Home struct {
	ui       *screen.UI
	settings *profile.Settings
	records  *profile.Records
	saved    *profile.SavedGames
	campaign *campaign.Campaign
	chapters *chapters.Chapters

	cursor   int // an index into the items
	topRow   int // the first item in view, while they are a list
	golds    int // the gold medals in the campaign, which are slow to count
	pictures map[pictureKey]scene.Picture
}

// item is one thing that the cursor can be on.
type item struct {
	kind   itemKind
	title  string
	detail string
	open   route.Route

	optionsLabel string
	options      route.Route // nil if the item has none

	scenery scenery // for a tile
}

type itemKind uint8

const (
	continueItem itemKind = iota
	tileItem
	buttonItem
	languageItem
)

// New makes the screen, with the cursor on its first item.
func New(
	ui *screen.UI, settings *profile.Settings, records *profile.Records,
	saved *profile.SavedGames, mazes *campaign.Campaign, puzzles *chapters.Chapters,
) *Home {
	h := &Home{
		ui: ui, settings: settings, records: records, saved: saved, campaign: mazes, chapters: puzzles,
		pictures: map[pictureKey]scene.Picture{},
	}
	return h
}

// State asks for the whole window.
func (h *Home) State() screen.State {
	return screen.State{FullWindow: true, HasCursor: true, HasBackButton: true, Scrolls: isList(h.ui.View)}
}

// Title names the screen.
func (h *Home) Title() string { return h.ui.T("Home") }

// Handle moves the cursor, and opens items.
func (h *Home) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Act, screen.Wheel:
		h.act(e.Action)
	case screen.Hover, screen.Click:
		h.point(e.At, e.Kind == screen.Click)
	case screen.Scroll:
		h.topRow += e.Pixels / 20
		h.cursor = max(0, h.cursor+e.Pixels/20)
	case screen.Uncovered:
		h.golds = 0
		for _, level := range h.campaign.Levels() {
			if h.campaign.Medal(level) == trial.Gold {
				h.golds++
			}
		}
	case screen.Update:
		items := h.items()
		h.cursor = min(h.cursor, len(items)-1)
		h.topRow = h.layOut(items).topRow
	}
	return false
}

func (h *Home) act(action control.Action) {
	items := h.items()
	selected := items[h.cursor]
	switch {
	case action.Steers():
		h.move(items, image.Point(world.Cell{}.Toward(action.Dir())))
	case action == control.Pause && selected.options != nil:
		h.ui.Nav.Go(selected.options)
	case action == control.Confirm, action == control.Pause:
		h.ui.Nav.Go(selected.open)
	}
}

func (h *Home) move(items []item, way image.Point) {
	next := menu.Cycle(h.cursor, way.Y, len(items))
	if !isList(h.ui.View) {
		next = widget.Neighbour(h.layOut(items).rects, h.cursor, way)
	}
	if next != h.cursor {
		h.cursor = next
		h.ui.PlaySound(sfx.Tick)
	}
}

func (h *Home) point(at image.Point, clicked bool) {
	items := h.items()
	l := h.layOut(items)
	i := slices.IndexFunc(l.rects, at.In)
	if i < 0 {
		return
	}
	h.cursor = i
	switch {
	case !clicked:
	case at.In(partsOf(items[i], l.rects[i]).options):
		h.ui.Nav.Go(items[i].options)
	default:
		h.ui.Nav.Go(items[i].open)
	}
}
