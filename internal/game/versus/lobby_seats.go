package versus

import (
	"image"
	"slices"
	"strings"

	"snake/internal/game/devices"
	"snake/internal/modes/match"
	"snake/internal/view/garden"
	"snake/internal/view/kit"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// seatCards keep their widths whoever is seated, so that nothing moves under the focus when a guest joins.
func (l *Lobby) seatCards() kit.Node {
	players := l.ui.Devices.Players()
	var cards, strips []kit.Node
	for place := range world.MaxSnakes {
		card, strip := l.emptySeat(place)
		if place < len(players) {
			card, strip = l.takenSeat(place, players[place])
		}
		cards = append(cards, kit.Sized(card, 9))
		strips = append(strips, strip)
	}
	grid := kit.Grid{Columns: world.MaxSnakes, Cells: cards}
	if window := l.ui.View.Pixels; window.X <= window.Y {
		grid.Columns = 2
	}
	// The smallest window has room for all four seats only if they do without pictures.
	return kit.FirstThatFits(kit.Wide(grid, 30), kit.Grid{Columns: 2, Fixed: true, Cells: strips})
}

// seatID keeps the focus on a seat while its player changes.
func (l *Lobby) seatID(place int) string { return l.ui.ColourName(place) }

func (l *Lobby) emptySeat(place int) (card, strip kit.Node) {
	label := l.ui.T("Join, or add a bot")
	seat := func(face kit.Node) kit.Node {
		return &kit.Control{Label: label, ID: l.seatID(place), Face: face, Plate: kit.Hollow, Press: l.fillSeat}
	}
	plus := kit.Icon(l.ui.Looks.Art.Icon(garden.PlusIcon, true), 2)
	caption := kit.Detail(label).Centred()
	return seat(kit.Column(plus, caption)), seat(caption)
}

func (l *Lobby) takenSeat(place int, player devices.Player) (card, strip kit.Node) {
	ui := l.ui
	change := func(by int) { l.changeSeat(place, by) }
	name := kit.Text{Words: ui.Devices.SeatName(player.Seat), Colour: ui.Looks.Theme().Rivals[place], Align: kit.Centre}
	smallName := name
	smallName.Size = kit.Small
	plain := kit.Control{Label: name.Words, ID: l.seatID(place), Face: smallName, Press: func() { change(1) }}

	portrait := kit.Picture{Draw: l.portrait(place, player), Height: 2.5, Tallest: 1.2}
	pictured := plain
	pictured.Face = kit.Column(portrait, kit.Stepper(kit.FirstThatFits(kit.Sized(name, 9), smallName), change))
	pictured.Adjust = change

	assist := kit.Switch(ui.T("Assist"), player.Assisted, func(on bool) { l.setAssisted(place, on) })
	assist.ID = "assist " + plain.ID
	assist.Help = l.help(ui.T("An assisted snake waits where it would have crashed."))
	unlabelled := *assist
	unlabelled.Face = kit.Switch("", player.Assisted, nil).Face
	assist.Face = kit.FirstThatFits(assist.Face, unlabelled.Face)
	return kit.Column(&pictured, assist), kit.Line(kit.Stretch(&plain), &unlabelled)
}

// portrait is the picture of a player's snake. It turns with a guest's keys, so that each can find their own.
func (l *Lobby) portrait(place int, player devices.Player) scene.Picture {
	pose := [...][]string{
		world.None:  {".....", ".>>E.", ">^..."},
		world.North: {"...N.", ".>>^.", ">^..."},
		world.East:  {".....", ".>>>E", ".^..."},
		world.South: {">v...", ".>>v.", "...S."},
		world.West:  {".....", ".W<<.", "...^<"},
	}[l.headings[player.Seat]]
	return func(c *scene.Canvas, area image.Rectangle) {
		board := look.Sketch(withFloorToFill(pose, area.Size()))
		board.Ground = l.ui.Looks.Ground(match.Setup{Mode: l.mode})
		board.Assisted[0] = player.Assisted
		l.ui.Looks.OfMode(l.mode).Portrait(board, place)(c, look.FitBoard(area, board.Board))
	}
}

// withFloorToFill surrounds a sketch with as much floor as gives it the proportions of a picture.
func withFloorToFill(sketch []string, picture image.Point) (rows []string) {
	side := max(1, min(picture.X/len(sketch[0]), picture.Y/len(sketch)))
	spare := picture.Div(side).Sub(image.Pt(len(sketch[0]), len(sketch)))
	spare = image.Pt(max(spare.X, 0), max(spare.Y, 0))
	floor := func(cells int) string { return strings.Repeat(".", cells) }
	for _, row := range sketch {
		rows = append(rows, floor(spare.X/2)+row+floor(spare.X-spare.X/2))
	}
	empty := []string{floor(len(rows[0]))}
	return slices.Concat(slices.Repeat(empty, spare.Y/2), rows, slices.Repeat(empty, spare.Y-spare.Y/2))
}
