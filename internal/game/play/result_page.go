package play

import (
	"slices"

	"snake/internal/game/route"
	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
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
	b := s.board
	alive := b.World.Snake(0).Alive()
	switch {
	case b.hasRivals():
		return s.matchCelebration()
	case b.isFull():
		return bigWin()
	case alive && s.isLastMaze():
		return finalWin()
	case alive, b.medal() > b.medalBefore, b.Verdict() == match.Won:
		return smallWin(b.medal())
	case s.beatRecord():
		return newRecord()
	}
	return celebration{}
}

// beatRecord is false for the first score of a table, which had nothing to beat.
func (s *Screen) beatRecord() bool { return s.recorder.IsRecord() && s.recorder.ToBeat > 0 }

// scorePage is the result of a game for one player, unless that has cleared a maze.
func (s *Screen) scorePage(title, cause string) menu.Page {
	ui := s.ui
	page := menu.Page{Title: title, Rows: []menu.Row{menu.Note(cause), s.scoreNote()}}
	if s.board.Friend.Known {
		page.Title = verdictOf(s.board.Verdict(), ui.Words)
		page.Rows[0] = menu.Note(ui.F("Your friend scored %d.", s.board.Friend.Score))
	}
	if s.board.Day != "" {
		page.Rows = append(page.Rows, s.medalNotes()...)
	}
	page.Rows = append(page.Rows, s.playAgainRow())
	page.Rows = append(page.Rows, s.copyRows()...)
	if s.board.Day != "" {
		page.Rows = append(page.Rows, s.calendarRow())
	}
	return page
}

// calendarRow also tells the streak, since one more line would make the others hard to read in a small window.
func (s *Screen) calendarRow() menu.Row {
	ui := s.ui
	open := func() { ui.Nav.Go(route.Daily{}) }
	if streak := s.streak(); streak > 0 {
		return menu.Item(ui.T("Calendar"), ui.Streak(streak), open)
	}
	return menu.Link(ui.T("Calendar"), open)
}

func verdictOf(verdict match.Verdict, texts *words.Words) string {
	switch verdict {
	case match.Won:
		return texts.T("You won!")
	case match.Tied:
		return texts.T("You tied")
	}
	return texts.T("You lost")
}

// medalNotes tells the game's medal, and what the next one takes. It is empty while the targets are not known.
func (s *Screen) medalNotes() []menu.Row {
	ui := s.ui
	medals, known := s.board.medalTargets()
	if !known {
		return nil
	}
	var text string
	switch s.board.medal() {
	case trial.Gold:
		return []menu.Row{menu.GoodNews(ui.T("A gold medal!"))}
	case trial.Silver:
		text = ui.N("A silver medal. Gold is at %d point.", "A silver medal. Gold is at %d points.", medals.Gold)
	case trial.Bronze:
		text = ui.N("A bronze medal. Silver is at %d point.", "A bronze medal. Silver is at %d points.", medals.Silver)
	default:
		text = ui.N("Bronze is at %d point.", "Bronze is at %d points.", medals.Bronze)
	}
	return []menu.Row{menu.Note(text)}
}

func (s *Screen) scoreNote() menu.Row {
	score := s.board.Score()
	record := s.recorder.ToBeat
	switch {
	case s.beatRecord():
		return menu.GoodNews(s.ui.F("Score %d – a new record!", score))
	case record == 0:
		return menu.Note(s.ui.F("Score %d", score))
	case score == record:
		return menu.GoodNews(s.ui.F("Score %d – equal to the record", score))
	case s.recorder.Place > 0:
		return menu.Note(s.ui.F("Score %d – place %d. The record is %d.", score, s.sharedPlace(), record))
	}
	return menu.Note(s.ui.F("Score %d. The record is %d.", score, record))
}

// sharedPlace is the place of a game that is in its table. Equal scores share a place.
func (s *Screen) sharedPlace() int {
	top := s.games.Records.Top(profile.TableOf(s.board.Setup))
	return 1 + slices.IndexFunc(top, func(entry scores.Entry) bool { return entry.Score <= s.board.Score() })
}

func (s *Screen) playAgainRow() menu.Row {
	return menu.Prompt(s.ui.T("Play again"), s.ui.Devices.ConfirmName(), s.playAgain)
}
