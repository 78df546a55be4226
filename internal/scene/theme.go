package scene

import "image/color"

// Theme is a set of colours and forms.
type Theme struct {
	Name  string // in the settings file
	Title string // in the menu

	Board, Apple color.RGBA
	Classic      Skin

	Plate, PlateInk color.RGBA // the score line
	PlateFade       uint8

	Surface, Text, Quiet color.RGBA // panels and hints
}

// Skin is how a snake looks.
type Skin struct {
	Head, HeadEdge color.RGBA
	Body           [2]color.RGBA // for even and odd places behind the head
}

func rgb(r, g, b uint8) color.RGBA { return color.RGBA{r, g, b, 255} }

// DefaultTheme is the look that the rules prescribe.
func DefaultTheme() Theme {
	lime, lawn, darkGreen := rgb(50, 205, 50), rgb(124, 252, 0), rgb(0, 100, 0)
	return Theme{
		Name:      "default",
		Title:     "Default",
		Board:     rgb(0, 0, 0),
		Apple:     rgb(220, 20, 60),
		Classic:   Skin{Head: lime, HeadEdge: darkGreen, Body: [2]color.RGBA{lime, lawn}},
		Plate:     rgb(255, 255, 255),
		PlateInk:  rgb(0, 0, 0),
		PlateFade: 255 - 77, // 30% opaque
		Surface:   rgb(22, 26, 24),
		Text:      rgb(236, 240, 236),
		Quiet:     rgb(142, 152, 144),
	}
}
