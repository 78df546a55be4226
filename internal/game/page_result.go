package game

import (
	"fmt"
	"strings"

	"snake/internal/match"
	"snake/internal/world"
)

// resultPage tells how a game ended.
func (g *Game) resultPage() page {
	s := g.play.show
	if s == nil {
		return modeNamed(g.play.Mode).result(g)
	}
	title := "End of the replay"
	if s.replay == nil {
		title = "The board is full"
	}
	return page{title: title, rows: []row{
		note(strings.Join(g.scoreLine(), ", ")),
		item("Watch again", g.either("Enter", "A"), g.watchAgain),
		g.menuItem(),
	}}
}

func (g *Game) wallsResult() page {
	title, cause := "Game over", "You hit the wall."
	switch g.play.World.Snake(0).Crash().Into {
	case world.Nothing:
		title, cause = "You win!", "The board is full."
	case world.Itself:
		cause = "You ran into yourself."
	}
	return page{title: title, rows: []row{note(cause), g.scoreNote(), g.againItem(), g.menuItem()}}
}

func (g *Game) againItem() row {
	return item("Play again", g.either("Enter", "A"), func() {
		if g.restart(); g.play.Mode == match.Versus {
			g.play.run()
		}
	})
}

func (g *Game) menuItem() row { return item("Menu", g.either("Esc", "Start"), g.openMenu) }

func (g *Game) scoreNote() row {
	p := g.play
	score := figure("Score", p.Score())
	switch {
	case p.Score() > p.toBeat || p.place == 1:
		return goodNews(score + " – a new record!")
	case p.place > 0:
		return note(fmt.Sprintf("%s – place %d. The record is %d.", score, p.place, p.toBeat))
	case p.toBeat > 0:
		return note(fmt.Sprintf("%s. The record is %d.", score, p.toBeat))
	}
	return note(score)
}
