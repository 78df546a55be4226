package game

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/view/widget"
)

// board is a match as it is shown, whether played or watched.
type board struct {
	*match.Match
	shared       *shared
	framed       bool // it owes nothing to the window, and so outlasts a resize
	watched      bool
	toBeat       int
	splitsToBeat match.Splits
	look         look.Look
	lookChoice   lookChoice
	update       look.Update
}

func (b *board) hasRivals() bool { return b.Players() > 1 }

func (b *board) figures() []string {
	return b.Figures(match.Viewer{Words: b.shared.Catalogue, HighScore: max(b.toBeat, b.Score()), Watching: b.watched})
}

// summary is the score line as a sentence.
func (b *board) summary() string { return strings.Join(b.figures(), ", ") }

func (b *board) drawPause(c *scene.Canvas) {
	d := b.shared.devices
	if d.pointing {
		widget.Status(c, b.shared.T("Paused – a tap resumes"))
		return
	}
	widget.Status(c, d.wording(b.shared.F("Paused – %s or an arrow resumes", d.keyName(control.Pause)), b.shared.T("Paused – A or a direction resumes")))
}

func skinsOf(kind match.Kind, rivals bool) look.Skins {
	switch {
	case rivals:
		return look.RivalSkins
	case kind.Endless:
		return look.ClassicSkin
	}
	return look.SoloSkin
}

func (b *board) theme() theme.Theme { return b.look.Theme(b.shared.theme()) }

func (b *board) game() look.Game {
	game := look.Game{World: b.World, Skins: skinsOf(*b.Kind(), b.hasRivals()), Stretched: !b.framed}
	if b.hasRivals() {
		game.Standings = b.standings()
	} else {
		game.Score = b.score()
	}
	return game
}

func (b *board) draw(c *scene.Canvas) { b.look.Draw(c, b.game()) }

func (b *board) score() look.Score {
	score := look.Score{Phrases: b.figures(), Count: strconv.Itoa(b.Score())}
	if b.toBeat > 0 {
		score.Best = b.shared.F("Best %d", max(b.toBeat, b.Score()))
	}
	snake := b.World.Snake(0)
	switch {
	case b.Level != nil:
		score.Title = b.shared.levelTitle(b.Level)
		score.Points = score.Count
		score.Count = fmt.Sprintf("%d/%d", snake.Apples(), b.Level.Apples)
	case b.Kind().Endless:
		score.Count = strconv.Itoa(snake.Len())
	case b.watched:
		score.Steps = b.shared.F("Steps %d", b.Steps())
	}
	if b.isArcade() {
		score.Note, score.Ahead = b.splitOrCode()
		score.Clock = b.clock()
	}
	return score
}

// crashArea is what a result should leave in view.
func (b *board) crashArea() image.Rectangle {
	return b.look.CrashArea(b.game(), b.shared.view, b.theme())
}
