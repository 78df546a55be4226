package puzzles

import (
	"fmt"
	"image"
	"slices"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// rolledUp is how many cells of the snake have yet to unroll.
func (b *board) rolledUp() int { return b.state().FullLength() - len(b.state().Body()) }

// drawRolledUp puts a tag on the tail, which counts down as the snake unrolls.
func (b *board) drawRolledUp(c *scene.Canvas) {
	if b.rolledUp() == 0 || b.state().Won() {
		return
	}
	body := b.state().Body()
	tail := body[len(body)-1]
	cell := b.cellArea(tail)
	text := fmt.Sprintf("+%d", b.rolledUp())
	size := max(cell.Dy()*3/10, b.ui.View.SmallText())
	tag := image.Pt(c.Font().Width(text, size)+size*2/3, size*4/3)
	place := scene.RectAt(cell.Max.X-tag.X*2/3, cell.Min.Y-tag.Y/2, tag.X, tag.Y)
	if cell.Dy() < 2*tag.Y { // On the corner of so small a cell, the tag would hide the tail.
		place = b.placeBeside(tail, tag)
	}
	colours := c.Theme()
	c.Put(place, scene.Style{
		Radius: tag.Y / 2, Fill: colours.Surface, Border: max(1, size/12), Edge: colours.Text,
		Text: text, TextSize: size, Ink: colours.Text,
	})
}

// placeBeside finds the place round a cell where a tag hides least.
func (b *board) placeBeside(cell world.Cell, tag image.Point) image.Rectangle {
	area := b.cellArea(cell)
	middle := scene.Centred(area, tag.X, tag.Y).Min
	var places []image.Rectangle
	for _, y := range []int{area.Min.Y - tag.Y, area.Max.Y, middle.Y} {
		for _, x := range []int{middle.X, area.Max.X, area.Min.X - tag.X} {
			places = append(places, scene.RectAt(x, y, tag.X, tag.Y))
		}
	}
	areaOf := func(other world.Cell) image.Rectangle {
		return area.Add(image.Pt((other.X-cell.X)*area.Dx(), (other.Y-cell.Y)*area.Dy()))
	}
	harm := func(place image.Rectangle) (harm int) {
		const ofPiece, ofLeavingTheBoard, ofSnake = 1, 10, 100
		if !place.In(b.view().BetweenStrips()) {
			harm += ofLeavingTheBoard
		}
		for _, segment := range b.state().Body() {
			if place.Overlaps(areaOf(segment)) {
				harm += ofSnake
			}
		}
		for _, item := range b.move.After.Items {
			if place.Overlaps(areaOf(item.Cell)) {
				harm += ofPiece
			}
		}
		return harm
	}
	return slices.MinFunc(places, func(a, b image.Rectangle) int { return harm(a) - harm(b) })
}
