package game

import (
	"fmt"
	"slices"

	"snake/internal/match"
	"snake/internal/world"
)

// lineUp is the seats as last chosen. The third and fourth may be empty.
type lineUp [world.MaxSnakes]match.Seat

func (g *Game) takeSeats(setup *match.Setup) {
	if setup.Seats == nil {
		setup.Seats = slices.DeleteFunc(slices.Clone(g.lineUp[:]), func(s match.Seat) bool { return s == "" })
	}
}

func (g *Game) versusPage() func() page {
	g.vacateUnusableSeats()
	return func() page {
		p := page{title: "Versus", rows: []row{
			note(fmt.Sprintf("Outlast the others or eat %d apples to take a round. %d rounds win.", world.VersusQuota, match.RoundsToWin)),
			item("Start", "", func() {
				g.startFromMenu(match.Setup{Mode: match.Versus})
				g.play.run()
			}),
		}}
		for i, seat := range g.lineUp {
			name := "Nobody"
			if seat != "" {
				name = g.seatName(seat)
			}
			// A fourth needs a third, so that each keeps its number on the board.
			if i == 0 || g.lineUp[i-1] != "" {
				p.rows = append(p.rows, choice(figure("Snake", i+1), name, func(by int) { g.changeSeat(i, by) }))
			}
		}
		p.rows = append(p.rows, g.backItem())
		return p
	}
}

// vacateUnusableSeats moves on those whose keys have since been bound to something else.
func (g *Game) vacateUnusableSeats() {
	for place, seat := range g.lineUp {
		if !g.usable(seat) {
			g.changeSeat(place, 1)
		}
	}
}

// changeSeat moves a place on to the next seat that nobody else has.
func (g *Game) changeSeat(place, by int) {
	l := &g.lineUp
	options := slices.DeleteFunc(match.VersusSeats(), func(s match.Seat) bool {
		return !g.usable(s) || !s.IsBot() && s != l[place] && slices.Contains(l[:], s)
	})
	if place >= 2 && (place == len(l)-1 || l[place+1] == "") {
		options = append(options, "")
	}
	l[place] = options[cycle(slices.Index(options, l[place]), by, len(options))]
}

func (g *Game) versusResult() page {
	wins := g.play.Scores()
	winner := slices.Index(wins, slices.Max(wins))
	result := page{title: fmt.Sprintf("Snake %d wins!", winner+1), rows: []row{
		goodNews(g.seatName(g.play.Seats[winner]) + " takes the match, " + tally(wins)),
		g.againItem(),
		g.menuItem(),
	}}
	if slices.Contains(wins[winner+1:], wins[winner]) {
		result.title, result.rows[0] = "A draw", note(tally(wins))
	}
	return result
}
