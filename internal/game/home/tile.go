package home

import (
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// tile is one kind of game.
type tile struct {
	title   string
	detail  string
	picture scene.Picture
	open    func()
	second  kit.Action // if it has a second button
}

func (t tile) control(face kit.Node) *kit.Control {
	return &kit.Control{Label: t.title, Face: face, Press: t.open, Second: t.second}
}

// secondButton lets the pointer do what Space and Y do. It is nil for no action.
func secondButton(action kit.Action) kit.Node {
	label := kit.Text{Words: action.Verb, Size: kit.Small, Align: kit.Centre, OneLine: true}
	return kit.If(action.Do != nil, kit.Tap(kit.Panel(kit.Hollow, label), action.Do))
}

// wideCaption has the second button beside both lines.
func (t tile) wideCaption() kit.Node {
	lines := kit.Lines(kit.Text{Words: t.title, Size: kit.Large}, kit.Detail(t.detail))
	return kit.Line(kit.Stretch(lines), secondButton(t.second))
}

// narrowCaption gives the detail the whole width. The title's line is as tall with no button as with one.
func (t tile) narrowCaption() kit.Node {
	button := secondButton(t.second)
	if button == nil {
		button = kit.Panel(kit.Bare, kit.Label(""))
	}
	return kit.Lines(kit.Line(kit.Stretch(kit.Label(t.title)), button), kit.Detail(t.detail))
}

// asGrid has each tile's picture above its caption.
func asGrid(tiles []tile, columns int, captionOf func(tile) kit.Node) kit.Node {
	var captions []kit.Node
	for _, t := range tiles {
		captions = append(captions, captionOf(t))
	}
	grid := kit.Grid{Columns: columns}
	for i, caption := range kit.SameHeight(captions) {
		picture := kit.Picture{Draw: tiles[i].picture, Height: 2.4, Tallest: float64(pictureRows) / leastColumns}
		grid.Cells = append(grid.Cells, tiles[i].control(kit.Lines(picture, kit.Picture{Height: 0.25}, caption)))
	}
	return grid
}

// asRows is for a window that is too small for a grid.
func asRows(tiles []tile) kit.Node {
	var rows []kit.Node
	for _, t := range tiles {
		picture := kit.Picture{Draw: t.picture, Width: 5.25, Height: 3}
		caption := kit.Lines(kit.Label(t.title), kit.Detail(t.detail))
		rows = append(rows, t.control(kit.Line(picture, kit.Stretch(caption), secondButton(t.second))))
	}
	return kit.Column(rows...)
}
