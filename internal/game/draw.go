package game

import (
	"fmt"
	"strconv"
	"strings"

	"snake/internal/control"
	"snake/internal/match"
	"snake/internal/scene"
)

// Draw puts the current screen on a canvas.
func (g *Game) Draw(c *scene.Canvas) {
	p, theme, fit := g.play, scene.ThemeNamed(g.settings.Theme), scene.Stretched
	if p.framed {
		fit = scene.Framed
	}
	skins := modeNamed(p.Mode).skins(theme)[:p.World.Snakes()]
	c.Begin(g.view, theme)
	c.Board(p.World, fit, skins...)
	if len(skins) > 1 {
		c.Standings(p.standings(skins))
	} else {
		c.ScoreLine(strings.Join(g.scoreLine(), "   "))
	}

	if g.settings.Muted {
		c.Badge("Muted")
	}

	g.hotspots = nil
	switch panel, shown := g.panel(); {
	case shown:
		g.hotspots = c.Panel(panel)
	case p.phase == paused:
		c.Status("Paused – " + g.either(g.keyName(control.Pause)+" or an arrow", "A or a direction") + " resumes")
	case p.show != nil:
		c.Hint(g.showHint()...)
	case p.phase == waiting:
		c.Hint(g.hint()...)
	case p.countdown > 0:
		c.Hint(g.whoIsWho()...)
	}
	if g.hotspots == nil && p.phase == running && p.countdown > 0 {
		c.Banner(p.banner())
	}
	if len(g.notices.messages) > 0 {
		c.Notice(g.notices.messages...)
	}
}

func (g *Game) hint() []string {
	if g.pad != 0 {
		return []string{"D-pad or stick: move", "Y: pause", "Start: menu"}
	}
	keyboard := g.keyboard()
	move, mute := keyboard.ClusterName(control.FirstKeys), ": mute"
	if keyboard.Whole(control.SecondKeys) {
		move += " or " + keyboard.ClusterName(control.SecondKeys)
	}
	if g.settings.Muted {
		mute = ": unmute"
	}
	phrases := []string{move + ": move", g.keyName(control.Pause) + ": pause", "Esc: menu"}
	if g.play.framed { // which leaves room for no more
		return phrases
	}
	return append(phrases, "F11: full screen", g.keyName(control.Mute)+mute, "Ctrl+Q: quit")
}

func (g *Game) keyName(action control.Action) string { return g.keyboard().Name(action, 0) }

func (g *Game) showHint() []string {
	s, what := g.play.show, "Replay"
	if s.replay == nil {
		what = "Demo"
	}
	return []string{
		fmt.Sprintf("%s ×%d", what, s.rate), "◄ ►: speed",
		g.either(g.keyName(control.Pause), "Y") + ": pause", g.either("Esc", "Start") + ": menu",
	}
}

func (g *Game) whoIsWho() (phrases []string) {
	for i, seat := range g.play.Seats {
		phrases = append(phrases, fmt.Sprintf("%d: %s", i+1, g.seatName(seat)))
	}
	return phrases
}

func (p *play) standings(skins []scene.Skin) (standings []scene.Standing) {
	for i, wins := range p.Scores() {
		s, rounds := p.World.Snake(i), strings.Repeat("●", wins)+strings.Repeat("○", match.RoundsToWin-wins)
		standings = append(standings, scene.Standing{Skin: skins[i], Text: fmt.Sprint(rounds, " ", s.Apples()), Out: !s.Alive()})
	}
	return standings
}

// banner is what a wait in a versus match says.
func (p *play) banner() string {
	switch winner, over := p.World.Outcome(); {
	case !over:
		return strconv.Itoa(p.countdown)
	case winner >= 0:
		return fmt.Sprintf("Round to snake %d", winner+1)
	}
	return "A drawn round"
}

// either picks the wording for the device in the player's hands.
func (g *Game) either(keyboard, pad string) string {
	if g.pad != 0 {
		return pad
	}
	return keyboard
}
