package game

import (
	"fmt"
	"slices"
	"strings"

	"snake/internal/match"
	"snake/internal/maze"
	"snake/internal/replay"
	"snake/internal/scores"
)

// The names that replays are saved under, besides those of recordName.
const (
	lastGame   = "last"
	unfinished = "unfinished"
)

func recordName(table scores.Table) string {
	return strings.TrimSuffix(fmt.Sprintf("record-%s-%d-%s", table.Mode, table.Speed, table.Maze), "-")
}

func tableOf(setup match.Setup) scores.Table {
	table := scores.Table{Mode: string(setup.Mode), Speed: setup.Speed}
	if setup.Level != nil {
		table.Maze = setup.Level.ID()
	}
	return table
}

// keep enters the present game's score, and saves its replay under some names.
func (g *Game) keep(names ...string) {
	p := g.play
	if g.enterScore(); p.place == 1 {
		g.saveReplay(recordName(tableOf(p.Setup)), true)
	}
	for _, name := range names {
		g.saveReplay(name, false)
	}
}

// finish keeps a game that will not be played on.
func (g *Game) finish() {
	if g.keep(lastGame); g.play.continued {
		delete(g.replays, unfinished)
		g.emit(DropReplay{unfinished, g.play.Started})
	}
}

// enterScore puts the present game in its table, if it has improved.
func (g *Game) enterScore() {
	p := g.play
	if p.Score() <= p.entered {
		return
	}
	board := p.World.Board()
	entry := scores.Entry{Table: tableOf(p.Setup), Score: p.Score(), Columns: board.Columns, Rows: board.Rows, Date: p.Started}
	if p.Level != nil {
		entry.MazeName = p.Level.Name
	}
	if p.entered, p.place = entry.Score, g.scores.Put(entry); p.place > 0 {
		g.emit(SaveScore{entry})
	}
}

func (g *Game) saveReplay(name string, record bool) {
	if g.play.Steps() <= replay.MaxSteps {
		g.replays[name] = true
		g.emit(SaveReplay{name, replay.Of(g.play.Match), record})
	}
}

func (p *play) highScore() int { return max(p.toBeat, p.Score()) }

// levelNumber is the place of the present maze among the game's own, from 1, or 0.
func (g *Game) levelNumber() int {
	if g.play.Level == nil {
		return 0
	}
	id := g.play.Level.ID()
	return 1 + slices.IndexFunc(g.levels(), func(l *maze.Level) bool { return l.ID() == id })
}

// noteProgress opens the next maze, if the game that has ended cleared the furthest one.
func (g *Game) noteProgress() {
	if number := g.levelNumber(); g.play.World.Snake(0).Alive() && number == g.scores.MazesCleared+1 {
		g.scores.MazesCleared = number
		g.emit(SaveProgress{number})
	}
}
