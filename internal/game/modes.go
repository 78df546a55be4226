package game

import (
	"fmt"
	"strconv"
	"strings"

	"snake/internal/match"
	"snake/internal/scene"
)

// mode is how a kind of game is begun and shown.
type mode struct {
	name         match.Mode
	title, blurb string
	lobby        func(*Game) func() page   // what to ask before it starts, if anything
	complete     func(*Game, *match.Setup) // fills in what a setup leaves open
	skins        func(scene.Theme) []scene.Skin
	scoreLine    func(*play) []string
	result       func(*Game) page
}

// modes is in the order of the menu.
func modes() []mode {
	arcade := func(t scene.Theme) []scene.Skin { return []scene.Skin{t.Arcade} }
	return []mode{
		{
			name: match.Classic, title: "Classic", blurb: "edges wrap, bites shorten",
			complete: (*Game).fillWindow,
			skins:    func(t scene.Theme) []scene.Skin { return []scene.Skin{t.Classic} },
			scoreLine: func(p *play) []string {
				return []string{figure("Size", p.World.Snake(0).Len()), figure("High score", p.highScore())}
			},
		},
		{
			name: match.Walls, title: "Walls", blurb: "one hit ends it",
			complete: (*Game).fillWindow, skins: arcade, result: (*Game).wallsResult,
			scoreLine: func(p *play) []string {
				if p.show != nil {
					return []string{figure("Score", p.Score()), figure("Steps", p.Steps())}
				}
				return []string{figure("Score", p.Score()), figure("High score", p.highScore())}
			},
		},
		{
			name: match.Maze, title: "Mazes", blurb: "walls, portals, bonus fruit",
			lobby: (*Game).mazePage, complete: (*Game).pickLevel, skins: arcade, result: (*Game).mazeResult,
			scoreLine: func(p *play) []string {
				return []string{p.Level.Name, fmt.Sprintf("Apples %d/%d", p.World.Snake(0).Apples(), p.Level.Apples), figure("Score", p.Score())}
			},
		},
		{
			name: match.Versus, title: "Versus", blurb: "two to four, people or bots",
			lobby: (*Game).versusPage, complete: (*Game).takeSeats, result: (*Game).versusResult,
			skins:     func(t scene.Theme) []scene.Skin { return t.Rivals[:] },
			scoreLine: func(p *play) []string { return []string{figure("Round", p.Round()), "Wins " + tally(p.Scores())} },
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

func (g *Game) fillWindow(setup *match.Setup) { setup.Columns, setup.Rows = g.view.Grid() }

func figure(label string, n int) string { return fmt.Sprint(label, " ", n) }

func tally(wins []int) string {
	figures := make([]string, len(wins))
	for i, n := range wins {
		figures[i] = strconv.Itoa(n)
	}
	return strings.Join(figures, " : ")
}

func (g *Game) scoreLine() []string { return modeNamed(g.play.Mode).scoreLine(g.play) }
