// Package menu is rows, pages and a cursor over them. It knows no game.
package menu

import (
	"image/color"
	"slices"

	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// Page is the contents of a panel.
type Page struct {
	Title    string
	TitleInk color.RGBA // if not the theme's
	Rows     []Row      // at least one can be chosen
	Footer   string
}

// Source makes a page afresh whenever it is needed, so that it cannot fall out of date.
type Source func() Page

// Row is a line of a page, and what it does.
type Row struct {
	widget.Row
	choose func(column int) // nil if the row cannot be selected
	adjust func(by int)     // for left and right

	namesButton bool // its value is the button that chooses, which is true only while it is selected
}

// Item is a row that does one thing.
func Item(label, detail string, choose func()) Row {
	return Row{
		Row:    widget.Row{Kind: widget.Item, Label: label, Values: []string{detail}},
		choose: func(int) { choose() },
	}
}

// Prompt is an Item that names the key or the button that chooses it, while the cursor is on it.
func Prompt(label, button string, choose func()) Row {
	row := Item(label, button, choose)
	row.namesButton = true
	return row
}

// Choice is a value that left and right step through.
func Choice(label, value string, adjust func(by int)) Row {
	return Row{
		Row:    widget.Row{Kind: widget.Choice, Label: label, Values: []string{value}},
		choose: func(int) { adjust(1) },
		adjust: adjust,
	}
}

// Switch is a pictured row that is on or off.
func Switch(label, detail string, picture scene.Picture, on bool, set func(bool)) Row {
	return Row{
		Row:    widget.Row{Kind: widget.Switch, Label: label, Values: []string{detail}, Picture: picture, Marked: on},
		choose: func(int) { set(!on) },
		adjust: func(by int) { set(by > 0) },
	}
}

// Legend is a picture and what it means. It cannot be chosen.
func Legend(label, detail string, picture scene.Picture) Row {
	return Row{Row: widget.Row{Kind: widget.Legend, Label: label, Values: []string{detail}, Picture: picture}}
}

// Figure is a picture across the whole page, so many points high. It cannot be chosen.
func Figure(picture scene.Picture, height float64) Row {
	return Row{Row: widget.Row{Kind: widget.Figure, Picture: picture, Height: height}}
}

// Adjust steps the value of a Choice or a Switch, so that one row can wrap another.
func (r Row) Adjust(by int) { r.adjust(by) }

// With is the row with a picture.
func (r Row) With(picture scene.Picture) Row {
	r.Picture = picture
	return r
}

// Slots is a row of values that are chosen one by one.
func Slots(label string, values []string, choose func(slot int)) Row {
	return Row{Row: widget.Row{Kind: widget.Slots, Label: label, Values: values}, choose: choose}
}

// Note is a line of prose.
func Note(text string) Row { return Row{Row: widget.Row{Kind: widget.Note, Label: text}} }

// GoodNews is a note that stands out.
func GoodNews(text string) Row {
	return Row{Row: widget.Row{Kind: widget.Note, Label: text, Marked: true}}
}

// Cycle moves an index round a list of n.
func Cycle(index, by, n int) int { return ((index+by)%n + n) % n }

// Next is the value so many places on from the present one, round a list.
func Next[Value comparable](values []Value, present Value, by int) Value {
	return values[Cycle(slices.Index(values, present), by, len(values))]
}

// Link is a row that opens another page.
func Link(label string, open func()) Row { return Item(label, "►", open) }

// Fixed is the source of a page that does not change while it is open.
func Fixed(page Page) Source { return func() Page { return page } }

// TwoLines is an item whose detail is written below its label.
func TwoLines(label, detail string, choose func()) Row {
	row := Item(label, detail, choose)
	row.Kind = widget.Captioned
	return row
}
