package blocks

import (
	"strconv"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// itemStyle is an item's picture. Kinds differ in form or mark, and not only in colour.
func (p painter) itemStyle(item world.Item) scene.Style {
	style, mark := p.itemParts(item)
	return p.marked(p.sized(style), mark)
}

// itemParts gives an item's style, with its measures in points, and the characters that are written on it.
func (p painter) itemParts(item world.Item) (style scene.Style, mark string) {
	floor := p.colours.Board
	wall := p.colours.Wall
	alert := p.colours.Alert
	bright := p.palette.bonus.Fill
	apple := p.palette.apple.Fill
	switch item.Kind {
	case world.Apple:
		return p.palette.apple, ""
	case world.BonusFruit:
		return p.palette.bonus, strconv.Itoa(item.Number)
	case world.WarpFruit:
		return scene.Style{Form: scene.Disc, Fill: p.colours.Portal, Ink: floor}, letter(item)
	case world.BadFruit:
		return scene.Style{Form: scene.Disc, Fill: floor, Border: 3, Edge: alert, Ink: alert}, "×"
	case world.Key:
		return scene.Style{Form: scene.Diamond, Fill: bright, Ink: floor}, letter(item)
	case world.LockedApple:
		return scene.Style{Radius: 4, Fill: floor, Border: 6, Edge: apple, Ink: p.colours.Text}, letter(item)
	case world.Stone:
		return scene.Style{Radius: 8, Fill: wall}, ""
	case world.ShedSkin:
		return scene.Style{Radius: 8, Fill: floor, Border: 5, Edge: wall}, ""
	case look.FlipFruit:
		return scene.Style{Form: scene.Disc, Fill: bright, Ink: floor}, "↔"
	case look.Boulder:
		return scene.Style{Form: scene.Disc, Fill: wall, Border: 3, Edge: p.colours.Text, Ink: floor}, "+"
	case look.Lock:
		return scene.Style{Radius: 4, Fill: floor, Border: 6, Edge: bright, Ink: bright}, "♦"
	case look.ClosedBurrow:
		return scene.Style{Form: scene.Disc, Fill: floor, Border: 4, Edge: wall, Ink: p.colours.Quiet}, "#"
	case look.OpenBurrow:
		return scene.Style{Form: scene.Disc, Fill: floor, Border: 6, Edge: p.colours.Accent, Ink: p.colours.Text}, "▼"
	}
	return scene.Style{}, ""
}

// letter names the pair that an item belongs to. A key that has no pair shows a dot.
func letter(item world.Item) string {
	if look.PairOf(item) == look.Unpaired {
		return "•"
	}
	return string(rune('A' + item.Number))
}
