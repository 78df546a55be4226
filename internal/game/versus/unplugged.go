package versus

import (
	"slices"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/modes/match"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// unsteered lists the snakes whose player's device is gone.
func (g *game) unsteered() (snakes []int) {
	for snake, seat := range g.Seats {
		if !g.UI.Devices.Usable(seat) {
			snakes = append(snakes, snake)
		}
	}
	return snakes
}

// waitsForPlayer reports whether the game must not go on. A lone person need not wait, because any device will do.
func (g *game) waitsForPlayer() bool {
	return g.unsteered() != nil && len(devices.People(g.Seats)) > 1
}

// takeOverUnsteered gives the first snake that has no player to the device that was used last, if that is free.
func (g *game) takeOverUnsteered() {
	seat := g.UI.Devices.Seat
	isFree := g.UI.Devices.Usable(seat) && !slices.Contains(g.Seats, seat)
	if !g.waitsForPlayer() || !isFree {
		return
	}
	seats := slices.Clone(g.Seats) // A replay that is being saved shares the old ones.
	seats[g.unsteered()[0]] = seat
	g.Seats = seats
}

// drawAbsences names any device that is gone. If the game must wait for it, a card tells how to go on.
func (g *game) drawAbsences(c *scene.Canvas) {
	ui := g.UI
	unsteered := g.unsteered()
	if unsteered == nil {
		return
	}
	first := unsteered[0]
	if !g.waitsForPlayer() {
		widget.Banner(c, g.absence(g.Seats[first]), c.Theme().Rivals[first])
		return
	}
	var notes []kit.Node
	for _, other := range unsteered[1:] {
		notes = append(notes, kit.Text{Words: g.absence(g.Seats[other]), Ink: kit.Accent, Align: kit.Centre})
	}
	advice := ui.F("The game waits for it. Anyone who has no snake can press a direction to take over %s.",
		ui.ColourName(first))
	card := kit.Page{
		Title: g.absence(g.Seats[first]), TitleInk: c.Theme().Rivals[first],
		Body: kit.Column(append(notes, kit.Note(advice))...),
	}
	menu := devices.Phrases(ui.Devices.Hint(control.Menu, ui.C("hint", "menu")))
	card.LayAsCard(ui.View, ui.Font, kit.Cursor{}).DrawInUse(c, menu)
}

// absence names a device that is gone. A saved game may also have keys that have since been given another use.
func (g *game) absence(seat match.Seat) string {
	name := g.UI.Devices.SeatName(seat)
	if devices.IsKeyboardSeat(seat) || seat == match.Touch {
		return g.UI.F("Waiting for %s", name)
	}
	return g.UI.F("%s is unplugged", name)
}
