package scene

import (
	"image/color"

	"snake/internal/text/locale"
)

// The names of the themes besides the default.
const (
	HighContrast = "high-contrast"
	ColourBlind  = "colour-blind"
)

// Theme is a set of colours and forms.
type Theme struct {
	Name  string // in the settings file
	Title string // in the menu

	Board, Wall     color.RGBA
	Apple, Bonus    Look
	Portal          color.RGBA
	Classic, Arcade Skin
	Rivals          [4]Skin

	// The score line. An opaque one gets a strip of its own, so that it hides no cell.
	Plate, PlateInk color.RGBA
	PlateFade       uint8

	// Panels and hints.
	Surface, Outline, Text, Quiet color.RGBA
	Accent, AccentInk, Alert      color.RGBA
}

// Skin is how a snake looks.
type Skin struct {
	Head, HeadEdge color.RGBA
	Body           [2]color.RGBA // for even and odd places behind the head

	// What tells rivals apart besides colour.
	Form   Form
	Hollow bool
	Mark   string // on the head
}

// rivalSkins suit every theme: each has a form and a number of its own.
func rivalSkins() [4]Skin {
	skin := func(mark string, paint color.RGBA, form Form, hollow bool) Skin {
		return Skin{paint, rgb(255, 255, 255), [2]color.RGBA{paint, paint}, form, hollow, mark}
	}
	return [4]Skin{
		skin("1", rgb(50, 205, 50), Box, false),
		skin("2", rgb(86, 180, 233), Disc, false),
		skin("3", rgb(235, 225, 255), Diamond, false),
		skin("4", rgb(255, 220, 40), Box, true),
	}
}

// fallen is the skin of a rival that is out of the round.
func (s Skin) fallen() Skin {
	grey := rgb(110, 110, 110)
	s.Head, s.HeadEdge, s.Body = grey, grey, [2]color.RGBA{grey, grey}
	return s
}

// Themes lists them all, the default first.
func Themes() []Theme { return []Theme{DefaultTheme(), highContrastTheme(), colourBlindTheme()} }

// ThemeNamed finds a theme, or gives the default.
func ThemeNamed(name string) Theme {
	for _, theme := range Themes() {
		if theme.Name == name {
			return theme
		}
	}
	return DefaultTheme()
}

func rgb(r, g, b uint8) color.RGBA { return color.RGBA{r, g, b, 255} }

// DefaultTheme is the look that the rules prescribe.
func DefaultTheme() Theme {
	lime, lawn, darkGreen, yellow := rgb(50, 205, 50), rgb(124, 252, 0), rgb(0, 100, 0), rgb(255, 255, 0)
	return Theme{
		Name:      "default",
		Title:     locale.Mark("Default"),
		Board:     rgb(0, 0, 0),
		Wall:      rgb(104, 116, 136),
		Apple:     Look{Form: Disc, Fill: rgb(220, 20, 60)},
		Bonus:     Look{Form: Disc, Fill: rgb(70, 220, 235), Border: 3, Edge: rgb(255, 255, 255), Ink: rgb(0, 0, 0)},
		Portal:    rgb(190, 130, 255),
		Rivals:    rivalSkins(),
		Classic:   Skin{Head: lime, HeadEdge: darkGreen, Body: [2]color.RGBA{lime, lawn}},
		Arcade:    Skin{Head: rgb(0, 128, 0), HeadEdge: darkGreen, Body: [2]color.RGBA{yellow, yellow}},
		Plate:     rgb(255, 255, 255),
		PlateInk:  rgb(0, 0, 0),
		PlateFade: 255 - 77, // 30% opaque
		Surface:   rgb(22, 26, 24),
		Outline:   rgb(62, 72, 66),
		Text:      rgb(236, 240, 236),
		Quiet:     rgb(142, 152, 144),
		Accent:    lime,
		AccentInk: rgb(0, 0, 0),
		Alert:     rgb(255, 110, 70),
	}
}

func highContrastTheme() Theme {
	black, white, yellow, cyan := rgb(0, 0, 0), rgb(255, 255, 255), rgb(255, 255, 0), rgb(0, 255, 255)
	t := DefaultTheme()
	t.Name, t.Title = HighContrast, locale.Mark("High contrast")
	t.Wall = rgb(200, 200, 200)
	t.Apple = Look{Form: Disc, Fill: rgb(255, 60, 200), Border: 3, Edge: white}
	t.Classic = Skin{Head: yellow, HeadEdge: white, Body: [2]color.RGBA{white, cyan}}
	t.Arcade = Skin{Head: yellow, HeadEdge: white, Body: [2]color.RGBA{cyan, cyan}}
	t.Bonus.Fill = white
	t.PlateFade = 0
	t.Surface, t.Outline, t.Text, t.Quiet, t.Accent = black, white, white, rgb(220, 220, 220), yellow
	return t
}

// colourBlindTheme uses blue against orange, which red-green colour blindness
// leaves apart, and gives head, body and food each a brightness of its own.
func colourBlindTheme() Theme {
	white, blue, sky := rgb(255, 255, 255), rgb(0, 104, 190), rgb(86, 180, 233)
	t := DefaultTheme()
	t.Name, t.Title = ColourBlind, locale.Mark("Colour-blind")
	t.Apple = Look{Form: Diamond, Fill: rgb(255, 170, 0)}
	t.Classic = Skin{Head: white, HeadEdge: sky, Body: [2]color.RGBA{blue, rgb(30, 130, 220)}}
	t.Arcade = Skin{Head: white, HeadEdge: sky, Body: [2]color.RGBA{blue, blue}}
	t.Surface, t.Outline, t.Quiet = rgb(20, 24, 32), rgb(60, 70, 88), rgb(146, 154, 168)
	t.Accent, t.Alert = sky, rgb(255, 170, 0)
	return t
}
