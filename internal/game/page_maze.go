package game

import (
	"fmt"

	"snake/internal/match"
)

// furthestLevel is the index of the last maze that is open to the player.
func (g *Game) furthestLevel() int { return min(g.scores.MazesCleared, len(g.levels())-1) }

func (g *Game) pickLevel(setup *match.Setup) {
	if setup.Level == nil {
		setup.Level = g.levels()[g.furthestLevel()]
	}
}

func (g *Game) mazePage() func() page {
	index := g.furthestLevel()
	return func() page {
		setup := match.Setup{Mode: match.Maze, Speed: g.settings.Speed, Level: g.levels()[index]}
		facts := fmt.Sprint(setup.Level.Apples, " apples")
		if high := g.scores.High(tableOf(setup)); high > 0 {
			facts += fmt.Sprint(", high score ", high)
		}
		return page{title: "Mazes", rows: []row{
			note(fmt.Sprintf("%d of %d cleared. Each opens the next.", min(g.scores.MazesCleared, len(g.levels())), len(g.levels()))),
			item("Play", facts, func() { g.startFromMenu(setup) }),
			choice(figure("Level", index+1), setup.Level.Name, func(by int) { index = cycle(index, by, g.furthestLevel()+1) }),
			g.backItem(),
		}}
	}
}

func (g *Game) mazeResult() page {
	p, number := g.play, g.levelNumber()
	if !p.World.Snake(0).Alive() {
		return g.wallsResult()
	}
	title, onward := "Maze cleared!", g.againItem()
	if number == len(g.levels()) {
		title = "All mazes cleared!"
	} else if number > 0 {
		next := match.Setup{Mode: match.Maze, Level: g.levels()[number]}
		onward = item("Next maze", g.either("Enter", "A"), func() { g.start(next) })
	}
	return page{title: title, rows: []row{g.scoreNote(), onward, g.menuItem()}}
}
