package versus

import (
	"image"

	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/view/kit"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

func (l *Lobby) arena() match.Arena { return l.settings.ArenaIn(l.ui.View.BetweenStrips().Size()) }

// optionsButton names the arena, the ground and the speed, and opens the page that chooses them.
func (l *Lobby) optionsButton() *kit.Control {
	ui := l.ui
	ground := ""
	if l.settings.Look != settings.Blocks {
		ground = ui.T(ui.Looks.Ground(match.Setup{Mode: l.mode}).Title())
	}
	label := words.Join(ui.T(l.arena().Layout().Title), ground, ui.ShortSpeedName(l.settings.SpeedOf(l.mode)))
	open := func() { l.Page = ui.NewPage(l.options) }
	return &kit.Control{
		Label: label, ID: "options", Face: kit.Text{Words: label, Size: kit.Small, Align: kit.Centre},
		Help: l.help(ui.T("Choose the arena, the ground and the speed.")), Press: open,
	}
}

func (l *Lobby) options() kit.Page {
	ui := l.ui
	layout := l.arena().Layout()
	arena := kit.Choice(ui.T("Arena"), ui.T(layout.Title), func(by int) {
		next := kit.Next(match.Arenas(), l.arena(), by)
		l.settings.Change(func(s *settings.Settings) { s.Arena = next })
	})
	rules := layout.Round(len(ui.Devices.Players()), 0)
	preview := l.arenaPicture(rules)
	return l.withAdvice(kit.Page{
		Title: ui.T(l.mode.Kind().Title),
		Body:  kit.Column(arena, ui.GroundChoice(l.settings), ui.VersusSpeedChoice(l.settings)),
		Side:  kit.Panel(kit.Raised, kit.Picture{Draw: preview, Width: 14, Height: 10, Tallest: 0.75}),
		Back:  func() { l.Page = l.seatsPage },
	})
}

// arenaPicture shows an arena on the chosen ground, with each snake at its start.
func (l *Lobby) arenaPicture(rules world.Rules) scene.Picture {
	board := look.Snapshot{Board: &rules.Board, Ground: l.ui.Looks.Ground(match.Setup{Mode: l.mode})}
	floor := l.ui.Looks.OfMode(l.mode).Thumbnail(board)
	return func(c *scene.Canvas, area image.Rectangle) {
		fitted := look.FitBoard(area, board.Board)
		floor(c, fitted)
		size := image.Pt(rules.Board.Columns, rules.Board.Rows)
		for snake, start := range rules.Starts {
			cell := scene.GridCell(fitted, size, image.Point(start.Cell))
			dot := scene.Style{Form: scene.Disc, Fill: c.Theme().Rivals[snake], Border: 1, Edge: c.Theme().Board}
			c.Put(scene.Centred(cell, 2*cell.Dx(), 2*cell.Dx()), dot)
		}
	}
}
