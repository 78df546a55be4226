package workshop

import (
	"image"
	"image/color"
	"path/filepath"
	"strconv"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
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
func (p *Picker) grid() cardGrid {
	px := p.ui.View.Px
	window := p.ui.View.Pixels
	width := min(window.X, px(1100))
	left := (window.X - width) / 2
	g := cardGrid{
		header: image.Rect(left, 0, left+width, px(56)),
		footer: image.Rect(left, window.Y-max(px(54), 2*widget.TwoLines), left+width, window.Y),
		gap:    px(4),
	}
	g.room = image.Rect(left, g.header.Max.Y, left+width, g.footer.Min.Y)
	g.columns = max(1, g.room.Dx()/px(150))
	g.rows = max(1, g.room.Dy()/px(115))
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

func (p *Picker) buttons() widget.Buttons {
	g := p.grid()
	inHeader := func(left int, label string, press func()) widget.Button {
		rect := image.Rect(left, 0, left+g.header.Dy(), g.header.Max.Y).Inset(g.gap)
		return widget.Button{Rect: rect, Label: label, Press: press}
	}
	buttons := widget.Buttons{
		inHeader(g.header.Min.X, "◄", p.ui.Nav.Back),
		inHeader(g.header.Max.X-2*g.header.Dy(), "▲", func() { p.scroll(-g.rows) }),
		inHeader(g.header.Max.X-g.header.Dy(), "▼", func() { p.scroll(g.rows) }),
	}
	if c := p.cards[p.selected]; !c.isBlank() && !p.locked(c) {
		rect := g.card(p.selected)
		side := p.ui.View.Px(40)
		buttons = append(buttons, widget.Button{
			Rect:  scene.RectAt(rect.Max.X-side, rect.Min.Y, side, side),
			Icon:  p.ui.Looks.Art.Icon(garden.PencilIcon, true),
			Press: func() { p.edit(c) },
		})
	}
	return buttons
}

// Title names the screen.
func (p *Picker) Title() string { return p.ui.T("Mazes") }

// Draw adds the cards that are in view to the canvas, and a line about the selected card.
func (p *Picker) Draw(c *scene.Canvas, covered bool) {
	ui := p.ui
	c.Begin(ui.View, ui.Looks.ScreenTheme())
	g := p.grid()
	heading := g.header
	heading.Min.X += 2 * heading.Dy()
	heading.Max.X -= 2 * heading.Dy()
	progress := ui.F("Mazes: %d of %d cleared", p.workshop.Campaign.Cleared(), len(p.workshop.Campaign.Levels()))
	widget.Line(c, heading, progress, ui.View.Px(26), c.Theme().Accent)
	first, end := g.inView(len(p.cards))
	for i := first; i < end; i++ {
		p.drawCard(c, p.cards[i], g.card(i), i == p.selected)
	}
	p.buttons().Draw(c)
	detail, ink := p.detail(p.cards[p.selected], c.Theme())
	widget.Line(c, upperHalf(g.footer), detail, ui.View.Px(17), ink)
	if covered {
		return
	}
	hints := ui.Devices.Wording(ui.T("Enter: play     E: edit     Esc: back"), ui.T("A: play     Y: edit     B: back"))
	widget.Line(c, upperHalf(g.footer).Add(image.Pt(0, g.footer.Dy()/2)), hints, ui.View.Px(14), c.Theme().Quiet)
}

func upperHalf(r image.Rectangle) image.Rectangle {
	r.Max.Y -= r.Dy() / 2
	return r
}

func (p *Picker) drawCard(c *scene.Canvas, card *card, rect image.Rectangle, selected bool) {
	px := p.ui.View.Px
	ink := c.Theme().Text
	widget.Button{Rect: rect, Selected: selected}.Draw(c)
	inner := rect.Inset(px(7))
	picture := inner
	label := inner
	picture.Max.Y -= px(22)
	label.Min.Y = picture.Max.Y + px(3)
	label.Max.Y = max(label.Max.Y, label.Min.Y+widget.TwoLines)
	icon := func(icon garden.Icon, centre image.Point, side int) {
		p.ui.Looks.Art.Icon(icon, true)(c, image.Rectangle{centre, centre}.Inset(-side/2))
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
	if medal := p.workshop.Campaign.Medal(card.level); medal != trial.NoMedal && card.number > 0 {
		centre := picture.Min.Add(image.Pt(px(12), px(12)))
		p.ui.Looks.Medal(medal)(c, image.Rectangle{centre, centre}.Inset(-px(30)/2))
	}
	if best := p.bestOf(card.level); best > 0 {
		score := image.Rect(picture.Max.X-px(42), picture.Max.Y-px(22), picture.Max.X, picture.Max.Y)
		c.Add(scene.Shape{Rect: score, Style: scene.Style{Radius: px(6), Fill: c.Theme().Board}})
		widget.Line(c, score, strconv.Itoa(best), px(15), c.Theme().Accent)
	}
	widget.Line(c, label, p.nameOf(card), px(15), ink)
}

func (p *Picker) nameOf(c *card) string {
	switch {
	case c.isBlank():
		return p.ui.T("Draw your own")
	case c.level == nil:
		return filepath.Base(c.path)
	}
	return p.workshop.Campaign.Title(c.level, p.ui.Words)
}

// detail is the line about the selected card.
func (p *Picker) detail(c *card, colours *theme.Theme) (string, color.RGBA) {
	switch {
	case c.isBlank():
		return p.ui.F("Your mazes are in %s", p.folder), colours.Text
	case c.fault != nil:
		return errorText(c.fault, p.ui.Words), colours.Alert
	case p.locked(c):
		return p.ui.F("Clear maze %d to open this one.", c.number-1), colours.Quiet
	case c.level == nil:
		return "", colours.Text
	}
	if medals, ok := trial.CampaignMedals(c.level); ok {
		return p.ui.F("Apples: %d. Silver at %d points, gold at %d.", c.level.Apples, medals.Silver, medals.Gold), colours.Text
	}
	return p.ui.F("Apples: %d. File: %s", c.level.Apples, filepath.Base(c.path)), colours.Text
}

// bestOf is a maze's record at the present speed, or 0.
func (p *Picker) bestOf(level *maze.Level) int {
	if level == nil {
		return 0
	}
	setup := match.Setup{Mode: match.Maze, Speed: p.workshop.Settings.TableSpeed(), Level: level}
	return p.workshop.Records.High(profile.TableOf(setup))
}
