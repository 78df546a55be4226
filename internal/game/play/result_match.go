package play

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// matchWinner reports false for a draw, and for a team.
func matchWinner(m *match.Match) (snake int, ok bool) {
	places := m.Places()
	snake = slices.Index(places, 1)
	return snake, !slices.Contains(places[snake+1:], 1)
}

// matchCelebration celebrates a team's score, a person's win, or a bot's win if only bots played.
func (s *Screen) matchCelebration() celebration {
	b := s.board
	winner, ok := matchWinner(b.Match)
	switch {
	case b.Kind().Team && s.beatRecord():
		return bigWin()
	case b.Kind().Team && b.Score() > 0:
		return newRecord()
	case ok && (!b.Seats[winner].IsBot() || !b.HasPerson()):
		return bigWin()
	}
	return celebration{}
}

// matchResultPage is the result of a game between players.
func (s *Screen) matchResultPage() menu.Page {
	ui := s.ui
	page := menu.Page{Title: ui.T("A draw")}
	winner, ok := matchWinner(s.board.Match)
	switch {
	case s.board.Kind().Team:
		page.Title = ui.T("Time is up!")
		page.Rows = []menu.Row{s.scoreNote()}
	case ok:
		page.Title = ui.F("%s wins!", ui.ColourName(winner))
		page.TitleInk = s.board.theme().Rivals[winner]
	}
	page.Rows = append(page.Rows, s.placeRows()...)
	gap := menu.Figure(func(*scene.Canvas, image.Rectangle) {}, 10)
	page.Rows = append(page.Rows, gap, s.playAgainRow(), s.changePlayersRow())
	return page
}

// placeRows is a table of the players, the best first, with their scores in this game and in the whole evening.
func (s *Screen) placeRows() []menu.Row {
	ui := s.ui
	b := s.board
	widths := []float64{72, 100}
	rows := []menu.Row{{Row: widget.Row{Kind: widget.Heading, Values: s.placeHeadings(), Widths: widths}}}

	places := b.Places()
	order := make([]int, len(places))
	for snake := range order {
		order[snake] = snake
	}
	slices.SortStableFunc(order, func(one, other int) int { return cmp.Compare(places[one], places[other]) })

	scores := b.Scores()
	tally := s.games.evening.tally(b.Match)
	for _, snake := range order {
		label := fmt.Sprintf("%s: %s", ui.ColourName(snake), ui.Devices.SeatName(b.Seats[snake]))
		if !b.Kind().Team {
			label = fmt.Sprintf("%d. %s", places[snake], label)
		}
		rows = append(rows, menu.Row{Row: widget.Row{
			Kind:   widget.Entry,
			Label:  label,
			Values: []string{strconv.Itoa(scores[snake]), strconv.Itoa(tally[snake])},
			Widths: widths,
			Ink:    b.theme().Rivals[snake],
		}})
	}
	return rows
}

func (s *Screen) placeHeadings() []string {
	ui := s.ui
	switch {
	case s.board.Kind().Team:
		// Translators: these head the narrow columns of a result. Keep them short.
		return []string{ui.T("Apples"), ui.T("Apples today")}
	case s.board.Kind().Timed:
		return []string{ui.T("Length"), ui.T("Wins today")}
	}
	return []string{ui.T("Rounds"), ui.T("Wins today")}
}

// changePlayersRow opens the lobby over a new board. An unfinished game waits to be continued.
func (s *Screen) changePlayersRow() menu.Row {
	return menu.Link(s.ui.T("Change players"), func() {
		mode := s.board.Mode
		s.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: mode}})
		s.ui.Nav.Go(route.ChooseMode{Mode: mode})
	})
}
