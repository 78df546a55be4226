package play

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/looks"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// board is a match as it is shown, whether it is played or watched.
type board struct {
	*match.Match
	games *Games
	ui    *screen.UI

	stretched    bool // the board has the window's own grid, and covers the whole window
	staysUpright bool // even in a tall window
	watched      bool
	toBeat       int
	splitsToBeat match.Splits
	mazeMedals   trial.Medals // the zero value, unless this is a game of one of the campaign's mazes
	medalBefore  trial.Medal  // the best that the player held when the game was put on the board

	look       look.Look
	lookChoice looks.Choice
	rotation   *look.Rotation // nil while the board is upright
	stepped    bool           // the look has not yet been told of the last step
	events     world.Events   // of the last step
	bites      quickBites
}

func newBoard(games *Games, m *match.Match) *board {
	b := &board{Match: m, games: games, ui: games.UI}
	b.setLook(b.ui.Looks.Choose(m.Setup))
	return b
}

func (b *board) setLook(choice looks.Choice) {
	b.lookChoice = choice
	b.look = b.ui.Looks.Make(choice)
}

func (b *board) hasRivals() bool { return b.Players() > 1 }

// presentSpeed is in steps a second. A twist can raise it above the speed that the game began at.
func (b *board) presentSpeed() float64 { return float64(b.Speed*b.SpeedPercent()) / 100 }

// isFull reports whether a lone snake has won by filling the board.
func (b *board) isFull() bool {
	return b.Over() && !b.hasRivals() && b.Level == nil && b.World.Snake(0).Alive()
}

func (b *board) noteStep(events world.Events) {
	b.stepped = true
	b.events = events
}

// updateLook follows the settings, and tells the look about a step, a turn or a change of pace.
func (b *board) updateLook(pace float64, turns world.Turns) {
	if choice := b.ui.Looks.Choose(b.Setup); choice != b.lookChoice {
		b.setLook(choice)
	}
	if b.needsRotating() {
		b.rotate()
	}
	for i, turn := range turns {
		turns[i] = b.rotation.ToScreen(turn)
	}
	b.look.Update(look.Update{
		World: b.World, Rotation: b.rotation, Now: b.ui.Clock, Turns: turns, Pace: pace, Speed: b.presentSpeed(),
		Stepped: b.stepped, Events: b.events,
	})
	b.stepped = false
}

func (b *board) theme() theme.Theme { return b.look.Theme(b.ui.Looks.Theme()) }

func (b *board) ground() look.Ground {
	if b.Level != nil {
		return b.games.Campaign.Ground(b.Level)
	}
	return b.ui.Looks.Ground(b.Setup)
}

// asSeen describes the game to the look.
func (b *board) asSeen() look.Game {
	game := look.Game{World: b.World, Skins: looks.SkinsOf(*b.Kind()), Ground: b.ground(), Stretched: b.stretched}
	game.Rotation = b.rotation
	switch {
	case b.Kind().Team:
		game.Score = b.teamScoreLine()
	case b.hasRivals():
		game.Standings = b.standings()
	default:
		game.Score = b.scoreLine()
	}
	return game
}

// draw begins the canvas, and adds the board and its score line.
func (b *board) draw(c *scene.Canvas) {
	c.Begin(b.ui.View, b.theme())
	b.look.Draw(c, b.asSeen())
	if b.games.Settings.Muted {
		widget.Badge(c, b.ui.T("Muted"))
	}
}

// crashArea is the part of the window that a result should leave in view.
func (b *board) crashArea() image.Rectangle {
	return b.look.CrashArea(b.asSeen(), b.ui.View, b.theme())
}

func (b *board) drawPause(c *scene.Canvas) {
	d := b.ui.Devices
	if d.Pointing {
		widget.Status(c, b.ui.T("Paused – a tap resumes"))
		return
	}
	withKeys := b.ui.F("Paused – %s or an arrow resumes", d.KeyName(control.Pause))
	withPad := b.ui.F("Paused – %s or a direction resumes", d.Name(control.Confirm))
	widget.Status(c, d.Wording(withKeys, withPad))
}
