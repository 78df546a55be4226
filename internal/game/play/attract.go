package play

import (
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

const attractSpeed = 6 // in steps a second

// Attract is what a kiosk shows between visits: bots that play one game after another, behind an invitation.
// It makes no sound and saves nothing.
type Attract struct {
	games *Games
	board *board
}

// Attract makes that screen.
func (g *Games) Attract() *Attract {
	a := &Attract{games: g}
	a.nextGame()
	return a
}

func (a *Attract) nextGame() {
	g := a.games
	a.board = newBoard(g, match.New(match.Setup{
		Mode:  match.Feast,
		Speed: attractSpeed,
		Seed:  g.NewSeed(),
		Arena: g.Settings.ArenaIn(g.UI.View.BetweenStrips().Size()),
		Seats: []match.Seat{match.MediumBot, match.MediumBot, match.MediumBot},
	}))
	a.board.watched = true
}

// State describes a game that never stops.
func (a *Attract) State() screen.State {
	game := screen.Game{Match: a.board.Match, Phase: screen.Running, Pace: a.board.presentSpeed(), Watched: true}
	return screen.State{FullWindow: true, HasBackButton: true, Game: game}
}

// Title is the invitation.
func (a *Attract) Title() string { return a.invitation() }

// Handle steps the game.
func (a *Attract) Handle(e screen.Event) bool {
	switch {
	case e.Kind == screen.Update:
		a.board.updateLook(a.board.presentSpeed(), world.Turns{})
	case e.Kind == screen.Tick && a.board.Over():
		a.nextGame()
	case e.Kind == screen.Tick:
		a.board.noteStep(a.board.Step())
	}
	return false
}

// Draw adds the board and the invitation to the canvas.
func (a *Attract) Draw(c *scene.Canvas, _ bool) {
	a.board.draw(c)
	widget.Banner(c, a.invitation(), c.Theme().Accent)
}

func (a *Attract) invitation() string {
	ui := a.games.UI
	if ui.Devices.TouchOnly() {
		return ui.T("Touch to play")
	}
	return ui.T("Press any button to play")
}
