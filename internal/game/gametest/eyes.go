package gametest

import (
	"image"
	"slices"
	"strings"

	"snake/internal/view/garden"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

// Framed reports whether the board is drawn between strips, and not stretched over the window.
func Framed(p *Player) bool {
	p.Draw(p.Canvas)
	return p.Canvas.Framed()
}

// Shapes is the picture once it has come to rest. It is valid until the next is drawn.
func (p *Player) Shapes() []scene.Shape {
	p.Draw(p.Canvas)
	return p.Canvas.Scene().Shapes
}

// Text is all the text on screen.
func (p *Player) Text() string {
	var texts []string
	for _, shape := range p.Shapes() {
		if shape.Text != "" {
			texts = append(texts, shape.Text)
		}
	}
	return strings.Join(texts, "|")
}

// Sees ends the test unless each text is part of Text.
func (p *Player) Sees(texts ...string) {
	p.T.Helper()
	for _, text := range texts {
		if !strings.Contains(p.Text(), text) {
			p.T.Fatalf("want %q on screen, got %q", text, p.Text())
		}
	}
}

// DoesNotSee ends the test if a text is part of Text.
func (p *Player) DoesNotSee(text string) {
	p.T.Helper()
	if strings.Contains(p.Text(), text) {
		p.T.Fatalf("want no %q on screen, got %q", text, p.Text())
	}
}

// MiddleOf finds the first text that reads exactly so.
func (p *Player) MiddleOf(text string) image.Point {
	p.T.Helper()
	shapes := p.Shapes()
	i := slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Text == text })
	if i < 0 {
		p.T.Fatalf("no %q in %q", text, p.Text())
	}
	return shapes[i].Rect.Min.Add(shapes[i].Rect.Max).Div(2)
}

// CornerButton is the icon in the bottom left corner that opens a game's menu. It is empty if there is none.
func CornerButton(p *Player) image.Rectangle {
	shapes := slices.Clone(p.Shapes())
	p.UI.Looks.Art.Icon(garden.MenuIcon, true)(p.Canvas, image.Rect(0, 0, 9, 9))
	withIcon := p.Canvas.Scene().Shapes
	icon := withIcon[len(withIcon)-1].Drawing
	for _, shape := range shapes {
		if shape.Drawing == icon && shape.Rect.Min.X < p.UI.View.Pixels.X/8 {
			return shape.Rect
		}
	}
	return image.Rectangle{}
}

// StandsOn knows a ground by the colour around the board.
func StandsOn(p *Player, ground look.Ground) {
	p.T.Helper()
	p.Draw(p.Canvas)
	if p.Canvas.Scene().Background != garden.GroundTheme(p.UI.Looks.Theme(), ground).Board {
		p.T.Errorf("the ground is not %s in %q", ground, p.Text())
	}
}

// SeesNoKeyNamed fails the test if the screen names a key of a keyboard.
func SeesNoKeyNamed(p *Player) {
	p.T.Helper()
	for _, key := range []string{"Arrows", "WASD", "Esc", "Enter", "Space", "Ctrl", "F11"} {
		p.DoesNotSee(key)
	}
}
