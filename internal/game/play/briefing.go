package play

import (
	"image"
	"slices"

	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// drawBriefing gives each twist a label, as low on the board as it can lie without covering a piece.
// A twist that finds no place is still named in the hints, and explained in How to play.
func (b *Board) drawBriefing(c *scene.Canvas) {
	view := c.View()
	m := kit.MetricsOf(view, c.Font())
	room := view.BetweenStrips().Inset(m.Gap).Intersect(m.Room(view))
	taken := b.pieceAreas()
	for _, twist := range slices.Backward(b.Variant.Twists.List()) {
		label := kit.Panel(kit.Raised, kit.Line(
			kit.Icon(b.UI.Looks.Art.TwistIcon(twist.Name, true), 1.6),
			kit.Text{Words: b.UI.T(twist.Title), Size: kit.Small, Ink: kit.Accent, OneLine: true},
			kit.Stretch(kit.Text{Words: b.UI.T(twist.Blurb), Size: kit.Small, OneLine: true}),
		))
		width := min(m.Width(label), room.Dx())
		if place, found := freePlace(image.Pt(width, m.Height(label, width)), room, taken, m.Gap); found {
			kit.Place(label, place, view, c.Font()).Draw(c)
			taken = append(taken, place.Inset(-m.Gap/2))
		}
	}
}

// pieceAreas lists where the items are, and the snakes with the cells that they can reach first.
func (b *Board) pieceAreas() (areas []image.Rectangle) {
	areaOf := b.CellAreas()
	for _, item := range b.World.Items() {
		areas = append(areas, areaOf(item.Cell))
	}
	for i := range b.World.Snakes() {
		snake := b.World.Snake(i)
		for behind := range snake.Len() {
			cell := areaOf(snake.At(behind))
			areas = append(areas, cell.Inset(-cell.Dx()))
		}
	}
	return areas
}

// freePlace searches a room from the bottom up. In each row it tries the middle, and then the two ends.
func freePlace(size image.Point, room image.Rectangle, taken []image.Rectangle, step int) (image.Rectangle, bool) {
	spare := room.Dx() - size.X
	for top := room.Max.Y - size.Y; top >= room.Min.Y; top -= max(1, step/2) {
		for _, left := range []int{spare / 2, spare / 4, spare * 3 / 4, 0, spare} {
			place := scene.RectAt(room.Min.X+left, top, size.X, size.Y)
			if !slices.ContainsFunc(taken, place.Overlaps) {
				return place, true
			}
		}
	}
	return image.Rectangle{}, false
}
