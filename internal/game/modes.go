package game

import (
	"fmt"

	"snake/internal/match"
	"snake/internal/scene"
)

// mode is how a kind of game is shown.
type mode struct {
	name         match.Mode
	title, blurb string
	skins        func(scene.Theme) []scene.Skin
	scoreLine    func(*play) []string
}

// modes is in the order of the menu.
func modes() []mode {
	return []mode{
		{
			name: match.Classic, title: "Classic", blurb: "edges wrap, bites shorten",
			skins: func(t scene.Theme) []scene.Skin { return []scene.Skin{t.Classic} },
			scoreLine: func(p *play) []string {
				return []string{figure("Size", p.World.Snake(0).Len()), figure("High score", p.highScore())}
			},
		},
		{
			name: match.Walls, title: "Walls", blurb: "one hit ends it",
			skins: func(t scene.Theme) []scene.Skin { return []scene.Skin{t.Arcade} },
			scoreLine: func(p *play) []string {
				return []string{figure("Score", p.Score()), figure("High score", p.highScore())}
			},
		},
	}
}

// modeNamed gives a bare mode for a name that only a scores file knows.
func modeNamed(name match.Mode) mode {
	for _, m := range modes() {
		if m.name == name {
			return m
		}
	}
	return mode{name: name, title: string(name)}
}

func figure(label string, n int) string { return fmt.Sprint(label, " ", n) }

func (g *Game) scoreLine() []string { return modeNamed(g.play.Mode).scoreLine(g.play) }
