package play

import (
	"image"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// drawBriefing explains the twists of a challenge, since its player has not chosen them.
// The card lies low on the waiting board, clear of the snake, and the board shows through it.
func (b *board) drawBriefing(c *scene.Canvas) (drawn bool) {
	view := c.View()
	room := view.BetweenStrips().Inset(view.Margin())
	room.Min.Y += room.Dy() * 3 / 5
	size := view.Px(17)
	rows, card := b.briefingRows(c, size)
	for size > widget.LeastTextSize && (card.X > room.Dx() || card.Y > room.Dy()) {
		size--
		rows, card = b.briefingRows(c, size)
	}
	// A long mix is named in the hint, and explained in How to play.
	if len(rows) == 0 || card.X > room.Dx() || card.Y > room.Dy() {
		return false
	}

	place := scene.RectAt((view.Pixels.X-card.X)/2, room.Max.Y-card.Y, card.X, card.Y)
	c.Put(place, scene.Style{Radius: size * 2 / 3, Fill: c.Theme().Surface, Fade: 40})
	for i, row := range rows {
		row.Draw(place.Min.X+size*2/3, place.Min.Y+size/3+(2*i+1)*briefingLine(size)/2)
	}
	return true
}

func briefingLine(textSize int) int { return textSize * 7 / 4 }

// briefingRows has a row for each twist, and the size of the card that holds them.
func (b *board) briefingRows(c *scene.Canvas, size int) (rows []*look.Row, card image.Point) {
	for _, twist := range b.Variant.Twists.List() {
		row := look.NewRow(c)
		row.Icons(b.ui.Looks.TwistIcons(twist.Bit), size*3/2)
		row.Gap(size / 2)
		row.Text(b.ui.T(twist.Title), size, c.Theme().Accent)
		row.Gap(size / 2)
		row.Text(b.ui.T(twist.Blurb), size, c.Theme().Text)
		rows = append(rows, row)
		card.X = max(card.X, row.Width()+size*4/3)
	}
	card.Y = len(rows)*briefingLine(size) + size*2/3
	return rows, card
}
