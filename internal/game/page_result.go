package game

import (
	"fmt"

	"snake/internal/world"
)

// resultPage tells how a game ended.
func (g *Game) resultPage() page {
	title, cause := "Game over", "You hit the wall."
	switch g.play.World.Snake(0).Crash().Into {
	case world.Nothing:
		title, cause = "You win!", "The board is full."
	case world.Itself:
		cause = "You ran into yourself."
	}
	return page{title: title, rows: []row{
		note(cause),
		g.scoreNote(),
		item("Play again", g.either("Enter", "A"), g.restart),
		item("Menu", g.either("Esc", "Start"), g.openMenu),
	}}
}

func (g *Game) scoreNote() row {
	p := g.play
	score := figure("Score", p.Score())
	switch {
	case p.Score() > p.toBeat:
		return goodNews(score + " – a new record!")
	case p.place > 0:
		return note(fmt.Sprintf("%s – place %d. The record is %d.", score, p.place, p.toBeat))
	case p.toBeat > 0:
		return note(fmt.Sprintf("%s. The record is %d.", score, p.toBeat))
	}
	return note(score)
}
