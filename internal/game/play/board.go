package play

import (
	"image"

	"snake/internal/game/looks"
	"snake/internal/game/targets"
	"snake/internal/modes/match"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// Board is a match as it is shown, whether it is played or watched.
type Board struct {
	*match.Match
	*Games

	Stretched bool // the board has the window's own grid, and covers the whole window
	Briefs    bool // the twists are explained until the first move
	ShowsName bool // the score line names the game
	ToBeat    int  // the best score when the game was put on the board
	// Goal is the medals that the game can win. It is nil, or reports false, if there are none or they are not known.
	Goal func() (targets.Goal, bool)

	mode         Mode
	staysUpright bool // even in a tall window
	watched      bool
	label        string    // what sets the game apart, in the score line
	arrow        world.Dir // a move to show beside the head
	splitsToBeat match.Splits

	look       look.Look
	lookChoice looks.Choice
	rotation   *look.Rotation // nil while the board is upright
	news       look.Update    // what the look has not yet been told of the last step
	bites      quickBites
}

func (k Kind) newBoard(m *match.Match) *Board {
	b := &Board{Match: m, Games: k.Games, mode: k.mode}
	b.setLook(b.UI.Looks.Choose(m.Setup))
	return b
}

func (b *Board) setLook(choice looks.Choice) {
	b.lookChoice = choice
	b.look = b.UI.Looks.Make(choice)
}

// Look is what draws the board.
func (b *Board) Look() look.Look { return b.look }

// PresentSpeed is in steps a second. A twist can raise it above the speed that the game began at.
func (b *Board) PresentSpeed() float64 { return float64(b.Speed*b.SpeedPercent()) / 100 }

func (b *Board) nextTurns() (turns world.Turns) {
	for i := range b.World.Snakes() {
		turns[i] = b.NextTurn(i)
	}
	return turns
}

// updateLook follows the settings, and tells the look about a step, a turn or a change of pace.
func (b *Board) updateLook(pace float64, turns world.Turns) {
	if choice := b.UI.Looks.Choose(b.Setup); choice != b.lookChoice {
		b.setLook(choice)
	}
	if b.needsRotating() {
		b.rotate()
	}
	for i, turn := range turns {
		turns[i] = b.rotation.ToScreen(turn)
	}
	b.look.Update(look.Update{
		World: b.World, Rotation: b.rotation, Now: b.UI.Clock, Turns: turns, Pace: pace, Speed: b.PresentSpeed(),
		Stepped: b.news.Stepped, Events: b.news.Events,
		Escaped: b.news.Escaped, Passed: b.news.Passed, Jolted: b.news.Jolted,
	})
	b.news = look.Update{Events: b.news.Events}
}

// Theme is the colours of the board's panels and text.
func (b *Board) Theme() theme.Theme { return b.look.Theme(b.UI.Looks.Theme()) }

// asSeen describes the game to the look.
func (b *Board) asSeen() look.Game {
	game := look.Game{
		World: b.World, Skins: looks.SkinsOf(*b.Kind()), Ground: b.mode.Ground(b.Setup),
		Stretched: b.Stretched, Rotation: b.rotation, Arrow: b.arrow, Assisted: b.Assisted,
	}
	switch {
	case b.Kind().Team:
		game.Score = b.teamScoreLine()
	case b.Players() > 1:
		game.Standings = b.standings()
	default:
		game.Score = b.scoreLine()
	}
	return game
}

// Draw begins the canvas, and adds the board and its score line.
func (b *Board) Draw(c *scene.Canvas) {
	c.Begin(b.UI.View, b.Theme())
	b.look.Draw(c, b.asSeen())
	if b.Settings.Muted {
		widget.Badge(c, b.UI.T("Muted"))
	}
}

// CellAreas returns a function that tells where a cell of the world is drawn.
func (b *Board) CellAreas() func(world.Cell) image.Rectangle {
	game := b.asSeen()
	return func(cell world.Cell) image.Rectangle { return b.look.CellArea(game, b.UI.View, b.Theme(), cell) }
}

// DrawRoundResult draws the banner between two rounds.
func (b *Board) DrawRoundResult(c *scene.Canvas) {
	winner, _ := b.World.Outcome()
	if winner < 0 {
		widget.Banner(c, b.UI.T("A drawn round"), c.Theme().Accent)
		return
	}
	widget.Banner(c, b.UI.F("%s wins the round", b.UI.ColourName(winner)), c.Theme().Rivals[winner])
}
