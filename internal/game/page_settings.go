package game

import (
	"fmt"
	"slices"

	"snake/internal/match"
	"snake/internal/scene"
	"snake/internal/settings"
)

func (g *Game) settingsPage() page {
	volume, fullscreen := fmt.Sprintf("%d%%", g.settings.Volume), "Off"
	if g.settings.Muted {
		volume = "Muted"
	}
	if g.settings.Fullscreen {
		fullscreen = "On"
	}
	p := page{title: "Settings", rows: []row{
		choice("Speed", speedName(g.settings.Speed), g.adjustSpeed),
		choice("Volume", volume, g.adjustVolume),
		choice("Full screen", fullscreen, func(int) { g.toggleFullscreen() }),
		choice("Theme", scene.ThemeNamed(g.settings.Theme).Title, g.adjustTheme),
		g.link("Keys", g.keysPage),
		g.backItem(),
	}}
	if g.play.phase == paused && g.speedChanged() {
		p.footer = "A new speed starts a new game"
	}
	return p
}

func speedName(speed int) string { return fmt.Sprint(speed, " steps/s") }

func (g *Game) adjustSpeed(by int) {
	speed := min(max(g.settings.Speed+by, match.MinSpeed), match.MaxSpeed)
	g.change(func(s *settings.Settings) { s.Speed = speed })
}

func (g *Game) adjustVolume(by int) {
	if g.settings.Muted {
		g.setMuted(false)
	} else {
		volume := min(max(g.settings.Volume+10*by, 0), 100)
		g.change(func(s *settings.Settings) { s.Volume = volume })
	}
	g.emit(Crunch{})
}

func (g *Game) adjustTheme(by int) {
	themes := scene.Themes()
	current := slices.IndexFunc(themes, func(t scene.Theme) bool { return t.Name == g.settings.Theme })
	name := themes[cycle(current, by, len(themes))].Name
	g.change(func(s *settings.Settings) { s.Theme = name })
}
