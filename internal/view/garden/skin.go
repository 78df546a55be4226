package garden

import (
	"image/color"

	"snake/internal/view/blocks"
	"snake/internal/view/look"
)

// skin is how a snake looks. A light floor shows its outline, and a dark floor its body.
type skin struct {
	outline, body, mark color.RGBA
	marking             marking
}

// marking tells snakes apart without colour.
type marking uint8

const (
	stripe marking = iota
	dots
	bands
	diamonds
	segments // a stripe, and a line between each two cells
)

// rivalSkin is the same in every theme, since rivals are called by their colours.
func rivalSkin(rival int) skin {
	return [...]skin{
		{hex(0x1d5e22), hex(0x62c94a), hex(0x9be77a), stripe},
		{hex(0x174f80), hex(0x4db2f0), hex(0xd9f1ff), dots},
		{hex(0x574a8c), hex(0xf1edff), hex(0x9a86dd), bands},
		{hex(0x74490a), hex(0xffd23c), hex(0x96560c), diamonds},
	}[rival]
}

// sickSkin is for a snake that has eaten bad fruit. Neither a lone snake nor its mirror image has its marking.
func sickSkin() skin { return skin{hex(0x4c2277), hex(0xb583ea), hex(0xd8ff5a), diamonds} }

// detail is the colour of lines on the body. A white outline is too faint for them.
func (s skin) detail() color.RGBA {
	if s.outline == white() {
		return ink()
	}
	return s.outline
}

// fallen is the skin of a rival that is out of the round.
func (s skin) fallen() skin { return skin{hex(0x39403c), hex(0x8d9691), hex(0xb9c1bc), s.marking} }

// inState changes a skin to show that a snake is sick, or out of the round.
func (s skin) inState(snake *look.Snake, skins look.Skins) skin {
	switch {
	case snake.Dead() && skins == look.RivalSkins:
		return s.fallen()
	case snake.Sick:
		return sickSkin()
	}
	return s
}

// blocks stands in for a skin where cells are too small to draw.
func (s skin) blocks() blocks.Skin {
	return blocks.Skin{Head: white(), HeadEdge: white(), Body: [2]color.RGBA{s.body, s.body}}
}
