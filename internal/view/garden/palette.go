package garden

import (
	"image/color"

	"snake/internal/view/blocks"
	"snake/internal/view/theme"
)

// palette is a theme's colours in the garden.
type palette struct {
	backdrop, rim color.RGBA
	floor         [2]color.RGBA
	stone, foot   color.RGBA
	apple, shine  color.RGBA
	portal        color.RGBA
	solo          skin

	surface, outline, quiet, accent color.RGBA // of panels and text
}

// skin is how a snake styles.
type skin struct {
	outline, body, mark color.RGBA
	marking             marking
}

// marking tells rivals apart without colour.
type marking uint8

const (
	stripe marking = iota
	dots
	bands
	diamonds
)

func hex(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

func white() color.RGBA { return hex(0xffffff) }
func ink() color.RGBA   { return hex(0x10201a) }
func gold() color.RGBA  { return hex(0xffc933) }
func leaf() color.RGBA  { return hex(0x7ad35a) }

// rivalSkin is the same in every theme, as snakes are called by their colours.
func rivalSkin(snake int) skin {
	return [...]skin{
		{hex(0x2c7a2a), hex(0x62c94a), hex(0x9be77a), stripe},
		{hex(0x1f6399), hex(0x4db2f0), hex(0xd9f1ff), dots},
		{hex(0x7d72a8), hex(0xf1edff), hex(0x9a86dd), bands},
		{hex(0xa06c10), hex(0xffd23c), hex(0x96560c), diamonds},
	}[snake]
}

// fallen is the skin of a rival that is out of the round.
func (s skin) fallen() skin { return skin{hex(0x454d49), hex(0x7d8681), hex(0x9aa39e), s.marking} }

// sick is the skin of one that has eaten bad fruit.
func (s skin) sick() skin { return skin{hex(0x5c2d8c), hex(0xb583ea), hex(0xd8ff5a), dots} }

func (p palette) portalColour(pair int) color.RGBA {
	return [...]color.RGBA{
		p.portal, hex(0x5fd4f5), hex(0xffc933), hex(0xff8ad8), hex(0xf2f2f2), hex(0xff8a3c), hex(0x6f8cff), hex(0xb8f05a), hex(0x2fd6a8),
	}[pair]
}

func paletteOf(themeName string) palette {
	p := palette{
		backdrop: hex(0x0e1a14), rim: hex(0x3d5648), floor: [2]color.RGBA{hex(0x1c3126), hex(0x213a2c)},
		stone: hex(0x7b8c9b), foot: hex(0x4b5a68), apple: hex(0xe5384b), shine: hex(0xffb3b8), portal: hex(0xc79bff),
		solo:    rivalSkin(0),
		surface: hex(0x14251c), outline: hex(0x3d5648), quiet: hex(0xa0b2a7), accent: hex(0x7edb5f),
	}
	switch themeName {
	case theme.HighContrast:
		p.backdrop, p.rim, p.floor = hex(0), white(), [2]color.RGBA{hex(0), hex(0x161616)}
		p.stone, p.foot, p.apple, p.shine = hex(0xe6e6e6), hex(0x909090), hex(0xff3cc8), white()
		p.solo = skin{white(), hex(0xffff00), hex(0), stripe}
		p.surface, p.outline, p.quiet, p.accent = hex(0), white(), hex(0xdcdcdc), hex(0xffff00)
	case theme.ColourBlind:
		p.backdrop, p.rim, p.floor = hex(0x0d131d), hex(0x44546e), [2]color.RGBA{hex(0x192436), hex(0x1e2b40)}
		p.stone, p.foot, p.apple, p.shine = hex(0x8b8f96), hex(0x54585f), hex(0xffaa00), hex(0xffe9b8)
		p.solo = skin{hex(0x1f6399), hex(0x4db2f0), hex(0xd9f1ff), stripe}
		p.surface, p.outline, p.quiet, p.accent = hex(0x141c2a), hex(0x44546e), hex(0xa3aec0), hex(0x56b4e9)
	}
	return p
}

// Dress gives a theme the garden's colours, so that panels and text belong to its picture.
func Dress(colours theme.Theme) theme.Theme {
	p := paletteOf(colours.Name)
	colours.Board, colours.Wall = p.backdrop, p.stone
	colours.Surface, colours.Outline, colours.Quiet, colours.Accent = p.surface, p.outline, p.quiet, p.accent
	return colours
}

// blocks stands in for a skin where cells are too small to draw.
func (s skin) blocks() blocks.Skin {
	return blocks.Skin{Head: white(), HeadEdge: white(), Body: [2]color.RGBA{s.body, s.body}}
}
