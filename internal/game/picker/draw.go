package picker

import (
	"cmp"
	"image"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// Draw adds the page to the canvas, in the colours of its ground.
func (p *Picker) Draw(c *scene.Canvas, covered bool) {
	px := p.ui.View.Px
	page := p.page()
	l := p.layout()
	c.Begin(p.ui.View, garden.GroundTheme(p.ui.Looks.Theme(), page.Ground))
	colours := c.Theme()

	heading := l.heading
	heading.Min.X += 2 * heading.Dy()
	heading.Max.X -= 2 * heading.Dy()
	widget.Line(c, heading, cmp.Or(page.Heading, p.title), px(25), colours.Text)
	for i, tab := range p.pages()[:l.tabCount] {
		p.drawTab(c, tab, l.tab(i), i == p.tab)
	}
	for i := l.first; i < l.end; i++ {
		p.drawCard(c, page.Card(i), l.card(i), i == p.cursor())
	}
	p.buttons(l).Draw(c)
	if covered {
		return
	}

	card := p.card()
	ink := colours.Text
	if card.Faulty {
		ink = colours.Alert
	}
	widget.Line(c, l.detail, card.Detail, px(17), ink)
	widget.Line(c, l.hints, p.hints(card), px(15), colours.Quiet)
}

// drawTab gives each tab the colours of its own ground, and lights the tab of the page in view.
func (p *Picker) drawTab(c *scene.Canvas, page Page, rect image.Rectangle, lit bool) {
	px := p.ui.View.Px
	colours := garden.GroundTheme(p.ui.Looks.Theme(), page.Ground)
	style := scene.Style{Radius: px(9), Fill: colours.Surface, Border: px(1), Edge: colours.Outline}
	titleInk := colours.Text
	progressInk := colours.Quiet
	if lit {
		style.Fill = colours.Accent
		style.Edge = colours.Accent
		titleInk = colours.AccentInk
		progressInk = colours.AccentInk
	}
	c.Put(rect, style)
	title := rect.Inset(px(1))
	if page.Progress != "" {
		progress := scene.CutBottom(&title, title.Dy()*4/9)
		widget.Line(c, progress, page.Progress, px(13), progressInk)
	}
	widget.Line(c, title, page.Title, px(16), titleInk)
}

func (p *Picker) drawCard(c *scene.Canvas, card Card, rect image.Rectangle, selected bool) {
	px := p.ui.View.Px
	colours := c.Theme()
	widget.Button{Rect: rect, Selected: selected}.Draw(c)
	labelHeight := max(widget.TwoLines, min(px(30), rect.Dy()/5))
	picture := rect.Inset(px(4))
	label := scene.CutBottom(&picture, labelHeight)
	picture.Min = picture.Min.Add(image.Pt(px(3), px(3)))
	picture.Max.X -= px(3)
	if card.Picture != nil && !picture.Empty() {
		card.Picture(c, picture)
	}

	ink := colours.Text
	sign := min(px(40), rect.Dy()/3)
	if card.Locked {
		ink = colours.Quiet
		c.Put(picture, scene.Style{Fill: colours.Surface, Fade: 70})
		p.ui.Looks.Art.Icon(garden.LockIcon, true)(c, scene.Centred(picture, sign, sign))
	}
	if card.Badge != nil {
		card.Badge(c, scene.RectAt(rect.Min.X+px(4), rect.Min.Y+px(4), sign, sign))
	}
	if card.Score != "" {
		width := c.Font().Width(card.Score, px(15)) + px(14)
		plate := image.Rect(picture.Max.X-width, picture.Max.Y-px(22), picture.Max.X, picture.Max.Y)
		c.Put(plate, scene.Style{Radius: px(6), Fill: colours.Surface, Border: px(1), Edge: colours.Outline})
		widget.Line(c, plate, card.Score, px(15), colours.Accent)
	}
	widget.Line(c, label, card.Label, px(18), ink)
}

// buttons is the way back, the arrows of a page that scrolls, and the actions of cards.
func (p *Picker) buttons(l layout) widget.Buttons {
	side := l.heading.Dy()
	inHeading := func(left int, label string, press func()) widget.Button {
		rect := scene.RectAt(left, l.heading.Min.Y, side, side).Inset(l.gap)
		return widget.Button{Rect: rect, Label: label, Press: press}
	}
	buttons := widget.Buttons{inHeading(l.heading.Min.X, "◄", p.ui.Nav.Back)}
	page := p.page()
	if l.first > 0 {
		buttons = append(buttons, inHeading(l.heading.Max.X-2*side, "▲", func() { p.scroll(-l.rows) }))
	}
	if l.end < page.Count {
		buttons = append(buttons, inHeading(l.heading.Max.X-side, "▼", func() { p.scroll(l.rows) }))
	}
	// A finger cannot select a card without opening it, so it is shown the actions of every card.
	byFinger := p.ui.Devices.Pointing && p.ui.Devices.Touched
	for i := l.first; i < l.end; i++ {
		if i == p.cursor() || byFinger {
			buttons = append(buttons, p.actionButtons(page.Card(i), l.card(i))...)
		}
	}
	return buttons
}

// actionButtons puts a card's actions in a row, from its top right corner.
func (p *Picker) actionButtons(card Card, rect image.Rectangle) (buttons widget.Buttons) {
	inner := rect.Inset(p.ui.View.Px(3))
	side := min(p.ui.View.Px(42), inner.Dx()/4)
	for i, action := range card.Actions {
		left := inner.Max.X - (len(card.Actions)-i)*side
		rect := scene.RectAt(left, inner.Min.Y, side, side).Inset(1)
		buttons = append(buttons, widget.Button{Rect: rect, Icon: action.Icon, Press: action.Do})
	}
	return buttons
}

func (p *Picker) hints(card Card) string {
	ui := p.ui
	d := ui.Devices
	var hints []string
	if !card.Locked {
		hints = append(hints, d.Hint(control.Confirm, cmp.Or(card.Verb, ui.C("hint", "play"))))
	}
	switch {
	case d.TouchOnly():
	case d.Pad != 0 && len(card.Actions) == 1:
		hints = append(hints, d.Hint(control.Pause, card.Actions[0].Verb))
	case d.Pad != 0 && len(card.Actions) > 1:
		hints = append(hints, d.Hint(control.Pause, ui.C("hint", "more")))
	default:
		hints = append(hints, p.keyHints(card)...)
	}
	return devices.Footer(append(hints, d.Hint(control.Back, ui.C("hint", "back")))...)
}

func (p *Picker) keyHints(card Card) (hints []string) {
	for _, action := range card.Actions {
		if p.hasKey(action) && action.Verb != card.Verb {
			hints = append(hints, p.ui.Devices.HintFor(p.ui.KeyWord(action.Key.String()), action.Verb))
		}
	}
	return hints
}
