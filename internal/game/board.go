package game

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
)

// board is a match as it is shown, whether played or watched.
type board struct {
	*match.Match
	shared       *shared
	framed       bool // it owes nothing to the window, and so outlasts a resize
	watched      bool
	toBeat       int
	splitsToBeat match.Splits
	motion       motion
}

func (b *board) hasRivals() bool { return b.Players() > 1 }

func (b *board) fit() scene.Fit {
	if b.framed {
		return scene.Framed
	}
	return scene.Stretched
}

func (b *board) figures() []string {
	return b.Figures(match.Viewer{Words: b.shared.Catalogue, HighScore: max(b.toBeat, b.Score()), Watching: b.watched})
}

// summary is the score line as a sentence.
func (b *board) summary() string { return strings.Join(b.figures(), ", ") }

func blockSkins(theme scene.Theme, kind match.Kind, rivals bool) []scene.Skin {
	switch {
	case rivals:
		return theme.Rivals[:]
	case kind.Endless:
		return []scene.Skin{theme.Classic}
	}
	mirror := theme.Rivals[1]
	mirror.Mark = ""
	return []scene.Skin{theme.Arcade, mirror}
}

func (b *board) skins() []scene.Skin { return blockSkins(b.shared.theme(), *b.Kind(), b.hasRivals()) }

func (b *board) inGarden() bool { return b.shared.inGarden(b.Setup) }

func (b *board) theme() scene.Theme {
	if b.inGarden() {
		return garden.Dress(b.shared.theme())
	}
	return b.shared.theme()
}

func (b *board) draw(c *scene.Canvas) {
	if b.inGarden() {
		b.drawGarden(c)
		return
	}
	c.Board(b.World, b.fit(), b.skins()...)
	if b.hasRivals() {
		c.Standings(b.standings())
	} else {
		c.ScoreLine(strings.Join(b.scoreLine(), "   "))
	}
}

// scoreLine is that of the blocks look.
func (b *board) scoreLine() []string {
	phrases := append(b.figures(), b.timing()...)
	if b.Level == nil {
		return phrases
	}
	phrases[0] = b.shared.levelTitle(b.Level)
	if b.toBeat > 0 {
		phrases = append(phrases, b.shared.F("Best %d", max(b.toBeat, b.Score())))
	}
	return phrases
}

func (b *board) drawGarden(c *scene.Canvas) {
	art := b.shared.art
	area := art.Board(c, b.World, b.show(), b.hasRivals())
	if b.hasRivals() {
		art.Standings(c, area, b.standings())
	} else {
		art.Readout(c, area, b.readout())
	}
}

// readout is the garden's score line.
func (b *board) readout() garden.Readout {
	r := garden.Readout{Main: strconv.Itoa(b.Score())}
	if b.toBeat > 0 {
		r.Aside = b.shared.F("Best %d", max(b.toBeat, b.Score()))
	}
	switch snake := b.World.Snake(0); {
	case b.Level != nil:
		r = garden.Readout{Main: fmt.Sprintf("%d/%d", snake.Apples(), b.Level.Apples), Aside: b.shared.levelTitle(b.Level), Lead: r.Aside, Trail: r.Main}
	case b.Kind().Endless:
		r.Main = strconv.Itoa(snake.Len())
	case b.watched:
		r.Aside = b.shared.F("Steps %d", b.Steps())
	}
	if b.isArcade() {
		r.Lead, r.Ahead = b.splitOrCode()
		r.Trail = b.clock()
	}
	return r
}

// crashArea is what a result should leave in view.
func (b *board) crashArea() image.Rectangle {
	if b.inGarden() {
		return garden.CrashArea(b.World, b.shared.view)
	}
	return scene.CrashArea(b.World, b.fit(), b.shared.view, b.theme())
}

func (b *board) drawPause(c *scene.Canvas) {
	d := b.shared.devices
	if d.pointing {
		c.Status(b.shared.T("Paused – a tap resumes"))
		return
	}
	c.Status(d.wording(b.shared.F("Paused – %s or an arrow resumes", d.keyName(control.Pause)), b.shared.T("Paused – A or a direction resumes")))
}
