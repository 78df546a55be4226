package picker

import (
	"snake/internal/game/screen"
	"snake/internal/view/kit"
)

// Picker is the screen.
type Picker struct {
	*screen.Page
	// Progress, if it is set, gives the text at the far end of the title.
	Progress func() string

	ui      *screen.UI
	title   string
	shelves []Shelf
	tab     int // the index of the tab in view

	// The page reports these indexes of cards in each update.
	focused int // noCard while the tabs have the focus
	inView  []int
}

const noCard = -1

// New makes a picker. It needs a shelf with at least one tab before it is shown.
func New(ui *screen.UI, title string) *Picker {
	p := &Picker{ui: ui, title: title, focused: noCard}
	p.Page = ui.NewPage(p.page)
	return p
}

// Add puts a shelf's tabs after those that the picker has.
func (p *Picker) Add(shelf Shelf) { p.shelves = append(p.shelves, shelf) }

// Tabs lists the tabs of all the shelves.
func (p *Picker) Tabs() (tabs []Tab) {
	for _, shelf := range p.shelves {
		tabs = append(tabs, shelf.Tabs()...)
	}
	return tabs
}

// Select shows a tab, and puts the focus on one of its cards.
func (p *Picker) Select(tab, card int) {
	p.tab = tab
	p.FocusOn(kit.ListID(card))
}

// Title is that of the page, which it need not build.
func (p *Picker) Title() string { return p.title }

// Handle adds the keys of a card's actions to what every page does, and keeps the shelves up to date.
func (p *Picker) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return p.takeKey(e.Input)
	case screen.Update:
		p.update(e)
	case screen.Uncovered:
		for _, shelf := range p.shelves {
			shelf.Uncovered()
		}
	case screen.Leave:
		for _, shelf := range p.shelves {
			shelf.Leave()
		}
	default:
		return p.Page.Handle(e)
	}
	return false
}

func (p *Picker) update(e screen.Event) {
	p.focused = noCard
	p.inView = nil
	p.Page.Handle(e)
	prepare := p.Tabs()[p.tab].Prepare
	if prepare == nil {
		return
	}
	// The player can scroll away from the card in focus, and still choose it.
	if p.focused != noCard {
		p.inView = append(p.inView, p.focused)
	}
	prepare(p.inView)
}

// cardInFocus is the zero Card while the focus is on none.
func (p *Picker) cardInFocus(tab Tab) Card {
	if p.focused == noCard || p.focused >= tab.Count {
		return Card{}
	}
	return tab.Card(p.focused)
}

func (p *Picker) page() kit.Page {
	tabs := p.Tabs()
	tab := tabs[p.tab]
	colours := p.ui.Looks.LevelTheme(tab.Ground)
	page := kit.Page{Title: p.title, Theme: &colours, Body: p.cards(tab), Hints: p.keyHints(p.cardInFocus(tab))}
	if p.Progress != nil {
		page.Corner = kit.Text{Words: p.Progress(), Ink: kit.Quiet, OneLine: true}
	}
	if len(tabs) > 1 {
		page.Tabs = &kit.Tabs{Current: p.tab, Select: func(tab int) { p.tab = tab }, TurnAtEdges: true}
		for _, tab := range tabs {
			page.Tabs.Titles = append(page.Tabs.Titles, tab.Title)
			page.Tabs.Details = append(page.Tabs.Details, tab.Progress)
		}
	}
	return page
}
