package kit

import (
	"image"
	"slices"

	"snake/internal/view/scene"
)

// Button does one thing.
func Button(label string, press func()) *Control {
	return &Control{Label: label, Face: Note(label), Press: press}
}

// Primary is the button that the player most likely wants.
func Primary(label string, press func()) *Control {
	button := Button(label, press)
	button.Plate = Bright
	return button
}

// Entry is a row of a list: a label above its detail, and after them any further nodes, such as a score.
func Entry(label, detail string, press func(), after ...Node) *Control {
	caption := Stretch(Lines(Label(label), Detail(detail)))
	return &Control{Label: label, Face: Line(append([]Node{caption}, after...)...), Press: press}
}

// Card is a picture above its label. The picture grows with the page.
func Card(label string, picture scene.Picture, press func()) *Control {
	face := Lines(Picture{Draw: picture, Width: 4, Height: 3, Tallest: 0.75}, Picture{Height: 0.25}, Note(label))
	return &Control{Label: label, Face: face, Press: press}
}

// Legend is a picture above what it means.
func Legend(label, detail string, picture scene.Picture) Node {
	drawing := Picture{Draw: picture, Width: 7, Height: 4, Tallest: 5.0 / 7}
	return Lines(drawing, Picture{Height: 0.25}, Note(label), Detail(detail).Centred())
}

// Gallery puts legends on plates, in the middle of a page.
func Gallery(legends ...Node) Node {
	var panels []Node
	for _, legend := range legends {
		panels = append(panels, Panel(Raised, Wide(legend, 11)))
	}
	const mostColumns = 4
	rows := max(1, divideUp(len(panels), mostColumns))
	return Middle(Grid{Columns: max(2, divideUp(len(panels), rows)), Cells: panels})
}

// Switch is on or off.
func Switch(label string, on bool, set func(on bool)) *Control {
	toggle := Picture{Draw: togglePicture(on), Width: 2.7, Height: 1.4}
	return &Control{Label: label, Face: Line(Stretch(Label(label)), toggle), Press: func() { set(!on) }}
}

// togglePicture is a knob in a slot. A slot that is on is filled, and has its knob on the right.
func togglePicture(on bool) scene.Picture {
	return func(c *scene.Canvas, slot image.Rectangle) {
		colours := c.Theme()
		style := scene.Style{Radius: slot.Dy() / 2, Fill: colours.Surface, Border: 1, Edge: colours.Quiet}
		knob := scene.RectAt(slot.Min.X, slot.Min.Y, slot.Dy(), slot.Dy())
		knobFill := colours.Quiet
		if on {
			style.Fill = colours.Accent
			style.Edge = colours.Accent
			knob = knob.Add(image.Pt(slot.Dx()-slot.Dy(), 0))
			knobFill = colours.AccentInk
		}
		c.Put(slot, style)
		c.Put(knob.Inset(slot.Dy()/6), scene.Style{Form: scene.Disc, Fill: knobFill})
	}
}

// Choice is one of several values, between arrows. Pressing it takes the next.
func Choice(label, value string, adjust func(by int)) *Control {
	face := Line(Stretch(Label(label)), Stretch(Stepper(Note(value), adjust)))
	return &Control{Label: label, Face: face, Press: func() { adjust(1) }, Adjust: adjust}
}

// Stepper puts a node between two arrows that the pointer can use.
func Stepper(value Node, adjust func(by int)) Node {
	arrow := func(sign string, by int) Node { return Tap(Detail(sign), func() { adjust(by) }) }
	return Line(arrow("◄", -1), Stretch(value), arrow("►", 1))
}

// Cycle moves an index round a list of some length.
func Cycle(index, by, length int) int { return ((index+by)%length + length) % length }

// Next is the value so many places on from the present one, round a list.
func Next[Value comparable](values []Value, present Value, by int) Value {
	return values[Cycle(slices.Index(values, present), by, len(values))]
}
