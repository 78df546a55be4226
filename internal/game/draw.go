package game

import (
	"strings"

	"snake/internal/control"
	"snake/internal/scene"
)

// Draw puts the current screen on a canvas.
func (g *Game) Draw(c *scene.Canvas) {
	theme := scene.ThemeNamed(g.settings.Theme)
	c.Begin(g.view, theme)
	c.Board(g.play.World, modeNamed(g.play.Mode).skins(theme)...)
	c.ScoreLine(strings.Join(g.scoreLine(), "   "))

	g.hotspots = nil
	switch panel, shown := g.panel(); {
	case shown:
		g.hotspots = c.Panel(panel)
	case g.play.phase == paused:
		c.Status("Paused – " + g.either(g.keyName(control.Pause)+" or an arrow", "A or a direction") + " resumes")
	case g.play.phase == waiting:
		c.Hint(g.hint()...)
	}
	if len(g.notices.messages) > 0 {
		c.Notice(g.notices.messages...)
	}
}

func (g *Game) hint() []string {
	if g.pad != 0 {
		return []string{"D-pad or stick: move", "Y: pause", "Start: menu"}
	}
	keys, defaults := g.settings.Keys, control.DefaultBindings()
	move, mute := "Arrows or WASD", ": mute"
	if [4][control.Slots]control.Key(keys[:4]) != [4][control.Slots]control.Key(defaults[:4]) {
		move = g.steeringKeys(0)
	}
	if g.muted {
		mute = ": unmute"
	}
	return []string{
		move + ": move", g.keyName(control.Pause) + ": pause", "Esc: menu",
		"F11: full screen", g.keyName(control.Mute) + mute, "Ctrl+Q: quit",
	}
}

func (g *Game) keyName(action control.Action) string { return g.settings.Keys[action][0].String() }

// steeringKeys names the four keys in one slot.
func (g *Game) steeringKeys(slot int) string {
	var names []string
	for _, action := range []control.Action{control.Up, control.Left, control.Down, control.Right} {
		names = append(names, g.settings.Keys[action][slot].String())
	}
	return strings.Join(names, " ")
}

// either picks the wording for the device in the player's hands.
func (g *Game) either(keyboard, pad string) string {
	if g.pad != 0 {
		return pad
	}
	return keyboard
}
