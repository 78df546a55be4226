package game

import (
	"snake/internal/match"
	"snake/internal/scores"
)

func tableOf(setup match.Setup) scores.Table {
	return scores.Table{Mode: string(setup.Mode), Speed: setup.Speed}
}

// enterScore puts the present game in its table, if it has improved.
func (g *Game) enterScore() {
	p := g.play
	if p.Score() <= p.entered {
		return
	}
	board := p.World.Board()
	entry := scores.Entry{Table: tableOf(p.Setup), Score: p.Score(), Columns: board.Columns, Rows: board.Rows, Date: p.Started}
	if p.entered, p.place = entry.Score, g.scores.Put(entry); p.place > 0 {
		g.emit(SaveScore{entry})
	}
}

func (p *play) highScore() int { return max(p.toBeat, p.Score()) }
