package game

import (
	"fmt"
	"strings"

	"snake/internal/control"
	"snake/internal/match"
	"snake/internal/scene"
)

// board is a match as it is shown, whether played or watched.
type board struct {
	*match.Match
	shared  *shared
	framed  bool // it owes nothing to the window, and so outlasts a resize
	watched bool
	toBeat  int
}

func (b *board) hasRivals() bool { return b.World.Snakes() > 1 }

func (b *board) fit() scene.Fit {
	if b.framed {
		return scene.Framed
	}
	return scene.Stretched
}

func (b *board) figures() []string {
	return b.Figures(match.Viewer{HighScore: max(b.toBeat, b.Score()), Watching: b.watched})
}

// summary is the score line as a sentence.
func (b *board) summary() string { return strings.Join(b.figures(), ", ") }

func (b *board) skins() []scene.Skin {
	theme := b.shared.theme()
	switch {
	case b.hasRivals():
		return theme.Rivals[:b.World.Snakes()]
	case b.Kind().Endless:
		return []scene.Skin{theme.Classic}
	}
	return []scene.Skin{theme.Arcade}
}

func (b *board) draw(c *scene.Canvas) {
	c.Board(b.World, b.fit(), b.skins()...)
	if b.hasRivals() {
		c.Standings(b.standings())
	} else {
		c.ScoreLine(strings.Join(b.figures(), "   "))
	}
}

func (b *board) standings() (standings []scene.Standing) {
	for i, wins := range b.Scores() {
		s := b.World.Snake(i)
		rounds := strings.Repeat("●", wins) + strings.Repeat("○", match.RoundsToWin-wins)
		standings = append(standings, scene.Standing{Skin: b.skins()[i], Text: fmt.Sprint(rounds, " ", s.Apples()), Out: !s.Alive()})
	}
	return standings
}

func (b *board) drawPause(c *scene.Canvas) {
	d := b.shared.devices
	c.Status(d.wording(fmt.Sprintf("Paused – %s or an arrow resumes", d.keyName(control.Pause)), "Paused – A or a direction resumes"))
}

// roundResult is the banner between two rounds.
func (b *board) roundResult() string {
	if winner, _ := b.World.Outcome(); winner >= 0 {
		return fmt.Sprintf("Round to snake %d", winner+1)
	}
	return "A drawn round"
}
