package picker

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/sfx"
	"snake/internal/view/menu"
)

// Picker is the screen.
type Picker struct {
	ui    *screen.UI
	title string
	pages func() []Page // called whenever they are needed, so that they cannot fall out of date

	tab      int // the index of the page in view
	selected int // the index of the card under the cursor
	topRow   int
}

// New makes a picker that is open on its first card.
func New(ui *screen.UI, title string, pages func() []Page) *Picker {
	return &Picker{ui: ui, title: title, pages: pages}
}

// Select shows a page, and puts the cursor on the card with an index or the nearest one.
func (p *Picker) Select(page, card int) {
	if page != p.tab {
		p.topRow = 0
	}
	p.tab = page
	p.selected = min(max(card, 0), p.page().Count-1)
	p.topRow = p.layout().topRow
}

// State asks for the whole window.
func (p *Picker) State() screen.State {
	return screen.State{FullWindow: true, HasCursor: true, Scrolls: true, HasBackButton: true}
}

// Title names the screen.
func (p *Picker) Title() string { return p.title }

// Handle moves through the cards, and opens them.
func (p *Picker) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return p.takeKey(e.Input)
	case screen.Act, screen.Wheel:
		p.act(e.Action)
	case screen.Hover:
		p.hover(e.At)
	case screen.Click:
		p.click(e.At)
	case screen.Scroll:
		p.scroll(e.Pixels / 20)
	case screen.Update:
		p.prepareCards()
	}
	return false
}

func (p *Picker) page() Page { return p.pages()[p.tab] }

// cursor is the index of the selected card, on a page that may have lost cards.
func (p *Picker) cursor() int { return min(p.selected, p.page().Count-1) }

func (p *Picker) card() Card { return p.page().Card(p.cursor()) }

func (p *Picker) prepareCards() {
	page := p.page()
	if page.Prepare == nil {
		return
	}
	l := p.layout()
	page.Prepare(l.first, l.end)
}

// takeKey does the action of the selected card that has the key, unless the key is bound to something else.
func (p *Picker) takeKey(in control.Input) bool {
	if in.Kind != control.KeyPressed || in.Key.Repeat {
		return false
	}
	for _, action := range p.card().Actions {
		if p.hasKey(action) && p.ui.Devices.Keyboard().HasLabel(in.Key.Position, action.Key) {
			p.ui.Devices.UseKeys(control.FirstKeys)
			action.Do()
			return true
		}
	}
	return false
}

// hasKey reports whether the player has left an action's key free.
func (p *Picker) hasKey(action Action) bool {
	position := action.Key
	if p.ui.Devices.Layout != nil {
		position = p.ui.Devices.Layout.Labelled(action.Key)
	}
	bound, _ := p.ui.Devices.Keyboard().Lookup(control.Keystroke{Position: position})
	return bound == control.None
}

func (p *Picker) act(action control.Action) {
	switch {
	case action.Steers():
		p.move(action)
	case action == control.StepBack:
		p.turnPage(-1, 0)
	case action == control.StepOn:
		p.turnPage(1, 0)
	case action == control.Pause && p.ui.Devices.Pad != 0:
		p.offerActions()
	case action == control.Confirm, action == control.Pause:
		p.open()
	case action == control.Back, action == control.Menu:
		p.ui.Nav.Back()
	}
}

// move takes the cursor to the next card. Past the left or the right side lies the next page.
func (p *Picker) move(direction control.Action) {
	columns := p.layout().columns
	index := p.cursor()
	last := p.page().Count - 1
	rowStart := index - index%columns
	rowInView := index/columns - p.layout().topRow
	isOnlyPage := len(p.pages()) == 1
	switch {
	case direction == control.Left && isOnlyPage:
		p.Select(p.tab, menu.Cycle(index, -1, last+1))
	case direction == control.Right && isOnlyPage:
		p.Select(p.tab, menu.Cycle(index, 1, last+1))
	case direction == control.Left && index > rowStart:
		p.Select(p.tab, index-1)
	case direction == control.Left:
		p.turnPage(-1, rowInView)
		p.Select(p.tab, p.selected+p.layout().columns-1)
	case direction == control.Right && index < min(rowStart+columns-1, last):
		p.Select(p.tab, index+1)
	case direction == control.Right:
		p.turnPage(1, rowInView)
	case direction == control.Up && rowStart > 0:
		p.Select(p.tab, index-columns)
	case direction == control.Down && rowStart+columns <= last:
		p.Select(p.tab, index+columns)
	default:
		return
	}
	p.ui.PlaySound(sfx.Tick)
}

// turnPage goes round the pages, and puts the cursor at the start of a row.
func (p *Picker) turnPage(by, row int) {
	p.Select(menu.Cycle(p.tab, by, len(p.pages())), 0)
	l := p.layout()
	lastRow := (l.end - 1) / l.columns
	p.Select(p.tab, min(row, lastRow)*l.columns)
}

// scroll moves the view, and the cursor with it.
func (p *Picker) scroll(rows int) {
	l := p.layout()
	p.topRow = max(0, l.topRow+rows)
	p.Select(p.tab, p.cursor()+rows*l.columns)
}

func (p *Picker) open() {
	card := p.card()
	if card.Locked {
		p.ui.PlaySound(sfx.Bump)
		return
	}
	card.Open()
}

// offerActions answers the one button that a pad has for a card's actions. It opens a menu only if there are several.
func (p *Picker) offerActions() {
	card := p.card()
	if len(card.Actions) == 1 {
		card.Actions[0].Do()
	}
	if len(card.Actions) < 2 {
		return
	}
	page := menu.Page{Title: card.Label}
	for _, action := range card.Actions {
		page.Rows = append(page.Rows, menu.Item(action.Label, "", func() {
			p.ui.Nav.Back()
			action.Do()
		}))
	}
	page.Rows = append(page.Rows, p.ui.BackRow())
	p.ui.OpenMenu(menu.Fixed(page))
}

// hover selects the card under a point, and reports whether there is one.
func (p *Picker) hover(at image.Point) bool {
	l := p.layout()
	for i := l.first; i < l.end; i++ {
		if at.In(l.card(i)) {
			p.Select(p.tab, i)
			return true
		}
	}
	return false
}

func (p *Picker) click(at image.Point) {
	l := p.layout()
	button, onButton := p.buttons(l).At(at)
	onCard := p.hover(at)
	switch {
	case onButton:
		button.Press()
	case onCard:
		p.open()
	}
	for i := range l.tabCount {
		if at.In(l.tab(i)) && i != p.tab {
			p.Select(i, 0)
		}
	}
}
