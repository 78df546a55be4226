package pages

import (
	"fmt"
	"strconv"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
	"snake/internal/world"
)

// Arcade is the page of Arcade's options.
func (p *Pages) Arcade() menu.Source {
	ui := p.UI
	speeds := p.speeds()
	return func() menu.Page {
		chosen := p.Settings.Arcade
		setup := match.Setup{Mode: match.Arcade, Speed: p.Settings.TableSpeed(), Variant: chosen}
		var record string
		if high := p.Records.High(profile.TableOf(setup)); high > 0 {
			record = ui.F("high score %d", high)
		}
		rows := []menu.Row{
			menu.Item(ui.T("Play"), record, func() { ui.Nav.Go(route.NewGame{Setup: setup}) }),
			menu.Item(ui.T("Twists"), ui.TwistsSummary(chosen.Twists), func() { ui.OpenMenu(p.twists) }),
			p.boardRow(),
			p.applesRow(),
			p.speedRow(speeds),
		}
		rows = append(rows, ui.Looks.GroundRows(ui.Words)...)
		rows = append(rows, menu.Link(ui.T("Enter a code"), func() { ui.Nav.Go(route.EnterCode{}) }))
		return menu.Page{Title: ui.T("Arcade"), Footer: p.speedWarning(), Rows: append(rows, ui.BackRow())}
	}
}

func (p *Pages) boardRow() menu.Row {
	board := p.Settings.Arcade.Board
	columns, rows := board.Size()
	name := fmt.Sprintf("%s, %d × %d", p.UI.T(board.Title()), columns, rows)
	return menu.Choice(p.UI.T("Board"), name, func(by int) {
		p.Settings.Change(func(s *settings.Settings) { s.Arcade.Board = menu.Next(match.Boards(), board, by) })
	})
}

func (p *Pages) applesRow() menu.Row {
	apples := p.Settings.Arcade.Apples
	return menu.Choice(p.UI.T("Apples"), strconv.Itoa(apples), func(by int) {
		p.Settings.Change(func(s *settings.Settings) { s.Arcade.Apples = menu.Next(match.AppleCounts(), apples, by) })
	})
}

func (p *Pages) twists() menu.Page {
	ui := p.UI
	var rows []menu.Row
	for _, twist := range world.AllTwists() {
		rows = append(rows, p.twistRow(twist))
	}
	return menu.Page{
		Title: ui.T("Twists"),
		Rows:  append(rows, ui.BackRow()),
		Footer: devices.Footer(
			ui.Devices.Hint(control.Confirm, ui.C("hint", "on or off")),
			ui.Devices.Hint(control.Back, ui.C("hint", "done")),
		),
	}
}

func (p *Pages) twistRow(twist world.Twist) menu.Row {
	set := func(on bool) {
		p.Settings.Change(func(s *settings.Settings) {
			s.Arcade.Twists &^= twist.Bit
			if on {
				s.Arcade.Twists |= twist.Bit
			}
		})
	}
	picture := p.UI.Looks.Sketch(match.Arcade, twist.Sketch)
	return menu.Switch(p.UI.T(twist.Title), p.UI.T(twist.Blurb), picture, p.Settings.Arcade.Twists.Has(twist), set)
}
