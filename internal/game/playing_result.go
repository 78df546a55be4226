package game

import (
	"slices"

	"snake/internal/modes/challenge"
	"snake/internal/player/profile"
	"snake/internal/view/menu"
	"snake/internal/world"
)

// resultPage tells how the game ended.
func (p *playing) resultPage() (page menu.Page) {
	crash := p.game.World.Snake(0).Crash()
	switch {
	case p.game.hasRivals():
		page = p.matchResult()
	case crash.Into != world.Nothing:
		page = p.scoreResult(p.T("Game over"), p.causeOf(crash.Into))
	case p.game.Level != nil:
		page = p.clearedResult()
	default:
		page = p.scoreResult(p.T("You win!"), p.T("The board is full."))
	}
	if p.game.isArcade() {
		page.Rows = append(page.Rows, p.copyItem())
	}
	page.Rows = append(page.Rows, p.menuItem(p.director))
	return page
}

func (s *shared) causeOf(obstacle world.Obstacle) string {
	return map[world.Obstacle]string{
		world.Wall:       s.T("You hit the wall."),
		world.Itself:     s.T("You ran into yourself."),
		world.Reflection: s.T("You ran into your reflection."),
		world.Rock:       s.T("You hit a stone."),
		world.Skin:       s.T("You ran into your old skin."),
		world.Lock:       s.T("That apple was still locked."),
	}[obstacle]
}

func (p *playing) triumph() triumph {
	switch alive := p.game.World.Snake(0).Alive(); {
	case p.game.hasRivals():
		if winner, ok := p.game.matchWinner(); ok && (!p.game.Seats[winner].IsBot() || !slices.ContainsFunc(p.game.Seats, isPerson)) {
			return bigWin()
		}
	case alive && p.game.Level == nil:
		return bigWin()
	case alive && p.levelNumber(p.game.Level) == len(p.levels()):
		return finalWin()
	case alive:
		return smallWin(p.medal())
	case p.attempt.SetRecord() && p.attempt.ToBeat > 0:
		return newRecord()
	}
	return noTriumph()
}

func (p *playing) scoreResult(title, cause string) menu.Page {
	rows := []menu.Row{menu.Note(cause), p.scoreNote()}
	if profile.TableOf(p.game.Setup).Day != "" && challenge.Streak(&p.records.Book, p.game.Started) > 0 {
		rows = append(rows, menu.Note(dailyStanding(p.shared, p.game.Started)))
	}
	return menu.Page{Title: title, Rows: append(rows, p.againItem())}
}

func (p *playing) againItem() menu.Row {
	return menu.Item(p.T("Play again"), p.devices.confirmName(), p.playAgain)
}

func (p *playing) playAgain() {
	if next := p.restart(); next.game.hasRivals() {
		next.start()
	}
	p.director.closeMenus()
}

func (p *playing) scoreNote() menu.Row {
	score, toBeat, place := p.game.Score(), p.attempt.ToBeat, p.attempt.Place
	switch {
	case p.attempt.SetRecord():
		return menu.GoodNews(p.F("Score %d – a new record!", score))
	case place > 0:
		return menu.Note(p.F("Score %d – place %d. The record is %d.", score, place, toBeat))
	case toBeat > 0:
		return menu.Note(p.F("Score %d. The record is %d.", score, toBeat))
	}
	return menu.Note(p.F("Score %d", score))
}
