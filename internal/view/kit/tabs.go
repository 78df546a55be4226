package kit

import (
	"image"

	"snake/internal/view/scene"
)

// Tabs is the parts of a page, of which one is in view.
type Tabs struct {
	Titles  []string
	Details []string              // one below each title, such as "4/6", or none
	Icons   map[int]scene.Picture // by index. An icon goes before its title, or replaces it in a narrow tab.
	Current int
	Select  func(tab int)
	// TurnAtEdges has Left and Right lead past the end of a row to the next tab, instead of round the row.
	TurnAtEdges bool
}

// TabsID is the ID of the row of tabs, which takes the focus as one control.
const TabsID = "tabs"

// Step selects the tab so many places on.
func (t *Tabs) Step(by int) { t.Select(Cycle(t.Current, by, len(t.Titles))) }

func (t *Tabs) control() *Control {
	return &Control{Label: t.Titles[t.Current], ID: TabsID, Adjust: t.Step, Press: func() { t.Step(1) }}
}

func (t *Tabs) caption(tab int) Node {
	title := Text{Words: t.Titles[tab], Align: Centre, OneLine: true}
	if icon := t.Icons[tab]; icon != nil {
		picture := Icon(icon, 1.4)
		return FirstThatFits(Line(picture, title), picture)
	}
	if t.Details == nil {
		return title
	}
	title.Size = Small
	return Lines(title, Detail(t.Details[tab]).Centred())
}

// node shows every tab, or in a narrow window only the current one, between arrows.
func (t *Tabs) node() Node {
	var all line
	for tab := range t.Titles {
		plate := Raised
		if tab == t.Current {
			plate = Lit
		}
		all = append(all, Stretch(Panel(plate, t.caption(tab))))
	}
	one := t.control()
	one.Plate = Lit
	one.Face = Stepper(t.caption(t.Current), t.Step)
	if t.Details != nil {
		one.Face = Stepper(Line(Label(t.Titles[t.Current]), Detail(t.Details[t.Current])), t.Step)
	}
	return FirstThatFits(tabRow{line: all, tabs: t}, one)
}

// tabRow is all the tabs, side by side, in equal widths if they fit so. Its ring goes round the current one.
type tabRow struct {
	line
	tabs *Tabs
}

func (r tabRow) place(l *Layout, area image.Rectangle) {
	widths, _ := r.share(l.Metrics, area.Dx())
	left := area.Min.X
	for tab, width := range widths {
		cell := scene.RectAt(left, area.Min.Y, width, area.Dy())
		if tab == r.tabs.Current {
			l.addControl(r.tabs.control(), area, cell)
		}
		// Each tab takes the gap after it too, or a click there would press the row as a whole.
		cell.Max.X += l.Gap
		l.Taps = append(l.Taps, PlacedTap{Rect: cell, Do: func() { r.tabs.Select(tab) }})
		left = cell.Max.X
	}
	r.line.place(l, area)
}
