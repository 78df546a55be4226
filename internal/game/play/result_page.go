package play

import (
	"snake/internal/game/words"
	"snake/internal/player/profile"
	"snake/internal/view/menu"
	"snake/internal/world"
)

// resultPage tells how the game ended.
func (s *Screen) resultPage() (page menu.Page) {
	ui := s.ui
	crash := s.board.World.Snake(0).Crash()
	switch {
	case s.board.hasRivals():
		page = s.matchResultPage()
	case crash.Into != world.Nothing:
		page = s.scorePage(ui.T("Game over"), causeOf(crash.Into, ui.Words))
	case s.board.Level != nil:
		page = s.clearedPage()
	default:
		page = s.scorePage(ui.T("You win!"), ui.T("The board is full."))
	}
	if s.board.Kind().HasCode {
		page.Rows = append(page.Rows, s.copyRow())
	}
	page.Rows = append(page.Rows, menu.Item(ui.T("Menu"), ui.Devices.MenuName(), s.openMenu))
	return page
}

func causeOf(obstacle world.Obstacle, texts *words.Words) string {
	return map[world.Obstacle]string{
		world.Wall:       texts.T("You hit the wall."),
		world.Itself:     texts.T("You ran into yourself."),
		world.Rival:      texts.T("You ran into another snake."),
		world.Reflection: texts.T("You ran into your reflection."),
		world.Rock:       texts.T("You hit a stone."),
		world.Skin:       texts.T("You ran into your old skin."),
		world.Lock:       texts.T("That apple was still locked."),
	}[obstacle]
}

func (s *Screen) celebration() celebration {
	alive := s.board.World.Snake(0).Alive()
	switch {
	case s.board.hasRivals():
		return s.board.matchCelebration()
	case alive && s.board.Level == nil:
		return bigWin()
	case alive && s.isLastMaze():
		return finalWin()
	case alive:
		return smallWin(s.medal())
	case s.recorder.SetRecord() && s.recorder.ToBeat > 0:
		return newRecord()
	}
	return celebration{}
}

func (s *Screen) scorePage(title, cause string) menu.Page {
	rows := []menu.Row{menu.Note(cause), s.scoreNote()}
	if profile.TableOf(s.board.Setup).Day != "" {
		rows = append(rows, s.dailyNote()...)
	}
	return menu.Page{Title: title, Rows: append(rows, s.playAgainRow())}
}

// dailyNote tells the streak, if there is one.
func (s *Screen) dailyNote() []menu.Row {
	streak := s.games.Records.Streak(s.board.Started)
	if streak == 0 {
		return nil
	}
	best := s.games.Records.DailyBest(s.board.Started, s.games.Settings.TurnBased)
	return []menu.Row{menu.Note(s.ui.DailyStanding(best, streak))}
}

func (s *Screen) scoreNote() menu.Row {
	score := s.board.Score()
	record := s.recorder.ToBeat
	switch {
	case s.recorder.SetRecord():
		return menu.GoodNews(s.ui.F("Score %d – a new record!", score))
	case s.recorder.Place > 0:
		return menu.Note(s.ui.F("Score %d – place %d. The record is %d.", score, s.recorder.Place, record))
	case record > 0:
		return menu.Note(s.ui.F("Score %d. The record is %d.", score, record))
	}
	return menu.Note(s.ui.F("Score %d", score))
}

func (s *Screen) playAgainRow() menu.Row {
	return menu.Item(s.ui.T("Play again"), s.ui.Devices.ConfirmName(), s.playAgain)
}
