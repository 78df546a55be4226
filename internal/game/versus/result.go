package versus

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"snake/internal/game/host"
	"snake/internal/view/kit"
)

// Result celebrates a team's score, a person's win, or a bot's win if only bots played.
func (g *game) Result() host.Result {
	ui := g.UI
	result := g.BareResult()
	result.Figure = g.placesTable()
	result.Buttons = []kit.Node{g.changePlayersButton()}
	winner, hasWinner := g.Leader()
	switch {
	case g.Kind().Team:
		result.Headline = ui.T("Time is up!")
		result.Score = strconv.Itoa(g.Score())
		result.Notes = []string{g.BestNote()}
		if g.IsNewBest() {
			result.Headline = ui.T("New best!")
			result.Celebration = host.BigWin()
		} else if g.Score() > 0 {
			result.Celebration = host.NewBest()
		}
	case hasWinner:
		result.Headline = ui.F("%s wins!", ui.ColourName(winner))
		result.Ink = g.Theme().Rivals[winner]
		if !g.Seats[winner].IsBot() || !g.HasPerson() {
			result.Celebration = host.BigWin()
		}
	default:
		result.Headline = ui.T("A draw")
	}
	return result
}

// placesTable lists the players, the best first, with their scores in this game and in all of today's.
func (g *game) placesTable() kit.Node {
	row := func(style kit.Text, name, score, total string) kit.Node {
		cell := func(words string, align kit.Align) kit.Text {
			style.Words = words
			style.Align = align
			return style
		}
		return kit.Line(
			kit.Stretch(cell(name, kit.Left)),
			kit.Wide(cell(score, kit.Right), 4),
			kit.Wide(cell(total, kit.Right), 6),
		)
	}
	score, total := g.headings()
	rows := []kit.Node{row(kit.Detail(""), "", score, total)}

	places := g.Places()
	order := make([]int, len(places))
	for snake := range order {
		order[snake] = snake
	}
	slices.SortStableFunc(order, func(one, other int) int { return cmp.Compare(places[one], places[other]) })
	scores := g.Scores()
	totals := g.versus.wins.totals(g.Match)
	for _, snake := range order {
		name := g.playerName(snake)
		if !g.Kind().Team {
			name = fmt.Sprintf("%d. %s", places[snake], name)
		}
		style := kit.Text{Colour: g.Theme().Rivals[snake]}
		rows = append(rows, row(style, name, strconv.Itoa(scores[snake]), strconv.Itoa(totals[snake])))
	}
	return kit.Lines(rows...)
}

func (g *game) headings() (score, total string) {
	ui := g.UI
	switch {
	case g.Kind().Team:
		// Translators: these head the narrow columns of a result. Keep them short.
		return ui.T("Apples"), ui.T("All games")
	case g.Kind().Timed:
		return ui.T("Length"), ui.T("Wins today")
	}
	return ui.T("Rounds"), ui.T("Wins today")
}
