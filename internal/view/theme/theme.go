// Package theme holds the colours that menus, text and both looks share.
package theme

import (
	"image/color"
	"math"

	"snake/internal/text/locale"
)

// The names of the themes besides the default.
const (
	HighContrast = "high-contrast"
	ColourBlind  = "colour-blind"
)

// Theme is a set of colours.
type Theme struct {
	Name  string // as written in the settings file
	Title string // as shown in the menu

	Board, Wall, Portal color.RGBA
	Rivals              [4]color.RGBA

	// The plate is behind the score line. An opaque plate gets a strip of its own, so that it hides no cell.
	Plate, PlateInk color.RGBA
	PlateFade       uint8

	// These colours are for panels and hints.
	Surface, Outline, Text, Quiet color.RGBA
	Accent, AccentInk, Alert      color.RGBA
}

// All lists the themes, with the default first.
func All() []Theme { return []Theme{Default(), highContrast(), colourBlind()} }

// Named finds a theme by its name, or returns the default.
func Named(name string) Theme {
	for _, theme := range All() {
		if theme.Name == name {
			return theme
		}
	}
	return Default()
}

// RGB makes an opaque colour.
func RGB(r, g, b uint8) color.RGBA { return color.RGBA{r, g, b, 255} }

// Mix is the colour that lies a share of the way from one colour to another.
func Mix(from, to color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*share)) }
	return RGB(channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B))
}

// Default has the colours that Classic's rules prescribe.
func Default() Theme {
	lime := RGB(50, 205, 50)
	return Theme{
		Name:      "default",
		Title:     locale.Mark("Default"),
		Board:     RGB(0, 0, 0),
		Wall:      RGB(104, 116, 136),
		Portal:    RGB(190, 130, 255),
		Rivals:    [4]color.RGBA{lime, RGB(86, 180, 233), RGB(235, 225, 255), RGB(255, 220, 40)},
		Plate:     RGB(255, 255, 255),
		PlateInk:  RGB(0, 0, 0),
		PlateFade: 255 - 77, // 30% opaque
		Surface:   RGB(22, 26, 24),
		Outline:   RGB(62, 72, 66),
		Text:      RGB(236, 240, 236),
		Quiet:     RGB(142, 152, 144),
		Accent:    lime,
		AccentInk: RGB(0, 0, 0),
		Alert:     RGB(255, 110, 70),
	}
}

func highContrast() Theme {
	t := Default()
	t.Name = HighContrast
	t.Title = locale.Mark("High contrast")
	t.Wall = RGB(200, 200, 200)
	t.PlateFade = 0
	t.Surface = RGB(0, 0, 0)
	t.Outline = RGB(255, 255, 255)
	t.Text = RGB(255, 255, 255)
	t.Quiet = RGB(220, 220, 220)
	t.Accent = RGB(255, 255, 0)
	return t
}

// colourBlind uses blue against orange, which people with red-green colour blindness can tell apart.
func colourBlind() Theme {
	t := Default()
	t.Name = ColourBlind
	t.Title = locale.Mark("Colour-blind")
	t.Surface = RGB(20, 24, 32)
	t.Outline = RGB(60, 70, 88)
	t.Quiet = RGB(146, 154, 168)
	t.Accent = RGB(86, 180, 233)
	t.Alert = RGB(255, 170, 0)
	return t
}
