package home

import (
	"image"
	"image/color"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// Draw adds the logo and the items to the canvas. Nothing on Home moves, so it draws no frames at rest.
func (h *Home) Draw(c *scene.Canvas, covered bool) {
	c.Begin(h.ui.View, h.ui.Looks.ScreenTheme())
	items := h.items()
	l := h.layOut(items)
	h.ui.Looks.Art.Logo(c, l.logo)
	for i, rect := range l.rects {
		switch {
		case rect.Empty():
		case covered: // Words would compete with those of the menu.
			h.drawPicture(c, items[i], rect)
		default:
			h.drawCard(c, items[i], rect, i == h.cursor)
			h.drawPicture(c, items[i], rect)
			h.drawLabels(c, items[i], rect, i == h.cursor)
		}
	}
	c.Put(l.scrollBar, scene.Style{Radius: l.scrollBar.Dx() / 2, Fill: c.Theme().Quiet})
	if !covered && !h.ui.Devices.Pointing {
		widget.Line(c, l.hint, h.hint(items[h.cursor]), max(widget.LeastTextSize, l.hint.Dy()/2), c.Theme().Quiet)
	}
}

func (h *Home) hint(selected item) string {
	ui := h.ui
	phrases := []string{ui.Devices.Hint(control.Confirm, ui.C("hint", "choose"))}
	if selected.options != nil {
		phrases = append(phrases, ui.Devices.Hint(control.Pause, selected.optionsLabel))
	}
	return devices.Footer(phrases...)
}

// drawCard draws an item's background.
func (h *Home) drawCard(c *scene.Canvas, it item, rect image.Rectangle, selected bool) {
	colours := c.Theme()
	px := h.ui.View.Px
	card := scene.Style{Radius: min(rect.Dy()/4, px(14)), Fill: colours.Surface, Border: px(1), Edge: colours.Outline}
	if selected {
		card.Border = max(2, px(3))
		card.Edge = colours.Accent
	}
	if selected && it.kind == continueItem {
		card.Fill = colours.Accent
	}
	c.Put(rect, card)
}

// drawPicture draws an item's picture, if it has one.
func (h *Home) drawPicture(c *scene.Canvas, it item, rect image.Rectangle) {
	if p := partsOf(it, rect); !p.picture.Empty() {
		h.picture(it.scenery, p.columns)(c, p.picture)
	}
}

func (h *Home) drawLabels(c *scene.Canvas, it item, rect image.Rectangle, selected bool) {
	ink := c.Theme().Text
	quiet := c.Theme().Quiet
	switch {
	case selected && it.kind == continueItem:
		ink = c.Theme().AccentInk
		quiet = ink
	case selected:
		ink = c.Theme().Accent
	}
	switch it.kind {
	case languageItem:
		h.ui.Looks.Art.Globe(c, rect.Inset(rect.Dy()/5))
	case buttonItem:
		widget.Line(c, rect.Inset(h.ui.View.Px(4)), it.title, rect.Dy()*2/5, ink)
	default:
		p := partsOf(it, rect)
		drawCaption(c, it, p.text, ink, quiet)
		if !p.options.Empty() {
			h.drawOptions(c, it, p.options)
		}
	}
}

// drawCaption draws an item's title above its line of detail.
func drawCaption(c *scene.Canvas, it item, area image.Rectangle, ink, quiet color.RGBA) {
	area = scene.Centred(area, area.Dx(), min(area.Dy(), area.Dx()*2/5))
	title := scene.CutTop(&area, area.Dy()*14/25)
	widget.Caption(c, title, it.title, title.Dy()*7/10, ink)
	widget.Caption(c, area, it.detail, area.Dy()*3/5, quiet)
}

// drawOptions draws the button that leads to an item's options. It has a word on it where there is room for one.
func (h *Home) drawOptions(c *scene.Canvas, it item, area image.Rectangle) {
	px := h.ui.View.Px
	button := scene.Centred(area, area.Dx(), min(area.Dy(), max(area.Dy()*3/5, px(30)), area.Dx()))
	colours := c.Theme()
	c.Put(button, scene.Style{Radius: button.Dy() / 3, Fill: colours.Board, Border: px(1), Edge: colours.Outline})
	size := min(button.Dy()*9/20, button.Dx()/4)
	smallest := max(11, size*3/4) // Line shrinks a word by up to a quarter.
	if size >= smallest && c.Font().Width(it.optionsLabel, smallest)+smallest <= button.Dx() {
		widget.Line(c, button.Inset(smallest/3), it.optionsLabel, size, colours.Text)
		return
	}
	side := button.Dy() * 3 / 5
	h.ui.Looks.Art.Icon(garden.MenuIcon, true)(c, scene.Centred(button, side, side))
}
