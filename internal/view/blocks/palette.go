package blocks

import (
	"image/color"
	"strconv"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

// Skin is how a snake is drawn.
type Skin struct {
	Head, HeadEdge color.RGBA
	Body           [2]color.RGBA // for even and odd places behind the head

	// These fields tell rivals apart without colour.
	Form   scene.Form
	Hollow bool
	Mark   string // written on the head
}

// fallen is the skin of a rival that is out of the round.
func (s Skin) fallen() Skin {
	grey := theme.RGB(110, 110, 110)
	s.Head = grey
	s.HeadEdge = grey
	s.Body = [2]color.RGBA{grey, grey}
	return s
}

// palette is how the fruit and a lone snake are drawn in one theme.
type palette struct {
	apple, bonus  scene.Style
	classic, solo Skin
}

func paletteOf(colours *theme.Theme) palette {
	switch colours.Name {
	case theme.HighContrast:
		return highContrastPalette()
	case theme.ColourBlind:
		return colourBlindPalette()
	}
	return defaultPalette()
}

// defaultPalette has the colours that Classic's rules prescribe.
func defaultPalette() palette {
	lime := theme.RGB(50, 205, 50)
	darkGreen := theme.RGB(0, 100, 0)
	yellow := theme.RGB(255, 255, 0)
	return palette{
		apple: scene.Style{Form: scene.Disc, Fill: theme.RGB(220, 20, 60)},
		bonus: scene.Style{
			Form: scene.Disc, Fill: theme.RGB(70, 220, 235),
			Border: 3, Edge: theme.RGB(255, 255, 255), Ink: theme.RGB(0, 0, 0),
		},
		classic: Skin{Head: lime, HeadEdge: darkGreen, Body: [2]color.RGBA{lime, theme.RGB(124, 252, 0)}},
		solo:    Skin{Head: theme.RGB(0, 128, 0), HeadEdge: darkGreen, Body: [2]color.RGBA{yellow, yellow}},
	}
}

func highContrastPalette() palette {
	white := theme.RGB(255, 255, 255)
	yellow := theme.RGB(255, 255, 0)
	cyan := theme.RGB(0, 255, 255)
	p := defaultPalette()
	p.apple = scene.Style{Form: scene.Disc, Fill: theme.RGB(255, 60, 200), Border: 3, Edge: white}
	p.bonus.Fill = white
	p.classic = Skin{Head: yellow, HeadEdge: white, Body: [2]color.RGBA{white, cyan}}
	p.solo = Skin{Head: yellow, HeadEdge: white, Body: [2]color.RGBA{cyan, cyan}}
	return p
}

// colourBlindPalette gives the head, the body and the food each a different brightness.
func colourBlindPalette() palette {
	white := theme.RGB(255, 255, 255)
	blue := theme.RGB(0, 104, 190)
	sky := theme.RGB(86, 180, 233)
	p := defaultPalette()
	p.apple = scene.Style{Form: scene.Diamond, Fill: theme.RGB(255, 170, 0)}
	p.classic = Skin{Head: white, HeadEdge: sky, Body: [2]color.RGBA{blue, theme.RGB(30, 130, 220)}}
	p.solo = Skin{Head: white, HeadEdge: sky, Body: [2]color.RGBA{blue, blue}}
	return p
}

// RivalSkins gives each rival its own colour, form and number.
func RivalSkins(colours *theme.Theme) []Skin {
	skins := []Skin{{Form: scene.Box}, {Form: scene.Disc}, {Form: scene.Diamond}, {Form: scene.Box, Hollow: true}}
	for i, colour := range colours.Rivals {
		skins[i].Head = colour
		skins[i].HeadEdge = theme.RGB(255, 255, 255)
		skins[i].Body = [2]color.RGBA{colour, colour}
		skins[i].Mark = strconv.Itoa(i + 1)
	}
	return skins
}

// skinsOf lists the skin of each snake on a board.
func skinsOf(skins look.Skins, colours *theme.Theme) []Skin {
	switch skins {
	case look.RivalSkins:
		return RivalSkins(colours)
	case look.ClassicSkin:
		return []Skin{paletteOf(colours).classic}
	}
	mirror := RivalSkins(colours)[1]
	mirror.Mark = "◊"
	return []Skin{paletteOf(colours).solo, mirror}
}
