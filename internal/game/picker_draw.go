package game

import (
	"image"
	"image/color"
	"path/filepath"
	"strconv"

	"snake/internal/modes/trial"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/view/widget"
)

// cardGrid is where the picker's parts are in a window.
type cardGrid struct {
	header, room, footer image.Rectangle
	columns, rows        int
	topRow               int
	gap                  int
}

// grid keeps the selected card in view, whatever the window has become.
func (p *picker) grid() cardGrid {
	px, window := p.view.Px, p.view.Pixels
	width := min(window.X, px(1100))
	left := (window.X - width) / 2
	g := cardGrid{
		header: image.Rect(left, 0, left+width, px(56)),
		footer: image.Rect(left, window.Y-max(px(54), 2*widget.TwoLines), left+width, window.Y),
		gap:    px(4),
	}
	g.room = image.Rect(left, g.header.Max.Y, left+width, g.footer.Min.Y)
	g.columns, g.rows = max(1, g.room.Dx()/px(150)), max(1, g.room.Dy()/px(115))
	row := p.selected / g.columns
	g.topRow = min(max(p.topRow, row+1-g.rows), row, max(0, (len(p.cards)-1)/g.columns+1-g.rows))
	return g
}

func (g cardGrid) inView(cards int) (first, end int) {
	return g.topRow * g.columns, min(cards, (g.topRow+g.rows)*g.columns)
}

func (g cardGrid) card(index int) image.Rectangle {
	size := image.Pt(g.room.Dx()/g.columns, g.room.Dy()/g.rows)
	corner := g.room.Min.Add(image.Pt(index%g.columns*size.X, (index/g.columns-g.topRow)*size.Y))
	return image.Rectangle{corner, corner.Add(size)}.Inset(g.gap)
}

func (p *picker) buttons() []button {
	g := p.grid()
	inHeader := func(left int, label string, press func()) button {
		rect := image.Rect(left, 0, left+g.header.Dy(), g.header.Max.Y).Inset(g.gap)
		return button{Button: widget.Button{Rect: rect, Label: label}, press: press}
	}
	buttons := []button{
		inHeader(g.header.Min.X, "◄", p.director.back),
		inHeader(g.header.Max.X-2*g.header.Dy(), "▲", func() { p.scroll(-g.rows) }),
		inHeader(g.header.Max.X-g.header.Dy(), "▼", func() { p.scroll(g.rows) }),
	}
	if c := p.cards[p.selected]; !c.isBlank() && !p.locked(c) {
		rect, side := g.card(p.selected), p.view.Px(40)
		pencil := widget.Button{Rect: image.Rect(rect.Max.X-side, rect.Min.Y, rect.Max.X, rect.Min.Y+side), Icon: p.art.Icon(garden.PencilIcon, true)}
		buttons = append(buttons, button{Button: pencil, press: func() { p.edit(c) }})
	}
	return buttons
}

func (p *picker) title() string { return p.T("Mazes") }

func (p *picker) drawSheet(c *scene.Canvas) {
	g, theme := p.grid(), c.Theme()
	heading := g.header
	heading.Min.X, heading.Max.X = heading.Min.X+2*heading.Dy(), heading.Max.X-2*heading.Dy()
	cleared := min(p.records.MazesCleared, len(p.levels()))
	widget.Line(c, heading, p.F("Mazes: %d of %d cleared", cleared, len(p.levels())), p.view.Px(26), theme.Accent)
	first, end := g.inView(len(p.cards))
	for i := first; i < end; i++ {
		p.drawCard(c, p.cards[i], g.card(i), i == p.selected)
	}
	drawButtons(c, p.buttons())
	detail, ink := p.detail(p.cards[p.selected], theme)
	widget.Line(c, upperHalf(g.footer), detail, p.view.Px(17), ink)
}

func (p *picker) draw(c *scene.Canvas) {
	hints := p.devices.wording(p.T("Enter: play     E: edit     Esc: back"), p.T("A: play     Y: edit     B: back"))
	footer := p.grid().footer
	widget.Line(c, upperHalf(footer).Add(image.Pt(0, footer.Dy()/2)), hints, p.view.Px(14), c.Theme().Quiet)
}

func upperHalf(r image.Rectangle) image.Rectangle {
	r.Max.Y -= r.Dy() / 2
	return r
}

func (p *picker) drawCard(c *scene.Canvas, card *card, rect image.Rectangle, selected bool) {
	px, ink := p.view.Px, c.Theme().Text
	widget.Button{Rect: rect, Selected: selected}.Draw(c)
	inner := rect.Inset(px(7))
	picture, label := inner, inner
	picture.Max.Y -= px(22)
	label.Min.Y = picture.Max.Y + px(3)
	label.Max.Y = max(label.Max.Y, label.Min.Y+widget.TwoLines)
	icon := func(icon garden.Icon, centre image.Point, side int) {
		p.art.Icon(icon, true)(c, image.Rectangle{centre, centre}.Inset(-side/2))
	}
	middle := picture.Min.Add(picture.Max).Div(2)
	switch {
	case card.isBlank():
		icon(garden.PlusIcon, middle, px(44))
	case card.fault != nil:
		icon(garden.FaultIcon, middle, px(40))
	case card.picture != nil:
		card.picture(c, picture)
	}
	if p.locked(card) {
		widget.Dim(c, picture, c.Theme().Surface)
		icon(garden.LockIcon, middle, px(30))
		ink = c.Theme().Quiet
	}
	if medal := p.medalOf(card.level); medal != trial.NoMedal && card.number > 0 {
		icon(medalIcon(medal), picture.Min.Add(image.Pt(px(12), px(12))), px(30))
	}
	if best := p.bestOf(card.level); best > 0 {
		score := image.Rect(picture.Max.X-px(42), picture.Max.Y-px(22), picture.Max.X, picture.Max.Y)
		c.Add(scene.Shape{Rect: score, Style: scene.Style{Radius: px(6), Fill: c.Theme().Board}})
		widget.Line(c, score, strconv.Itoa(best), px(15), c.Theme().Accent)
	}
	widget.Line(c, label, p.nameOf(card), px(15), ink)
}

func (p *picker) nameOf(c *card) string {
	switch {
	case c.isBlank():
		return p.T("Draw your own")
	case c.level == nil:
		return filepath.Base(c.path)
	}
	return p.levelTitle(c.level)
}

// detail is the line about the selected card.
func (p *picker) detail(c *card, theme *theme.Theme) (string, color.RGBA) {
	switch {
	case c.isBlank():
		return p.F("Your mazes are in %s", p.folder), theme.Text
	case c.fault != nil:
		return p.errorText(c.fault), theme.Alert
	case p.locked(c):
		return p.F("Clear maze %d to open this one.", c.number-1), theme.Quiet
	case c.level == nil:
		return "", theme.Text
	}
	if medals, ok := trial.CampaignMedals(c.level); ok {
		return p.F("Apples: %d. Silver at %d points, gold at %d.", c.level.Apples, medals.Silver, medals.Gold), theme.Text
	}
	return p.F("Apples: %d. File: %s", c.level.Apples, filepath.Base(c.path)), theme.Text
}
