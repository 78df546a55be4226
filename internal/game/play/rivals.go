package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"snake/internal/game/devices"
	"snake/internal/modes/match"
	"snake/internal/view/look"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

func (b *board) standings() (standings []look.Standing) {
	for i, score := range b.Scores() {
		snake := b.World.Snake(i)
		text := strconv.Itoa(score)
		if !b.Kind().Timed {
			rounds := strings.Repeat("●", score) + strings.Repeat("○", match.RoundsToWin-score)
			text = fmt.Sprint(rounds, " ", snake.Apples())
		}
		standings = append(standings, look.Standing{Text: text, Out: !snake.Alive()})
	}
	if b.Kind().Timed {
		// The time is rounded up, so that 0:00 is the end.
		left := b.Time(b.World.StepsLeft()) + time.Second - 1
		standings = append(standings, look.Standing{Text: minutes(left), Clock: true})
	}
	return standings
}

// drawRoundResult draws the banner between two rounds.
func (b *board) drawRoundResult(c *scene.Canvas) {
	winner, _ := b.World.Outcome()
	if winner < 0 {
		widget.Banner(c, b.ui.T("A drawn round"), c.Theme().Accent)
		return
	}
	widget.Banner(c, b.ui.F("%s wins the round", b.ui.ColourName(winner)), c.Theme().Rivals[winner])
}

// matchWinner reports false for a draw.
func (b *board) matchWinner() (snake int, ok bool) {
	scores := b.Scores()
	snake = slices.Index(scores, slices.Max(scores))
	return snake, !slices.Contains(scores[snake+1:], scores[snake])
}

// matchCelebration celebrates a person's win, or a bot's if only bots played.
func (b *board) matchCelebration() celebration {
	winner, ok := b.matchWinner()
	onlyBots := !slices.ContainsFunc(b.Seats, devices.IsPerson)
	if ok && (devices.IsPerson(b.Seats[winner]) || onlyBots) {
		return bigWin()
	}
	return celebration{}
}

func (s *Screen) matchResultPage() menu.Page {
	ui := s.ui
	tally := match.Tally(s.board.Scores())
	winner, ok := s.board.matchWinner()
	if !ok {
		return menu.Page{Title: ui.T("A draw"), Rows: []menu.Row{menu.Note(tally), s.playAgainRow()}}
	}
	name := ui.Devices.SeatName(s.board.Seats[winner])
	news := ui.F("%s takes the match, %s", name, tally)
	if s.board.Kind().Timed {
		news = ui.F("%s grew to a length of %d.", name, s.board.Scores()[winner])
	}
	return menu.Page{
		Title:    ui.F("%s wins!", ui.ColourName(winner)),
		TitleInk: s.board.theme().Rivals[winner],
		Rows:     []menu.Row{menu.Note(news), s.playAgainRow()},
	}
}
