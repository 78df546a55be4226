package garden

import (
	"image/color"

	"snake/internal/view/look"
	"snake/internal/view/theme"
)

// palette is the colours of one ground in one theme.
type palette struct {
	ground
	shine        color.RGBA
	portal       color.RGBA
	solo, mirror skin
}

func hex(rgb uint32) color.RGBA { return theme.RGB(uint8(rgb>>16), uint8(rgb>>8), uint8(rgb)) }

// mix goes from one colour to another, as t goes from 0 to 1.
func mix(from, to color.RGBA, t float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(round(lerp(float64(a), float64(b), t))) }
	return theme.RGB(channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B))
}

func white() color.RGBA { return hex(0xffffff) }
func black() color.RGBA { return hex(0x000000) }
func ink() color.RGBA   { return hex(0x10201a) }
func gold() color.RGBA  { return hex(0xffc933) }
func leaf() color.RGBA  { return hex(0x6cc84e) }
func cream() color.RGBA { return hex(0xfff0cf) }
func slate() color.RGBA { return hex(0x4b5a68) }

func paletteOf(themeName string, name look.Ground) palette {
	p := palette{
		ground: groundOf(name),
		shine:  hex(0xffc4c8), portal: hex(0xc79bff),
		solo: rivalSkin(0), mirror: rivalSkin(1),
	}
	switch themeName {
	case theme.HighContrast:
		p.makeHighContrast()
	case theme.ColourBlind:
		p.makeColourBlind()
	}
	return p
}

// makeHighContrast keeps only the motif of the ground's walls.
func (p *palette) makeHighContrast() {
	p.ground = ground{
		backdrop: black(), rim: white(),
		floor: [2]color.RGBA{black(), hex(0x161616)}, floorText: gold(),
		puzzleFloor: [2]color.RGBA{black(), hex(0x222222)},
		wall:        wallColours{top: hex(0xe6e6e6), side: hex(0x909090), edge: black(), mark: hex(0xa8a8a8)},
		wallMotif:   p.wallMotif,
		surface:     black(), outline: white(), quiet: hex(0xdcdcdc), accent: hex(0xffff00),
	}
	p.apple = hex(0xff3cc8)
	p.shine = white()
	p.solo = skin{white(), hex(0xffff00), black(), stripe}
}

// makeColourBlind sets a blue snake against orange fruit, and turns Night from green to blue.
func (p *palette) makeColourBlind() {
	if p.ground == groundOf(look.Night) {
		p.ground = ground{
			backdrop: hex(0x0d131d), rim: hex(0x44546e),
			floor: [2]color.RGBA{hex(0x192436), hex(0x1e2b40)}, floorText: gold(),
			puzzleFloor: [2]color.RGBA{hex(0x151f2f), hex(0x25354f)},
			wall:        wallColours{top: hex(0x8b8f96), side: hex(0x54585f), edge: hex(0x0d131d)},
			surface:     hex(0x141c2a), outline: hex(0x44546e), quiet: hex(0xa3aec0), accent: hex(0x56b4e9),
		}
	}
	p.apple = hex(0xffaa00)
	p.shine = hex(0xffe9b8)
	p.solo = rivalSkin(1)
	p.solo.marking = stripe
	p.mirror = rivalSkin(2)
}

// makeCountable shows the cells of a puzzle plainly, on the floor and on the snake.
func (p *palette) makeCountable() {
	p.floor = p.puzzleFloor
	p.floorMotif = noMotif
	p.solo.marking = segments
}

// skinOf is the skin of the snake with that number, while it is alive and well.
func (p *palette) skinOf(snake int, skins look.Skins) skin {
	switch {
	case skins == look.RivalSkins:
		return rivalSkin(snake)
	case snake > 0:
		return p.mirror
	}
	return p.solo
}

func (p *palette) portalColour(pair int) color.RGBA {
	if pair == 0 {
		return p.portal
	}
	return hex([...]uint32{0x5fd4f5, 0xffc933, 0xff8ad8, 0xf2f2f2, 0xff8a3c, 0x8aa2ff, 0xb8f05a, 0x2fd6a8}[pair-1])
}

func pairColour(pair int) color.RGBA {
	colours := [mostPairs]uint32{0xffc933, 0x5fd4f5, 0xff8ad8, 0xf2f2f2, 0xff8a3c}
	return hex(colours[max(0, pair)%len(colours)])
}

// NightTheme returns a theme with the colours of the Night ground.
func NightTheme(colours theme.Theme) theme.Theme { return GroundTheme(colours, look.Night) }

// GroundTheme gives a theme the colours of a ground, so that panels and text belong to its picture.
func GroundTheme(colours theme.Theme, name look.Ground) theme.Theme {
	p := paletteOf(colours.Name, name)
	colours.Board = p.backdrop
	colours.Wall = p.wall.top
	colours.Surface = p.surface
	colours.Outline = p.outline
	colours.Quiet = p.quiet
	colours.Accent = p.accent
	colours.Alert = mix(theme.Named(colours.Name).Alert, white(), 0.45) // This can be read on the lightest backdrop.
	return colours
}
