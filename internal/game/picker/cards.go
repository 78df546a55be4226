package picker

import (
	"cmp"
	"image"

	"snake/internal/view/garden"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// cards lays out a tab: as a list, or else as a grid that fills the page.
func (p *Picker) cards(tab Tab) kit.Node {
	if tab.Prepare != nil {
		const cardWidth, pictureHeight = 11.5, 6.5 // ems
		cell := func(index int) *kit.Control { return p.control(tab.Card(index), index, pictureHeight) }
		return kit.List{Count: tab.Count, CellWidth: cardWidth, Cell: cell}
	}
	const leastPictureHeight = 4 // ems
	grid := kit.Grid{Columns: columnsFor(tab.Count, p.ui.View.Pixels)}
	for index := range tab.Count {
		grid.Cells = append(grid.Cells, p.control(tab.Card(index), index, leastPictureHeight))
	}
	return grid
}

// columnsFor gives a wide window two rows of cards, a square one three, and an upright one two columns.
func columnsFor(cards int, window image.Point) int {
	switch {
	case 4*window.X > 5*window.Y:
		return max(3, (cards+1)/2)
	case 5*window.X > 4*window.Y:
		return max(2, (cards+2)/3)
	}
	return 2
}

func (p *Picker) control(card Card, index int, pictureHeight float64) *kit.Control {
	picture := kit.Corners{
		Base:        kit.Picture{Draw: p.picture(card), Width: 6, Height: pictureHeight, Tallest: 0.85},
		TopLeft:     kit.If(card.Badge != nil, kit.Icon(card.Badge, 2)),
		TopRight:    p.secondButton(card, index),
		BottomRight: kit.If(card.Best != "", kit.Tag(kit.Text{Words: card.Best, Size: kit.Small, OneLine: true})),
	}
	label := kit.Text{Words: card.Label, Size: kit.Small, Align: kit.Centre}
	if card.IsOwnName {
		label.MostLines = 1
	}
	if card.Locked {
		label.Ink = kit.Quiet
		card.Open = nil
	}
	second := p.second(card)
	return &kit.Control{
		Label: card.Label, ID: kit.ListID(index), Face: kit.Lines(picture, kit.Picture{Height: 0.25}, label),
		Help: card.Help, Verb: cmp.Or(card.Verb, p.ui.C("hint", "play")), Press: card.Open,
		Second:  kit.Action{Verb: second.Verb, Do: second.Do},
		Focused: func() { p.focused = index },
		Shown:   func() { p.inView = append(p.inView, index) },
	}
}

// picture dims the picture of a locked card, and puts a padlock on it.
func (p *Picker) picture(card Card) scene.Picture {
	if !card.Locked {
		return card.Picture
	}
	return func(c *scene.Canvas, area image.Rectangle) {
		if card.Picture != nil {
			card.Picture(c, area)
		}
		plate := kit.Raised.Style(kit.MetricsOf(c.View(), c.Font()), c.Theme(), area)
		c.Put(area, scene.Style{Fill: plate.Fill, Fade: 70})
		padlock := kit.Icon(p.ui.Looks.Art.Icon(garden.LockIcon, true), 2.5)
		kit.Place(padlock, area, c.View(), c.Font()).Draw(c)
	}
}

// secondButton is the pointer's way to a card's actions. A finger cannot move the focus without choosing,
// so it is shown the button of every card.
func (p *Picker) secondButton(card Card, index int) kit.Node {
	d := p.ui.Devices
	if len(card.Actions) == 0 || !d.Pointing || !d.Touched && index != p.focused {
		return nil
	}
	second := p.second(card)
	return kit.Tap(kit.Tag(kit.Icon(second.Icon, 1.7)), second.Do)
}
