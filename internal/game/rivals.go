package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"snake/internal/modes/match"
	"snake/internal/view/look"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// colourName is what a rival is called.
func (s *shared) colourName(snake int) string {
	// Translators: each colour stands for its player, as in "Green wins!".
	return []string{s.T("Green"), s.T("Blue"), s.T("White"), s.T("Yellow")}[snake]
}

func (b *board) standings() (standings []look.Standing) {
	for i, score := range b.Scores() {
		s, text := b.World.Snake(i), strconv.Itoa(score)
		if !b.Kind().Timed {
			rounds := strings.Repeat("●", score) + strings.Repeat("○", match.RoundsToWin-score)
			text = fmt.Sprint(rounds, " ", s.Apples())
		}
		standings = append(standings, look.Standing{Text: text, Out: !s.Alive()})
	}
	if b.Kind().Timed {
		left := b.Time(b.World.StepsLeft()) + time.Second - 1 // rounded up, so that 0:00 is the end
		standings = append(standings, look.Standing{Text: minutes(left), Clock: true})
	}
	return standings
}

// drawRoundResult is the banner between two rounds.
func (b *board) drawRoundResult(c *scene.Canvas) {
	if winner, _ := b.World.Outcome(); winner >= 0 {
		widget.Banner(c, b.shared.F("%s wins the round", b.shared.colourName(winner)), b.theme().Rivals[winner])
	} else {
		widget.Banner(c, b.shared.T("A drawn round"), c.Theme().Accent)
	}
}

// matchWinner reports false for a draw.
func (b *board) matchWinner() (snake int, ok bool) {
	wins := b.Scores()
	snake = slices.Index(wins, slices.Max(wins))
	return snake, !slices.Contains(wins[snake+1:], wins[snake])
}

func (p *playing) matchResult() menu.Page {
	tally := match.Tally(p.game.Scores())
	winner, ok := p.game.matchWinner()
	if !ok {
		return menu.Page{Title: p.T("A draw"), Rows: []menu.Row{menu.Note(tally), p.againItem()}}
	}
	name := p.devices.seatName(p.game.Seats[winner])
	news := p.F("%s takes the match, %s", name, tally)
	if p.game.Kind().Timed {
		news = p.F("%s grew to a length of %d.", name, p.game.Scores()[winner])
	}
	return menu.Page{
		Title:    p.F("%s wins!", p.colourName(winner)),
		TitleInk: p.game.theme().Rivals[winner],
		Rows:     []menu.Row{menu.Note(news), p.againItem()},
	}
}

// steeredSnake is the one that belongs to the device last used. A lone person
// whose own is gone, as in a game saved long ago, may use any.
func (p *playing) steeredSnake() (snake int, ok bool) {
	if seated := people(p.game.Seats); len(seated) == 1 && !p.devices.usable(seated[0]) {
		return p.game.SnakeOf(seated[0])
	}
	return p.game.SnakeOf(p.devices.seat)
}
